tools:
- name: "listings.forSale"
  description: "Search homes that are for sale."
  also:
  - ["search_homes_to_buy", "Find property on the market"]
  - ["BuyerSearch", "Houses and flats to purchase"]
  arguments:
    area: {type: "string", description: "Town, neighbourhood or postcode.", required: true, also: ["location", "region"], values: ["Didsbury", "94110", "north Austin"]}
    propertyType: {type: "string", enum: ["house", "apartment", "townhouse", "land"], also: ["home_type"]}
    minBeds: {type: "integer", description: "Fewest bedrooms.", also: ["bedrooms"]}
    minBaths: {type: "integer", description: "Fewest bathrooms.", also: ["bathrooms"]}
    priceMin: {type: "number", description: "Lower bound of the price.", also: ["min_price"]}
    priceMax: {type: "number", description: "Upper bound of the price.", also: ["max_price"]}
  requests:
  - "[houses](propertyType=house) for sale in [Harrogate](area)"
  - "We want to buy a [3](minBeds) bed [2](minBaths) bath around [Boise](area) for under [450,000](priceMax)."
  - "[condos](propertyType=apartment) to purchase, [33139](area), [300000](priceMin) to [520000](priceMax)"
  - "Got our mortgage approved at last! What's on the market in [Leith](area) with at least [two](minBeds) bedrooms?"
  - "any [building plots](propertyType=land) going near [Taos](area)"
  - "I'm thinking of buying a place"
  - "sold our place in Reno, now buying in [Bend, OR](area), ceiling of [700,000](priceMax)"
  near_misses:
  - "put my house on the market"
- name: "listings.forRent"
  description: "Search homes that are to let. Rent is monthly."
  also:
  - ["search_rentals", "Find a place to rent"]
  - ["TenantSearch", "Flats and houses to lease"]
  arguments:
    area: {type: "string", description: "Where to rent.", required: true, also: ["neighbourhood"], values: ["Kreuzberg", "Astoria, Queens", "Fitzroy"]}
    maxRent: {type: "number", description: "Highest monthly rent.", also: ["budget_per_month"]}
    minBeds: {type: "integer", description: "Fewest bedrooms.", also: ["beds"]}
    furnished: {type: "boolean", description: "Whether it comes with furniture.", also: ["is_furnished"]}
    petsAllowed: {type: "boolean", description: "Landlord accepts pets.", also: ["pet_friendly"]}
    moveIn: {type: "string", description: "Date it must be free from.", also: ["available_from"]}
  requests:
  - "rentals in [Hackney](area) below [1800](maxRent)"
  - "I start a new job and need a [furnished](furnished=true) [one](minBeds) bedroom to rent in [Utrecht](area) from [September 1](moveIn)."
  - "somewhere to let in [Tacoma](area) that'll [take my two cats](petsAllowed=true)"
  - "[2](minBeds)br lease [Logan Square](area) [2200](maxRent)/mo, [we have our own furniture](furnished=false)"
  - "what can I rent for [nine hundred](maxRent) a month"
  - "apartment hunting in [Gràcia](area), renting, moving [next month](moveIn)"
  near_misses:
  - "my landlord won't fix the boiler"
- name: "viewings.schedule"
  description: "Arrange a visit to a listed property."
  also:
  - ["book_showing", "Set up a tour of a home"]
  - ["RequestVisit", "Ask the agent to show a listing"]
  arguments:
    listingId: {type: "string", description: "Listing reference, e.g. MLS-12345.", required: true, also: ["mls_number", "ref"], values: ["MLS-77120", "R4418"]}
    date: {type: "string", description: "Day of the visit.", also: ["day"]}
    time: {type: "string", description: "Time of the visit.", also: ["slot"]}
    virtual: {type: "boolean", description: "Video tour in place of a visit.", default: false, also: ["by_video"]}
  requests:
  - "can I see [MLS-40912](listingId) on [Saturday](date) at [11](time)"
  - "book a viewing for [P-2231](listingId)"
  - "We're abroad so it would have to be [over video](virtual=true). Listing [887120](listingId), [tomorrow](date) [6:30pm](time)."
  - "[in person](virtual=false) tour of [LX-905](listingId) [April 2nd](date)"
  - "I'd love to look round it at [noon](time)"
  - "[ten thirty](time) [Monday](date) showing, ref [H5510](listingId)"
  near_misses:
  - "cancel Saturday's viewing"
