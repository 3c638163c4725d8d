tools:
- name: "cars.search_used"
  description: "Searches second-hand cars for sale."
  also:
  - ["findVehicles", "Browse used cars"]
  - ["auto_listings", "Pre-owned vehicles by filter"]
  arguments:
    make: {type: "string", description: "Manufacturer, e.g. 'Honda'.", also: ["brand"], values: ["Skoda", "Subaru", "Kia"]}
    model: {type: "string", description: "Model name.", also: ["model_name"], values: ["Octavia", "Outback", "Model 3"]}
    year_from: {type: "integer", description: "Oldest model year.", also: ["min_year"]}
    max_mileage: {type: "integer", description: "Most miles on the clock.", also: ["miles_under"]}
    max_price: {type: "number", description: "Budget.", also: ["price_limit"]}
    fuel: {type: "string", enum: ["petrol", "diesel", "hybrid", "electric"], also: ["fuel_type"]}
    zip: {type: "string", description: "Search around this postcode.", also: ["near"], values: ["60622", "RG1"]}
  requests:
  - "used [Toyota](make) [Corolla](model) under [12000](max_price)"
  - "I'm after an [EV](fuel=electric), [2020](year_from) or newer, fewer than [40,000](max_mileage) miles, near [97214](zip)."
  - "any [diesel](fuel=diesel) [Golf](model) for sale"
  - "My son just passed his test. What can we get for [three thousand](max_price)?"
  - "[Mazda](make) [CX-5](model) [2018](year_from)+ [60000](max_mileage) mi max $[21,500](max_price)"
  - "show me second hand cars"
  - "[gas](fuel=petrol) [Ford](make) around [TN23](zip)"
  - "selling the van and want a [Lexus](make) [hybrid](fuel=hybrid) instead, what's listed"
  near_misses:
  - "rent a car for the weekend"
  - "how often should I change my oil"
- name: "cars.valuation"
  description: "Estimates what a car is worth."
  also:
  - ["appraiseVehicle", "Trade-in or private sale value"]
  - ["whats_it_worth", "Price my car"]
  arguments:
    make: {type: "string", description: "Manufacturer.", required: true, also: ["marque"], values: ["Nissan", "BMW"]}
    model: {type: "string", description: "Model.", required: true, also: ["line"], values: ["Qashqai", "320d"]}
    year: {type: "integer", description: "Model year.", required: true, also: ["model_year"]}
    mileage: {type: "integer", description: "Odometer reading.", also: ["odometer"]}
    sale_type: {type: "string", enum: ["trade_in", "private"], also: ["channel"]}
  requests:
  - "what's my [2016](year) [Honda](make) [Civic](model) worth"
  - "Value a [Jeep](make) [Wrangler](model), [2012](year), [118000](mileage) miles, [selling it myself](sale_type=private)."
  - "how much would [a dealer give me](sale_type=trade_in) for a [Fiesta](model) with [54,000](mileage) on it"
  - "price my car"
  - "[Audi](make) [A4](model) [2019](year) valuation"
  - "It was my grandad's, a [1998](year) [Volvo](make). Is it worth anything?"
  near_misses:
  - "scrap my old car"
- name: "vin.history"
  description: "Accident, theft and ownership history of a vehicle."
  also:
  - ["vehicleCheck", "Background report on a car"]
  - ["title_report", "Look up a VIN or plate"]
  arguments:
    vin: {type: "string", description: "17-character vehicle number.", also: ["chassis_no"], values: ["1HGCM82633A000001", "WVWZZZ1KZ8W000002"]}
    plate: {type: "string", description: "Registration.", also: ["reg"], values: ["YD17 KLM", "8ABC442"]}
  requests:
  - "history check on [2T1BURHE0JC000417](vin)"
  - "has [BN65 TRX](plate) ever been in a crash"
  - "The seller seems shifty. Plate is [6XYZ901](plate), VIN [JM1BL1V70C1000238](vin), was it stolen?"
  - "run a vehicle report"
  - "how many owners has reg [SK20 PFA](plate) had"
  - "vin [5YJ3E1EA7KF000519](vin) clean title?"
  near_misses:
  - "where's the VIN on my car"
