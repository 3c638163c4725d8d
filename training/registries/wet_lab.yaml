tools:
- name: centrifuge_run
  description: Spin samples in the bench centrifuge. The lid must be closed and the rotor balanced before the run begins.
  also: [[spinDown, "Centrifuge tubes"], [start_rotor, "Starts a centrifugation"]]
  arguments:
    rpm: {type: integer, also: [speed]}
    duration_s: {type: integer, description: "Run time in seconds.", also: [time]}
    temp_c: {type: number, also: [chamber_temperature]}
    brake: {type: boolean, description: "Use the brake when slowing."}
  requests:
  - "spin these at [13000](rpm) for [two minutes](duration_s)"
  - "[four](temp_c) degrees, [ten minutes](duration_s), [three thousand](rpm) rpm, [brake off](brake=false)"
  - "quick spin down"
  - "I've got eight tubes in, pellet them for [90 seconds](duration_s)"
  - "centrifuge at 500, I mean [5000](rpm), [with the brake](brake=true)"
  - "protocol says [20 min](duration_s) in the centrifuge at [22](temp_c) C so do that"
  near_misses: ["what's the max speed of this rotor", "I spun them at 3000 and got nothing"]
- name: pcr_program
  description: Start the thermocycler with the given cycling parameters.
  also: [[runThermocycler, "Amplify DNA"], [PCR, "Begin a PCR"]]
  arguments:
    cycles: {type: integer, also: [n_cycles, repeats]}
    anneal_c: {type: number, description: "Annealing temperature.", also: [annealing_temp]}
    extension_s: {type: integer, description: "Extension time.", also: [elongation]}
    volume_ul: {type: number, also: [reaction_volume]}
    block: {type: string, enum: [left, right]}
  requests:
  - "PCR, [thirty five](cycles) cycles, anneal at [58](anneal_c)"
  - "[25](volume_ul) microlitre reactions, [30](cycles) rounds, [45 seconds](extension_s) extension"
  - "kick off the [left](block=left) block of the cycler"
  - "sixty gave no bands so rerun the PCR annealing at [fifty five](anneal_c)"
  - "amplify on the [right hand side](block=right), extend for [one minute](extension_s), [28](cycles) times round"
  - "thermocycler [62.5](anneal_c) degrees [fifty](volume_ul) mics forty cycles no [thirty two](cycles)"
  near_misses: ["design me some primers", "whose PCR is in the left block"]
- name: dispense
  description: Have the liquid handler pipette a reagent into wells.
  also: [[pipetteTo, "Robot adds liquid to a plate"], [aliquot, "Distribute reagent"]]
  arguments:
    reagent: {type: string, required: true, also: [liquid], values: [trypsin, lysis buffer, DMSO, ethanol]}
    microlitres: {type: number, also: [ul, volume]}
    wells: {type: array, items: {type: string}, also: [positions], values: [D4, H12, E 7]}
    mix: {type: boolean, description: "Pipette up and down afterwards."}
  requests:
  - "[fifty](microlitres) microlitres of [PBS](reagent) into [A1](wells), [A2](wells) and [A3](wells)"
  - "[B6](wells) needs [master mix](reagent)"
  - "add [2.5](microlitres) of the [enzyme](reagent) [and mix it](mix=true)"
  - "put [water](reagent) in [G 9](wells) and [G 10](wells), [200](microlitres) each, [no mixing](mix=false)"
  - "pipette [stop solution](reagent) in C3, wrong one, [C4](wells)"
  - "plate two's been sitting fifteen minutes, go ahead and dispense the [substrate](reagent)"
  near_misses: ["what did I put in A1", "don't add the enzyme until it's thawed"]
