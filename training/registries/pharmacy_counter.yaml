tools:
- name: RefillPrescription
  description: Requests a repeat of an existing prescription for a patient on file.
  also: [[reorder_meds, "Repeat prescription"], [rx_renew, "Get more of a regular medicine"]]
  arguments:
    Medication: {type: string, also: [drug], values: [levothyroxine, ramipril, insulin pens]}
    RxNumber: {type: string, also: [script_id], values: [RX 2210, "904417"]}
    SupplyDays: {type: integer, also: [days]}
    GenericOk: {type: boolean, description: "A generic may be substituted."}
  requests:
  - "I'm down to my last two [metformin](Medication)"
  - "refill [660218](RxNumber), [ninety days](SupplyDays)"
  - "more of my [sertraline](Medication) please, [the unbranded is fine](GenericOk=true)"
  - "repeat on the [Ventolin](Medication), number's [RX 4471](RxNumber), [has to be the brand](GenericOk=false)"
  - "we fly on the 20th so could I get [30 days](SupplyDays) of my [warfarin](Medication)"
  - "I need my prescription renewed"
  near_misses: ["can I drink on metformin", "the doctor took me off sertraline"]
- name: CheckPrescriptionReady
  description: Tells whether a prescription can be collected.
  also: [[rx_status, "Is the script filled"], [pickupState, "Progress of a dispensing order"]]
  arguments:
    Patient: {type: string, also: [name], values: [Ivy Chen, Mr Doherty]}
    DateOfBirth: {type: string, also: [dob], values: [June 9th 1971, 2 February 1990]}
  requests:
  - "anything ready for [Alan Moss](Patient)"
  - "is my prescription done yet"
  - "it's [Farah Aziz](Patient), [third of May 1984](DateOfBirth), just seeing if it's in"
  - "I'm Joan, here for my husband [Peter Quill](Patient), are his tablets ready"
  - "born [12 August 1950](DateOfBirth), surname [Ibsen](Patient), has it been made up"
  - "you said twenty minutes, is the one for [Rossi](Patient) finished"
  near_misses: ["is the doctor running late", "I collected mine yesterday"]
- name: PrintLabel
  description: Prints a dispensing label with the directions as dictated by the pharmacist.
  also: [[make_rx_label, "Sticker for a medicine box"], [labelItem, "Dosage label"]]
  arguments:
    Drug: {type: string, required: true, values: [naproxen, doxycycline, omeprazole]}
    StrengthMg: {type: number, also: [mg]}
    Quantity: {type: integer, description: "Units in the box.", also: [count]}
    TimesPerDay: {type: integer, also: [frequency]}
    Warning: {type: string, also: [caution], values: [avoid sunlight, do not crush, keep in the fridge]}
  requests:
  - "label [amoxicillin](Drug) [500](StrengthMg) milligram, [three](TimesPerDay) times a day, [21](Quantity) capsules"
  - "[28](Quantity) [atorvastatin](Drug) [twenty](StrengthMg) mg, sticker please"
  - "print one for [ibuprofen](Drug) with [take with food](Warning) on it"
  - "this box of [prednisolone](Drug) hasn't got a label"
  - "label, [cetirizine](Drug), [10](StrengthMg) mg, thirty tablets, no [sixty](Quantity), add [may cause drowsiness](Warning)"
  - "[4](TimesPerDay) times daily [flucloxacillin](Drug), do me a label"
  near_misses: ["what's the usual dose of amoxicillin", "I can't read this label"]
