tools:
- name: appt_book
  description: New dental appointment.
  also: [[scheduleVisit, "See the dentist"], [make_appointment, "Book a chair"]]
  arguments:
    treatment: {type: string, enum: [checkup, hygiene, filling, emergency]}
    dentist: {type: string, also: [provider], values: [Dr Amin, Mrs Clarke]}
    when: {type: string, values: [Monday at 4, next week]}
    nervous: {type: boolean}
  requests: ["[scale and polish](treatment=hygiene) on [Friday morning](when)", "I've cracked a tooth and I'm in agony [](treatment=emergency)", "can I see [Dr Novak](dentist), [I'm terrified by the way](nervous=true)", "it's been two years, I'm due a [routine look](treatment=checkup)", "book my [filling](treatment=filling) with Dr Wu, no, [Dr Shah](dentist), [March 9th](when)", "I need an appointment"]
  near_misses: ["do fillings hurt", "I saw Dr Novak in the spring"]
- name: appt_move
  description: Reschedule.
  also: [[changeVisit, "Shift an existing booking"], [rebook_slot, "Different time"]]
  arguments:
    current: {type: string, also: [old_time], values: [Thursday, the 6th]}
    new: {type: string, also: [new_time], values: [Monday at 9, the 21st]}
    patient: {type: string, values: [Ana Ruiz, Mr Platt]}
  requests: ["move [Tuesday](current)'s to [Friday at two](new)", "can I come [the 14th](new) instead of [the 10th](current)", "something's come up, I need a different slot than [tomorrow](current)", "it's Jill, shift [Harry Dent](patient) to [next Wednesday](new)", "push it to three, no, [half four](new)", "reschedule [Mrs Ogden](patient)"]
  near_misses: ["when is my appointment", "leave Tuesday as it is"]
- name: chart_tooth
  description: Record a finding.
  also: [[odontogramEntry, "Note the condition of a tooth"], [add_finding, "Dental charting"]]
  arguments:
    tooth: {type: integer}
    finding: {type: string, enum: [decay, fracture, missing, crown]}
    pocket_mm: {type: integer}
    bleeding: {type: boolean}
  requests: ["[caries](finding=decay) on [thirty six](tooth)", "tooth [14](tooth), [five](pocket_mm) millimetre pocket, [bleeds](bleeding=true)", "[18](tooth) is [not there](finding=missing)", "probing [3](pocket_mm) on [twenty one](tooth), [no blood](bleeding=false)", "[chipped](finding=fracture) eleven, sorry, [twelve](tooth)", "25 is fine but chart a [cap](finding=crown) on [26](tooth)"]
  near_misses: ["what did we find on thirty six last time", "how many teeth does a child have"]
- name: xray_take
  also: [[captureRadiograph, "Dental imaging"], [expose, "Take an X-ray"]]
  arguments:
    view: {type: string, enum: [bitewing, periapical, panoramic]}
    side: {type: string, enum: [left, right, both]}
    kv: {type: integer}
    child: {type: boolean}
  requests: ["[bitewings](view=bitewing), [each side](side=both)", "let's get a [whole jaw](view=panoramic) picture", "[PA](view=periapical) on the [left](side=left) at [65](kv) kV", "she's only seven so X-ray on the [paediatric setting](child=true)", "radiograph left, no, her [right](side=right)", "shoot one at [seventy](kv), [adult dose](child=false)"]
  near_misses: ["are X-rays safe", "no X-rays, she's pregnant"]
- name: lab_order
  description: Order work from the dental lab.
  also: [[prescribeProsthesis, "Have a crown or denture made"], [send_to_lab, "Technician job"]]
  arguments:
    appliance: {type: string, values: [retainer, veneer, partial denture]}
    shade: {type: string, values: [A3, C1]}
    patient: {type: string, values: [Mr Quinn, Bea Lund]}
    back_by: {type: string, values: [Friday, May 12th]}
  requests: ["[zirconia crown](appliance), shade [A2](shade), for [Mrs Iqbal](patient)", "get the lab to make a [night guard](appliance) by [the 20th](back_by)", "[Tom Reilly](patient) has snapped his [denture](appliance), order another", "her wedding's the 9th so I want the [bridge](appliance) back [the 2nd](back_by)", "lab ticket, B1, no, [B2](shade)", "send these impressions off"]
  near_misses: ["is Mrs Iqbal's crown back", "the lab's prices have gone up"]
- name: autoclave
  description: Sterilise instruments.
  also: [[runSteriliser, "Steam cycle"], [decon_start, "Process a load"]]
  arguments:
    celsius: {type: integer}
    minutes: {type: integer}
    trays: {type: integer}
    wrapped: {type: boolean}
  requests: ["autoclave at [134](celsius) for [four minutes](minutes)", "we're out of clean instruments", "[three](trays) trays, [in pouches](wrapped=true), start it", "sterilise these [loose](wrapped=false), [121](celsius) degrees", "run two, no [five](trays) trays", "next patient's at ten, give the kit [fifteen minutes](minutes) in the steriliser"]
  near_misses: ["did the autoclave pass its test", "descale the autoclave"]
- name: recall_set
  description: When to invite a patient back.
  also: [[setReviewInterval, "Checkup reminder period"], [followup, "Recall"]]
  arguments:
    patient: {type: string, values: [Lena Fry, Mr Baird]}
    months: {type: integer}
    by: {type: string, enum: [letter, text, call]}
  requests: ["recall [Joe Marsh](patient) in [six months](months)", "see her again in [a year](months), remind by [SMS](by=text)", "[Mr Tate](patient) is ninety and has no mobile, send his recalls [in the post](by=letter)", "three, no, [four month](months) recall", "[phone](by=call) [Ada King](patient) when she's next due", "put him on recall"]
  near_misses: ["I can't recall his name", "who's overdue for recall"]
talk: ["open wide", "going anywhere nice this year", "I do floss, sometimes", "my lip's gone all numb", "have a sticker", "those magazines are ancient"]
