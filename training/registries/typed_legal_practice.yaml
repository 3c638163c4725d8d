tools:
- name: caselaw.search
  description: "Searches published court opinions for a legal issue, optionally limited to a jurisdiction and a range of years."
  also: [[findPrecedents, "Finds court cases"], [opinions_query, "Looks for rulings on a question"]]
  arguments:
    query: {type: string, required: true, description: "The issue in natural language, e.g. 'liability for falling trees'.", also: [issue], values: ["unpaid overtime for drivers", "easements over farm tracks", "whether a text message forms a contract", "dog bites", "noise from wind turbines", "fair use of song lyrics"]}
    jurisdiction: &j {type: string, description: "The state or country whose law applies.", also: [forum], values: [Ohio, "New South Wales", Delaware, Scotland, "British Columbia", texas]}
    fromYear: {type: integer, description: "Earliest year of decision, four digits.", also: [after]}
    toYear: {type: integer, description: "Latest year of decision, four digits.", also: [before]}
  requests:
  - "Find cases on [landlords withholding a deposit for ordinary wear](query) in [Oregon](jurisdiction)."
  - "I'm writing a brief. I need rulings about '[non-compete clauses for nurses](query)' from [2015](fromYear) to [2024](toYear)."
  - "[Vermont](jurisdiction) precedent [adverse possession](query)"
  - "Could you search some case law?"
  - "Nothing later than [1999](toYear), please, on \"[duty to warn skiers of hazards](query)\"."
  - "Have courts said anything since [2020](fromYear) regarding [employers reading private chat messages](query)?"
  - "Show me [Ontario](jurisdiction) decisions between [2001](fromYear) and [2008](toYear)."
  near_misses: ["Will I win my case?", "How do I become a judge?"]
- name: docket.getCase
  description: "Retrieves the status, parties and filings of a lawsuit given its docket number."
  also: [[caseDetails, "Shows a case's docket"], [matter_status, "Tells where a lawsuit stands"]]
  arguments:
    docketNumber: &d {type: string, required: true, description: "The court's case number, e.g. '2:30-cv-01234'.", also: [case_id], values: ["1:29-cv-00871", CR-2030-114, "4471", "30-1562", FAM/882/29, A-77310]}
    includeFilings: {type: boolean, default: false, description: "Also list every filed document.", also: [with_documents]}
  requests:
  - "What's the status of case [3:30-cv-04410](docketNumber)?"
  - "The client called 3 times today. Pull up '[CV-29-8802](docketNumber)' [with all the filings](includeFilings=true)."
  - "docket [28-5519](docketNumber)"
  - "Can I check on my lawsuit?"
  - "Who are the parties in the case with ID [60218](docketNumber)? [Skip the documents](includeFilings=false)."
  - "Please tell me whether \"[PR-1140](docketNumber)\" has been closed."
  - "Has anything happened in [B-30-771](docketNumber) lately?"
  near_misses: ["Seal the record of my case.", "What does docket mean?"]
- name: docket.fileDocument
  description: "Submits a PDF to the court's electronic filing system in an existing case."
  also: [[eFile, "Files a court document"], [pleading_submit, "Lodges papers with the clerk"]]
  arguments:
    docketNumber: *d
    path: &p {type: string, required: true, description: "Path of the PDF file, e.g. '/matters/reply.pdf'.", also: [file], values: [motion_v4.pdf, "/clients/ames/answer.pdf", "Exhibit C.pdf", "~/drafts/lease.pdf", "scans/0412.pdf", NDA-final.pdf]}
    kind: {type: string, enum: [motion, brief, exhibit, notice], description: "The type of filing.", also: [filing_type]}
  requests:
  - "Please file '[dismiss.pdf](path)' as a [motion](kind) in [2:31-cv-00045](docketNumber)."
  - "It's due by 5. Lodge [/projects/opening.pdf](path) with the court."
  - "In case \"[CR-881](docketNumber)\", I need to submit an [exhibit](kind)."
  - "efile [appearance.pdf](path) [30-2207](docketNumber) [notice](kind)"
  - "I have something to file."
  - "Could the clerk get our [brief](kind), [reply_final.pdf](path)?"
  - "Add [photos/roof.pdf](path) to the record of number [51930](docketNumber)."
  near_misses: ["What's the filing fee?", "Don't file it until the partner has read it."]
