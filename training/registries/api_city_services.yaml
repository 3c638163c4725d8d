tools:
- name: "report_street_problem"
  description: "Reports a defect in a public place to the council."
  also:
  - ["Service311.Create", "Tell the city about an issue"]
  - ["logComplaint", "Report potholes, graffiti and the like"]
  arguments:
    category: {type: "string", enum: ["pothole", "streetlight", "graffiti", "dumping"], required: true, also: ["problem_type"]}
    location: {type: "string", description: "Address or junction.", required: true, also: ["where"], values: ["40 Birch Road", "3rd and Main", "Victoria Park"]}
    dangerous: {type: "boolean", description: "Whether it is an immediate hazard.", also: ["hazard"]}
    contact_email: {type: "string", description: "For updates.", also: ["email"], values: ["res@example.com"]}
  requests:
  - "there's a [huge hole in the road](category=pothole) on [Station Lane](location)"
  - "[Lamp's been out](category=streetlight) for a week outside [18 Fern Close](location). Updates to [pat@example.org](contact_email)."
  - "someone [left a mattress and bin bags](category=dumping) at [Canal St and 9th](location)"
  - "report [spray paint](category=graffiti), [the library underpass](location), [not a safety thing](dangerous=false)"
  - "I want to report something to the council"
  - "[pothole](category=pothole) at [Ridge Ave](location), [a cyclist's going to get hurt](dangerous=true)"
  - "Corner of [Hill Rd and Kent St](location) is [pitch dark because the light's broken](category=streetlight)."
  near_misses:
  - "my kitchen light has blown"
- name: "bin_collection_day"
  description: "Tells when waste is next collected at an address."
  also:
  - ["Waste.Schedule", "Rubbish pickup dates"]
  - ["getPickupDay", "When the bins go out"]
  arguments:
    address: {type: "string", description: "Address or postcode.", required: true, also: ["postcode"], values: ["LS6 2AB", "515 Grove St"]}
    waste_type: {type: "string", enum: ["general", "recycling", "garden", "food"], also: ["bin"]}
  requests:
  - "when's bin day for [NG7 1QX](address)"
  - "next [recycling](waste_type=recycling) pickup at [230 Alder Street](address)"
  - "Just moved to [6 Priory Gardens](address). When do they take [grass cuttings](waste_type=garden)?"
  - "is it [regular trash](waste_type=general) this week"
  - "[kitchen scraps](waste_type=food) collection [EH4 3BL](address)"
  - "what day is garbage"
  near_misses:
  - "order a replacement wheelie bin"
- name: "pay_fine"
  description: "Pays a parking or traffic penalty."
  also:
  - ["Citations.Pay", "Settle a ticket"]
  - ["settlePenalty", "Pay a fine online"]
  arguments:
    citation_no: {type: "string", description: "Number on the notice.", required: true, also: ["ticket_number"], values: ["PCN4410982", "77-20193"]}
    plate: {type: "string", description: "Vehicle registration.", also: ["licence_plate"], values: ["KX19 ABC", "7TRB221"]}
    amount: {type: "number", description: "Sum to pay; all of it if omitted.", also: ["pay"]}
  requests:
  - "pay parking ticket [PK-559012](citation_no)"
  - "Plate [LM68 XYZ](plate), notice [CN20031](citation_no). I'll pay the [35](amount) now."
  - "I got a fine and just want it paid"
  - "put $[50](amount) toward citation [8841207](citation_no)"
  - "settle the penalty on [5ABC123](plate)"
  - "[T-90311](citation_no), fine, whatever, pay it"
  near_misses:
  - "how much do I owe in fines"