- name: "insurance.quote"
  description: "Prices car insurance."
  also:
  - ["getPremium", "What cover would cost"]
  - ["policy_estimate", "Motor insurance quote"]
  arguments:
    vehicle: {type: "string", description: "The car.", required: true, also: ["car"], values: ["2015 Prius", "Mini Cooper"]}
    driver_age: {type: "integer", description: "Age of the driver.", also: ["age"]}
    cover: {type: "string", enum: ["third_party", "comprehensive"], also: ["level"]}
    excess: {type: "number", description: "Deductible.", also: ["deductible"]}
    claim_free_years: {type: "integer", description: "Years without a claim.", also: ["no_claims"]}
  requests:
  - "insurance quote for a [Renault Clio](vehicle)"
  - "I'm [34](driver_age) with [9](claim_free_years) years no claims, how much for [fully comp](cover=comprehensive) on a [2021 Kia Niro](vehicle)?"
  - "[liability only](cover=third_party), [F-150](vehicle), [500](excess) deductible"
  - "what would it cost to insure a [nineteen](driver_age) year old"
  - "quote me for car insurance"
  - "[250](excess) excess, driver aged [71](driver_age), [Honda Jazz](vehicle), premium?"
  near_misses:
  - "I've had an accident and need to claim"
- name: "test_drive.book"
  description: "Books a test drive of a listed car."
  also:
  - ["scheduleDemoDrive", "Try a car before buying"]
  - ["dealer_visit", "Arrange to drive a vehicle"]
  arguments:
    stock_no: {type: "string", description: "Listing number.", required: true, also: ["listing"], values: ["U-4471", "209915"]}
    date: {type: "string", description: "Day.", also: ["when"]}
    time: {type: "string", description: "Time.", also: ["hour"]}
    at_home: {type: "boolean", description: "The dealer brings it to you.", also: ["home_delivery"]}
  requests:
  - "test drive [U-8820](stock_no) [Saturday](date) [10am](time)"
  - "Could they [bring it to my house](at_home=true)? I'd like to try [551207](stock_no) on [the 3rd](date)."
  - "I want to take it for a spin"
  - "[I'll come to the showroom](at_home=false) at [4:30](time) to drive [ST-119](stock_no)"
  - "book a go in stock number [A7731](stock_no)"
  - "any chance of a test drive [tomorrow](date) at [two](time)"
  near_misses:
  - "book my driving test"
- name: "parts.find"
  description: "Finds spare parts that fit a car."
  also:
  - ["searchSpares", "Look for car parts"]
  - ["parts_catalog", "Components by vehicle"]
  arguments:
    part: {type: "string", description: "The part.", required: true, also: ["component"], values: ["alternator", "wiper blades", "rear brake pads"]}
    vehicle: {type: "string", description: "Car it must fit.", also: ["fits"], values: ["2009 Yaris", "Ford Transit"]}
    oem_only: {type: "boolean", description: "Only genuine parts.", also: ["genuine"]}
  requests:
  - "[headlight bulb](part) for a [2014 Astra](vehicle)"
  - "Somebody clipped my [Subaru Forester](vehicle) and I need a [left wing mirror](part). [Aftermarket's fine](oem_only=false)."
  - "[genuine](oem_only=true) [timing belt kit](part)"
  - "do you stock parts for a [Saab 9-3](vehicle)"
  - "looking for a spare part"
  - "what [cabin filter](part) fits the [Hyundai i30](vehicle), [factory original](oem_only=true)"
  near_misses:
  - "how do I change a headlight bulb"
- name: "offer.make"
  description: "Sends the seller an offer on a listed car."
  also:
  - ["bidOnCar", "Propose a price"]
  - ["submit_offer", "Negotiate with a seller"]
  arguments:
    stock_no: {type: "string", description: "Listing number.", required: true, also: ["listing_id"], values: ["U-102", "660341"]}
    amount: {type: "number", description: "Price offered.", required: true, also: ["bid"]}
    message: {type: "string", description: "Note to the seller.", also: ["note"], values: ["can collect today", "the tyres need replacing"]}
  requests:
  - "offer [8500](amount) on [U-3319](stock_no)"
  - "They're asking 14000 for [770412](stock_no). Go in at [12,750](amount) and say [I can pay cash](message)."
  - "I'd like to make an offer"
  - "bid [six thousand](amount) for listing [K-58](stock_no)"
  - "on [ST-902](stock_no), [4,200](amount), message \"[final offer, valid until Monday](message)\""
  - "see if the seller takes [9900](amount)"
  near_misses:
  - "did the seller accept my offer"
  - "don't offer anything on U-3319"