- name: contracts.draftNda
  description: "Drafts a non-disclosure agreement between two parties for a term and under the chosen governing law."
  also: [[makeConfidentialityAgreement, "Writes an NDA"], [secrecy_template, "Prepares a contract to keep information private"]]
  arguments:
    discloser: {type: string, required: true, description: "Legal name of the party sharing information.", also: [owner], values: ["Quill Labs Inc.", "Hart and Sons", "Mira Solberg", "North 40 Farms", Zentro, "Bank of Elmira"]}
    recipient: {type: string, required: true, description: "Legal name of the party receiving it.", also: [counterparty], values: ["Oakum LLC", "Devon Pryce", "Tern Design GmbH", "Studio 8", "Lee & Park", brightworks]}
    months: {type: integer, default: 24, description: "Duration in months.", also: [term]}
    governingLaw: *j
  requests:
  - "Draft an NDA from '[Fennel Robotics](discloser)' to '[Arno Weiss](recipient)' for [36](months) months."
  - "[Kestrel Media](recipient) will see designs owned by [Loom & Co](discloser). We need them sworn to secrecy under [Nevada](governingLaw) law."
  - "I need a confidentiality agreement."
  - "nda [12](months) months [Ireland](governingLaw)"
  - "Could you prepare one for our new contractor, \"[Sana Idris](recipient)\", to keep things quiet?"
  - "The disclosing side is [Pallas Bio Ltd](discloser), please write up the non-disclosure."
  - "For [six](months) months, bind [Grayling Partners](recipient) not to reveal what [Tove Berg](discloser) shares."
  near_misses: ["Can I break an NDA?", "Write my will."]
- name: contracts.extractClauses
  description: "Extracts the named clauses from a contract given the path of the document."
  also: [[findProvisions, "Pulls clauses from a contract"], [terms_locate, "Shows what an agreement says on a point"]]
  arguments:
    path: *p
    clauses: {type: array, items: {type: string}, description: "Clause types, e.g. ['termination', 'warranty']. All by default.", also: [sections], values: [indemnity, "force majeure", "late payment", Assignment, "limitation of liability", renewal]}
  requests:
  - "Pull the [termination](clauses) and [arbitration](clauses) clauses from '[supply.pdf](path)'."
  - "It's 80 pages long. What does [/deals/msa.pdf](path) say about [data retention](clauses)?"
  - "Could you break \"[Lease 2031.pdf](path)\" into its provisions?"
  - "[exclusivity](clauses), [audit rights](clauses), [notice](clauses) in [vendor.pdf](path)"
  - "I need some clauses out of a contract."
  - "Is there a '[change of control](clauses)' section in this agreement?"
  - "In [hr/offer.pdf](path), please locate the wording on [severance](clauses)."
  near_misses: ["Strike clause 9 from the contract.", "What is force majeure?"]
- name: signatures.request
  description: "Sends a document to one or more people for electronic signature."
  also: [[sendForSigning, "Requests signatures"], [envelope_create, "Gets a document signed online"]]
  arguments:
    path: *p
    signers: {type: array, items: {type: string}, required: true, description: "E-mail addresses of the signers, in order.", also: [recipients], values: [ceo@example.com, n.roth@example.org, tenant4@example.net, Amy.Z@example.com, legal@example.edu, bo@example.org]}
    expiresDays: {type: integer, default: 14, description: "Days until the request lapses.", also: [valid_for]}
  requests:
  - "Send '[retainer.pdf](path)' to [gil@example.com](signers) for signature."
  - "Both [eva@example.org](signers) and [raul@example.net](signers) have to sign. Give them [5](expiresDays) days."
  - "Can you get this signed?"
  - "esign [deed.pdf](path), expires in [30](expiresDays) days"
  - "I need \"[chair@example.edu](signers)\" to put her name to \"[minutes/march.pdf](path)\"."
  - "Please circulate [waiver2.pdf](path) for signing by all 3 of them."
  - "Within [ten](expiresDays) days, [k@example.com](signers) should countersign [/out/sow.pdf](path)."
  near_misses: ["Has Gil signed yet?", "Are electronic signatures binding?"]
- name: billing.logTime
  description: "Records billable hours against a client matter with a narrative of the work performed."
  also: [[addTimeEntry, "Logs hours"], [timesheet_post, "Charges work to a client"]]
  arguments:
    matterId: {type: string, required: true, description: "The firm's matter number, e.g. 'M-2041'.", also: [matter], values: [M-1187, "50032", "2210.004", ACME-7, "m_908", "7765"]}
    hours: {type: number, required: true, description: "Time in decimal hours, in steps of 0.1.", also: [duration]}
    rate: {type: number, description: "Hourly rate. The lawyer's standard rate by default.", also: [hourly_rate]}
    narrative: {type: string, description: "What was done, as it appears on the invoice.", also: [description], values: ["call with opposing counsel", "reviewing discovery", "Drafted reply and exhibits", "site visit", "research on limitation periods", "preparing the witness"]}
  requests:
  - "Log [2.4](hours) hours to matter [M-3390](matterId) for '[revising the settlement terms](narrative)'."
  - "I spent [0.3](hours) h [reading the expert's second report](narrative). Bill it at [410](rate)."
  - "[88120](matterId) [1.5](hours) hrs @ [275](rate)"
  - "I need to enter my time."
  - "At $[190](rate) an hour, please charge [six](hours) hours to ID \"[TERN-2](matterId)\"."
  - "Could you put \"[attendance at mediation](narrative)\" on file [4108](matterId)?"
  - "Add [3](hours) billable hours for yesterday."
  near_misses: ["How many hours have I billed this month?", "Lawyers charge too much."]