- name: "appeal_fine"
  description: "Contests a penalty."
  also:
  - ["Citations.Dispute", "Challenge a ticket"]
  - ["contestPenalty", "Appeal against a fine"]
  arguments:
    citation_no: {type: "string", description: "Number on the notice.", required: true, also: ["reference"], values: ["PCN1188", "40-99172"]}
    grounds: {type: "string", description: "Why it is wrong.", also: ["explanation"], values: ["I had a valid permit", "the car was already sold"]}
    request_hearing: {type: "boolean", description: "Ask to be heard in person.", also: ["in_person"]}
  requests:
  - "appeal ticket [PK-100382](citation_no)"
  - "I'm not paying [CN77410](citation_no). Contest it, [the sign was hidden by a tree](grounds)."
  - "dispute [5520918](citation_no) on the grounds that [the meter was broken](grounds), and [I want my day in court](request_hearing=true)"
  - "this fine is unfair and I want to challenge it"
  - "[in writing only](request_hearing=false), fight citation [B-2209](citation_no)"
  - "object to [PCN83301](citation_no) because [I was loading](grounds)"
  near_misses:
  - "did my appeal succeed"
- name: "renew_document"
  description: "Starts the renewal of an official document."
  also:
  - ["Identity.Renew", "Replace an expiring licence or passport"]
  - ["extendCredential", "Apply for renewal"]
  arguments:
    document: {type: "string", enum: ["passport", "driving_licence", "id_card", "residence_permit"], required: true, also: ["doc_type"]}
    number: {type: "string", description: "Current document number.", also: ["doc_no"], values: ["X4410923", "D123-456-78"]}
    date_of_birth: {type: "string", description: "Holder's birth date, YYYY-MM-DD.", also: ["dob"]}
    expedited: {type: "boolean", description: "Pay for fast processing.", default: false, also: ["rush"]}
  requests:
  - "renew my [passport](document=passport)"
  - "My [driver's license](document=driving_licence) runs out soon, number [S530-221-90](number), born [4 May 1987](date_of_birth)."
  - "I fly in ten days so I need the [fast track](expedited=true) on [passport](document=passport) [PA882104](number)"
  - "[green card](document=residence_permit) renewal, [standard speed](expedited=false)"
  - "dob [1962-11-30](date_of_birth), new [identity card](document=id_card) as the old one's expiring"
  - "my papers need renewing"
  near_misses:
  - "do I need a visa for Vietnam"
  - "I've changed my name, who do I have to tell"
- name: "apply_permit"
  description: "Applies for a municipal permit."
  also:
  - ["Permits.Submit", "Ask the city for permission"]
  - ["requestLicence", "File a permit application"]
  arguments:
    permit_type: {type: "string", enum: ["parking", "building", "street_party", "skip"], required: true, also: ["kind"]}
    address: {type: "string", description: "Where it applies.", required: true, also: ["site"], values: ["9 Holly Street", "1402 Bay Rd"]}
    start: {type: "string", description: "First day.", also: ["from"]}
    end: {type: "string", description: "Last day.", also: ["to"]}
  requests:
  - "[resident parking](permit_type=parking) permit for [52 Albion Terrace](address)"
  - "We're [adding an extension](permit_type=building) at [711 Crest Dr](address), work starts [April 7](start). Apply for us."
  - "permission for a [dumpster](permit_type=skip) outside [3 Kiln Row](address) from [Monday](start) till [the 20th](end)"
  - "apply to hold a [block party](permit_type=street_party) on [Juniper Court](address) on [July 4](start)"
  - "I need a permit"
  - "visitor [parking](permit_type=parking) pass valid until [Sunday](end)"
  near_misses:
  - "did my neighbour get planning permission"
- name: "find_polling_place"
  description: "Finds where a resident votes."
  also:
  - ["Elections.Locate", "My polling station"]
  - ["whereToVote", "Voting location for an address"]
  arguments:
    address: {type: "string", description: "Home address.", required: true, also: ["residence"], values: ["80 Park Row", "60614"]}
    early_voting: {type: "boolean", description: "Sites open before election day.", also: ["early"]}
  requests:
  - "where do I vote"
  - "polling station for [14 Marsh Lane](address)"
  - "I'm away on election day. Where can I [vote ahead of time](early_voting=true) near [98103](address)?"
  - "I live at [2200 Lamar Blvd, Austin](address), which precinct do I go to"
  - "[on the day](early_voting=false) voting location, [CF24 4HQ](address)"
  - "find my ballot place, postcode [3056](address)"
  near_misses:
  - "who should I vote for"
  - "register me to vote"