- name: "valuation.estimate"
  description: "Estimates what a home is worth from its address."
  also:
  - ["get_home_value", "Automated appraisal"]
  - ["PriceMyHome", "Market value of a property"]
  arguments:
    address: {type: "string", description: "Street address including the town.", required: true, also: ["street_address"], values: ["14 Mill Lane, Otley", "902 Cedar Ave, Reno, NV"]}
    floorArea: {type: "number", description: "Size in square feet.", also: ["sqft"]}
    condition: {type: "string", enum: ["poor", "fair", "good", "excellent"], description: "State of repair.", also: ["state"]}
  requests:
  - "what's [27 Orchard Road, Bath](address) worth"
  - "Value [1180 W Pine St, Tulsa, OK](address). It's [1,650](floorArea) square feet and [immaculate](condition=excellent)."
  - "We inherited [3 Chapel Row](address) and it's [falling to bits](condition=poor), how much might it fetch?"
  - "how much could I get for my house"
  - "appraise [Flat 6, 41 King Street, Dundee](address), [720](floorArea) sq ft"
  - "estimate on [88 Lakeshore Drive](address) in [so-so](condition=fair) shape"
  near_misses:
  - "who owns 27 Orchard Road"
- name: "mortgage.monthlyPayment"
  description: "Calculates the monthly repayment of a home loan."
  also:
  - ["calc_repayment", "Work out mortgage instalments"]
  - ["LoanCalculator", "Monthly cost of borrowing for a home"]
  arguments:
    price: {type: "number", description: "Purchase price.", required: true, also: ["home_price"]}
    downPayment: {type: "number", description: "Deposit paid up front.", also: ["deposit"]}
    ratePercent: {type: "number", description: "Annual interest rate, e.g. 4.5.", required: true, also: ["interest", "apr"]}
    years: {type: "integer", description: "Term of the loan.", default: 30, also: ["term_years"]}
  requests:
  - "monthly payment on [350000](price) at [6.2](ratePercent)%"
  - "If we put [40,000](downPayment) down on a [280,000](price) house over [25](years) years at [4.75](ratePercent) percent, what do we pay a month?"
  - "[15](years) yr, [5.1](ratePercent) rate, price [610000](price), deposit [122000](downPayment)"
  - "what would my mortgage be"
  - "The bank offered [three](ratePercent) percent. The flat costs [199,950](price). Repayments?"
  - "run the numbers for a [twenty](years) year loan on a $[425,000](price) home"
  near_misses:
  - "apply for a mortgage with my bank"
- name: "area.report"
  description: "Statistics on a neighbourhood."
  also:
  - ["neighborhood_stats", "Learn what an area is like"]
  - ["LocalInsights", "Schools, crime and transport nearby"]
  arguments:
    area: {type: "string", description: "The neighbourhood.", required: true, also: ["district"], values: ["Roundhay", "Capitol Hill", "SE15"]}
    topics: {type: "array", items: {type: "string", enum: ["schools", "crime", "transport", "prices"]}, description: "Sections to include.", also: ["sections"]}
  requests:
  - "what's [Chorlton](area) like to live in"
  - "[is it safe](topics=crime) in [Fishtown](area) and how are the [schools](topics=schools)"
  - "[house price trends](topics=prices) for [BS6](area)"
  - "We don't drive. Tell me about [buses and trains](topics=transport) around [Ballard](area)."
  - "neighbourhood report please"
  - "[Noe Valley](area): [crime](topics=crime), [transit](topics=transport), [education](topics=schools)"
  near_misses:
  - "report my neighbour for noise"
