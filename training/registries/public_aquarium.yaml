tools:
- name: tank.feed
  description: Dispense or log a feed.
  also: [[feedExhibit, "Give animals their food"], [run_feeder, "Feeding"]]
  arguments:
    exhibit: {type: string, required: true, also: [tank], values: [otters, kelp forest, piranhas]}
    food: {type: string, values: [squid, bloodworm, pellets]}
    grams: {type: integer}
    vitamins: {type: boolean}
  requests:
  - "[300](grams) grams of [krill](food) for the [rays](exhibit)"
  - "the [penguins](exhibit) look hungry"
  - "feed the [seahorses](exhibit) [mysis](food), [with their supplement](vitamins=true)"
  - "they left half of it Tuesday so only [eighty](grams) for the [cichlids](exhibit), [no vitamins](vitamins=false)"
  - "mackerel, no we're out, [herring](food) to the [sharks](exhibit)"
  - "breakfast time for the [jellyfish](exhibit)"
  near_misses: ["has anyone fed the rays", "don't feed the sharks, they're fasting"]
- name: tank.setWater
  description: Change life support targets.
  also: [[adjustParameters, "Set temperature, salinity or flow"], [lss_setpoint, "Water conditions"]]
  arguments:
    exhibit: {type: string, required: true, values: [lagoon, quarantine 2, touch pool]}
    tempC: {type: number}
    salinityPpt: {type: number, also: [salt]}
    flowPct: {type: integer, description: "Pump speed."}
  requests:
  - "[reef](exhibit) to [25.5](tempC) degrees and [thirty five](salinityPpt) parts per thousand"
  - "pumps at [sixty](flowPct) percent in the [jelly tank](exhibit)"
  - "salinity [18](salinityPpt), temp [22](tempC), flow [40](flowPct), that's for the [mangroves](exhibit)"
  - "the [octopus tank](exhibit) has crept up to sixteen, get it back to [eleven](tempC)"
  - "current's too strong in the [nursery](exhibit)"
  - "[Amazon](exhibit) at 27, no, [28](tempC) C"
  near_misses: ["what would happen if the reef hit thirty", "Jo lowered the salinity yesterday"]
- name: tank.getWater
  description: Latest probe values.
  also: [[readProbes, "Water quality now"], [lss_reading, "Chemistry of an exhibit"]]
  arguments:
    exhibit: {type: string, values: [rock pool, ocean tunnel]}
    measures: {type: array, items: {type: string, enum: [temperature, ph, ammonia, oxygen, salinity]}}
  requests:
  - "[ammonia](measures=ammonia) and [pH](measures=ph) in [quarantine](exhibit)?"
  - "[how salty](measures=salinity) is the [lagoon](exhibit)"
  - "fish are gasping in the [trout stream](exhibit), what's the [O2](measures=oxygen)"
  - "water numbers for the [reef](exhibit)"
  - "is the [turtle bay](exhibit) [warm enough](measures=temperature)"
  - "read me nitrate, no, [acidity](measures=ph)"
  near_misses: ["how thick is the glass", "how many fish are in the reef"]
- name: tank.waterChange
  also: [[replaceWater, "Drain and refill part of a tank"], [partial_change, "Fresh water in"]]
  arguments:
    exhibit: {type: string, values: [coral lab, eel cave]}
    percent: {type: integer}
    at: {type: string, values: [6 am, Sunday night]}
  requests: ["[twenty](percent) percent water change on the [discus tank](exhibit)", "water in the [touch pool](exhibit) is murky, swap some out", "drain and refill [15](percent) percent [tonight at nine](at)", "we close at five so change the [lagoon](exhibit)'s water at [half five](at)", "do a ten, no a [thirty](percent) percent change", "[axolotls](exhibit) are due fresh water"]
  near_misses: ["when was the last water change", "there's water on the floor by the gift shop"]
- name: animal.move
  description: Record a transfer between tanks.
  also: [[relocateStock, "Move fish"], [transfer_specimens, "Rehouse animals"]]
  arguments:
    species: {type: string, values: [lionfish, hermit crabs, wrasse]}
    count: {type: integer}
    from: {type: string, also: [source], values: [holding 1, the nursery]}
    to: {type: string, also: [destination], values: [the tunnel, tank 9]}
  requests:
  - "move [six](count) [clownfish](species) from [quarantine](from) to [the reef](to)"
  - "into [holding 3](to) go the [pipefish](species), out of [seagrass](from)"
  - "that [triggerfish](species) is bullying everyone in [the lagoon](from), get him out"
  - "twelve came in but only [nine](count) [tangs](species) are going to [the main display](to)"
  - "transfer the [dogfish](species) to tank four, no, [tank five](to)"
  - "[the touch pool](to) gets [3](count) [starfish](species)"
  near_misses: ["can lionfish live with clownfish", "we moved the eel in March"]
- name: dive.schedule
  description: Plan a staff dive.
  also: [[bookDivers, "Put a dive on the rota"], [plan_dive, "In-tank work"]]
  arguments:
    divers: {type: array, items: {type: string}, values: [Noor, Big Pete, Alessia]}
    purpose: {type: string, enum: [cleaning, show, repair, health_check]}
    when: {type: string, values: [Monday at 7, this afternoon]}
    maxDepthM: {type: number}
    minutes: {type: integer}
  requests:
  - "[Kai](divers) and [Bronwen](divers) diving [tomorrow at eight](when) to [scrub the windows](purpose=cleaning)"
  - "[forty minute](minutes) dive, [six](maxDepthM) metres max"
  - "put [Jonas](divers) in the water for the [performance](purpose=show) at [2 pm](when)"
  - "someone has to go in and [fix that grate](purpose=repair)"
  - "Lee's got a cold so [Mina](divers) dives [Friday](when), [half an hour](minutes)"
  - "schedule a dive to four, no [five](maxDepthM) metres to [look the turtle over](purpose=health_check)"
  near_misses: ["I learned to dive in Egypt", "refill the air cylinders"]
- name: visitors.announce
  description: Speak over the public address.
  also: [[broadcast, "Tannoy message to guests"], [pa_say, "Make an announcement"]]
  arguments:
    words: {type: string, required: true, values: [the cafe is now open, no flash photography please]}
    repeat: {type: integer}
    languages: {type: array, items: {type: string}, values: [German, Welsh, Mandarin]}
  requests:
  - "announce [the shark talk starts in five minutes](words)"
  - "tell everyone [we close at six](words), say it [three](repeat) times"
  - "in [French](languages) and [English](languages), [please don't tap the glass](words)"
  - "over the speakers: [would Daisy's dad come to the front desk](words)"
  - "[a blue rucksack has been handed in](words), can you put that out"
  - "Karen wants a tannoy saying [the tunnel is one way](words), also in [Polish](languages)"
  near_misses: ["what did that announcement say", "the speakers are too loud"]
talk: ["look, it's Nemo", "octopuses have three hearts", "I smell of sprats all day", "that one looks like your uncle", "so peaceful isn't it", "four school parties today, pray for me"]