- name: BookVaccination
  description: Books a jab with the pharmacist.
  also: [[schedule_shot, "Immunisation appointment"], [jabBooking, "Reserve a vaccine slot"]]
  arguments:
    Vaccine: {type: string, enum: [flu, covid, shingles, travel]}
    Date: {type: string, values: [Saturday, October 4th]}
    Time: {type: string, values: [ten past two, 9 am]}
    People: {type: integer}
    Age: {type: integer, description: "Age of the patient."}
  requests:
  - "[flu](Vaccine=flu) jab [Thursday](Date) at [eleven](Time)"
  - "I'm [seventy two](Age) and due my [shingles](Vaccine=shingles) one"
  - "[three](People) of us are off to Kenya in six weeks and need our injections [](Vaccine=travel)"
  - "can you fit me in for a vaccine [tomorrow](Date)"
  - "[coronavirus booster](Vaccine=covid), [4:15](Time), [two](People) people"
  - "[influenza](Vaccine=flu) shot for my son, he's [fourteen](Age), Monday, no he's got football, [Tuesday](Date)"
  near_misses: ["my arm was sore for days after the flu jab", "when did I last have a tetanus"]
- name: StockLookup
  description: Whether a product is on the shelf.
  also: [[check_inventory, "Availability of items"], [haveWeGot, "Search stock"]]
  arguments:
    Products: {type: array, items: {type: string}, also: [items], values: [eye drops, plasters, Gaviscon, folic acid]}
    Branch: {type: string, also: [store], values: [Elm Road, the retail park]}
  requests:
  - "have you got any [Calpol](Products)"
  - "do they have [nicotine patches](Products) at [High Street](Branch)"
  - "I'm after [antihistamines](Products), [sun cream](Products) and a [thermometer](Products), any in"
  - "tried three chemists already, don't suppose you stock [oestrogen gel](Products)"
  - "check [Westgate](Branch) for [saline spray](Products) and [zinc](Products)"
  - "is there any aspirin, I mean [paracetamol](Products), left"
  near_misses: ["what time does the Westgate branch shut", "I've plenty of plasters at home"]
- name: TransferPrescription
  description: Moves a prescription between pharmacies.
  also: [[move_script, "Switch dispensing branch"], [changePharmacy, "Send a prescription elsewhere"]]
  arguments:
    FromPharmacy: {type: string, also: [old], values: [Lloyds, Market Square]}
    ToPharmacy: {type: string, also: [new], values: [Rowlands, Abbey Road]}
    Medication: {type: string, values: [amlodipine, inhaler]}
  requests:
  - "move my prescription from [Boots](FromPharmacy) to [Hillside](ToPharmacy)"
  - "I'd like to pick up at [Church Street](ToPharmacy) from now on instead of [Riverside](FromPharmacy)"
  - "pull my [lisinopril](Medication) over from [Walgreens](FromPharmacy)"
  - "send the [methotrexate](Medication) script to [the hospital pharmacy](ToPharmacy)"
  - "I've moved house so I need my scripts switching"
  - "transfer it to Well, no, [Day Lewis](ToPharmacy), it's with [Superdrug](FromPharmacy) now"
  near_misses: ["change my GP", "please don't move it to Hillside"]
- name: AddAllergy
  description: Adds allergies to the patient's record.
  also: [[record_intolerance, "Flag a drug reaction"], [noteAllergies, "Update allergy list"]]
  arguments:
    Allergens: {type: array, items: {type: string}, values: [peanuts, iodine, sulfa drugs]}
    Reaction: {type: string, values: [hives, vomiting, wheezing]}
    Severity: {type: string, enum: [mild, moderate, severe]}
  requests:
  - "put down that I'm allergic to [penicillin](Allergens)"
  - "[codeine](Allergens) gives me a [rash](Reaction), [nothing major](Severity=mild), but it should be on file"
  - "add [latex](Allergens) and [aspirin](Allergens) to her allergies"
  - "record [life threatening](Severity=severe) [throat swelling](Reaction) with [amoxicillin](Allergens)"
  - "I'm fine with eggs, it's [lactose](Allergens) you need to flag"
  - "can you update my record, I've got a new allergy"
  near_misses: ["what allergies have you got down for me", "my sister used to be allergic to cats"]
talk: ["there's a lot of it going round", "I'm just waiting for my wife", "is this the queue", "eighty three and never a day in hospital", "ta very much", "terrible parking out there"]