- name: deadlines.compute
  description: "Calculates a procedural deadline given the triggering date and a number of days."
  also: [[countDays, "Works out a due date"], [rule_clock, "Tells the last day to respond"]]
  arguments:
    triggerDate: {type: string, required: true, description: "The date of service or entry, as YYYY-MM-DD.", also: [start], values: ["2031-01-06", "March 12", "last Friday", "04/28/2031", today, "9 June"]}
    days: {type: integer, required: true, description: "Length of the period in days.", also: [period]}
    courtDaysOnly: {type: boolean, default: false, description: "Skip weekends and holidays.", also: [business_days]}
  requests:
  - "We were served on [February 3](triggerDate) and have [21](days) days. When is the answer due?"
  - "What is [10](days) [court days](courtDaysOnly=true) after '[2031-07-01](triggerDate)'?"
  - "Can you calculate a deadline?"
  - "[30](days) [calendar](courtDaysOnly=false) days from [11/14/2030](triggerDate)"
  - "Judgment was entered [yesterday](triggerDate), so when does the clock run out?"
  - "Under rule 12 I get [fourteen](days) days, please find the last one."
  - "[Leaving out weekends](courtDaysOnly=true), count [45](days) days starting [May 20th](triggerDate)."
  near_misses: ["Ask the judge for more time.", "I nearly missed a deadline once."]
- name: trademarks.search
  description: "Checks the trademark register for marks that are identical or similar to a given name."
  also: [[clearBrand, "Searches trademarks"], [marks_conflicts, "Tells whether a brand name is protected"]]
  arguments:
    mark: {type: string, required: true, description: "The word or slogan to check.", also: [brand], values: [Snugglo, "Peak & Pine", "fresh by five", "Volt 22", "House of Figs", ZAPLY]}
    niceClass: {type: integer, description: "Class of goods or services, 1 to 45.", also: [class_number]}
    liveOnly: {type: boolean, default: true, description: "Leave out abandoned and expired marks.", also: [active_only]}
  requests:
  - "Has anyone trademarked '[Morning Otter](mark)' in class [30](niceClass)?"
  - "We launch in 6 weeks. Please clear the slogan \"[Built for the long way round](mark)\"."
  - "tm search [Brewlio](mark), [dead marks too](liveOnly=false)"
  - "I'd like to check a brand name."
  - "For class [9](niceClass), [active registrations only](liveOnly=true), is anything close to [Pixelhive](mark)?"
  - "Could I get in trouble calling my shop [Thread and Thimble](mark)?"
  - "Please look through the class [25](niceClass) register."
  near_misses: ["Register my logo as a trademark.", "How long does a patent last?"]
- name: attorneys.find
  description: "Finds licensed attorneys given a practice area and a city, optionally below an hourly fee."
  also: [[searchLawyers, "Finds a lawyer"], [counsel_directory, "Lists legal help nearby"]]
  arguments:
    city: {type: string, required: true, description: "City in the format 'City, State' or 'City, Country'.", also: [location], values: ["Tulsa, OK", "Leeds, England", "Fresno, CA", "Accra, Ghana", "Des Moines, IA", "Calgary, Canada"]}
    area: {type: string, enum: [family, criminal, immigration, employment, property], description: "The practice area.", also: [specialty]}
    maxFee: {type: number, description: "Highest hourly fee.", also: [budget]}
  requests:
  - "I need a [divorce](area=family) lawyer in [Knoxville, TN](city)."
  - "My [visa](area=immigration) runs out in 60 days. Who in '[El Paso, TX](city)' charges under [250](maxFee)?"
  - "Can you find me an attorney?"
  - "solicitors [Bristol, UK](city) max [180](maxFee)/hr"
  - "I was [fired unfairly](area=employment) and want representation."
  - "Up to $[400](maxFee) an hour is fine for [criminal](area) defence in \"[Omaha, NE](city)\"."
  - "Please list counsel practising in [Wellington, New Zealand](city)."
  near_misses: ["File a complaint about my lawyer.", "My cousin went to law school."]
talk: ["The hearing went well.", "I'll run it past the partner.", "What a week.", "Much obliged.", "The client is relieved.", "noted, ta"]