- name: sample_store
  description: Record where a sample has been put away.
  also: [[checkInSample, "Assign a freezer location"], [lims_put, "Save storage position"]]
  arguments:
    sample_id: {type: string, required: true, also: [barcode], values: [TX-19, P 4471, RNA22]}
    storage: {type: string, enum: [fridge, minus_20, minus_80, nitrogen]}
    rack: {type: integer}
    box: {type: integer}
  requests:
  - "[S-1042](sample_id) is going in the [minus eighty](storage=minus_80), rack [three](rack) box [twelve](box)"
  - "I've put [KL7](sample_id) in the [refrigerator](storage=fridge), log it"
  - "box [5](box) of rack [2](rack) for [M 330](sample_id)"
  - "check [HEK-p14](sample_id) into the [LN2 dewar](storage=nitrogen)"
  - "store [9981](sample_id), [minus twenty](storage=minus_20), box six, no that's full, box [seven](box)"
  - "record [AB12](sample_id) as put away"
  near_misses: ["defrost the minus eighty", "throw out everything in rack three"]
- name: sample_locate
  description: Find where a sample is stored.
  also: [[whereIsSample, "Freezer position lookup"], [lims_find, "Search stored samples"]]
  arguments:
    sample_id: {type: string, also: [barcode], values: [QC-8, "55102"]}
    owner: {type: string, also: [researcher], values: [Ingrid, Dr Bose, Mateo]}
  requests:
  - "where's [S-1042](sample_id)"
  - "which freezer are [Wei](owner)'s samples in"
  - "I've been through four boxes and can't find [KL9](sample_id)"
  - "did [Amara](owner) put [T 61](sample_id) in the minus twenty or where"
  - "locate [GFP3](sample_id) for me"
  - "Tom asked me to dig out the tubes belonging to [Professor Lang](owner), where are they"
  near_misses: ["where's Wei today", "is S-1042 contaminated"]
- name: book_instrument
  description: Reserve a shared instrument.
  also: [[reserveEquipment, "Put your name on the equipment calendar"], [slot_request, "Get time on a machine"]]
  arguments:
    instrument: {type: string, required: true, also: [equipment], values: [HPLC, plate reader, cryostat]}
    day: {type: string, also: [date], values: [Monday, the 8th]}
    start: {type: string, also: [from_time], values: [8 am, half ten]}
    end: {type: string, also: [until], values: [6 pm, five thirty]}
    grant_code: {type: string, also: [charge_to], values: [WT-204, ERC9]}
  requests:
  - "book the [confocal](instrument) [Thursday](day) from [two](start) till [four](end)"
  - "I need the [mass spec](instrument) [tomorrow](day), charge it to [BB 771](grant_code)"
  - "can I have the [flow cytometer](instrument) until [noon](end), starting [9:30](start)"
  - "grab me a slot on the [NMR](instrument)"
  - "Lena has it at one so put me on the [sequencer](instrument) at [three](start)"
  - "[ultracentrifuge](instrument), reserve it for Tuesday, er, [Wednesday](day), grant [R01-55](grant_code)"
  near_misses: ["cancel my confocal slot", "who's got the mass spec tomorrow"]
- name: report_spill
  description: Alert the safety officer to a spill.
  also: [[hazmatAlert, "Report a chemical accident"], [ehs_incident, "Notify health and safety"]]
  arguments:
    substance: {type: string, also: [chemical], values: [bleach, acetone, mercury]}
    room: {type: string, also: [location], values: [the cold room, lab 5, the corridor]}
    millilitres: {type: number, also: [amount_ml]}
    anyone_hurt: {type: boolean, also: [injury]}
  requests:
  - "oh no I've knocked [phenol](substance) all over the floor in [2.14](room)"
  - "report a spill, about [200](millilitres) mil of [methanol](substance), [everyone's fine](anyone_hurt=false)"
  - "[sulphuric acid](substance) leak in [the prep room](room) and [Dev's burnt his hand](anyone_hurt=true)"
  - "something's been spilled, get safety"
  - "it was a 500 bottle but only [fifty](millilitres) ml of the [chloroform](substance) got out, let safety know"
  - "spill in [tissue culture](room)"
  near_misses: ["what would I do if I spilled phenol", "there was a spill in here years ago apparently"]
talk: ["reviewer two hated it", "my cells look so sad", "is that your lab coat or mine", "three years and one figure", "journal club was cancelled thank god", "hmm that's odd"]
