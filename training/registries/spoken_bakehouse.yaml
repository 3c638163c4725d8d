tools:
- name: mixer_start
  description: "Start the spiral mixer."
  also: [["runMixer", "Begins kneading"], ["Mixer.On", "Turns the dough hook"]]
  arguments:
    speed: {type: integer, also: [gear]}
    minutes: {type: number, also: [duration]}
  requests: ["mix", "mixer on", "knead [six](minutes) minutes on speed [2](speed)", "flour and water are in. spin it up", "gear [1](speed) for 3, no, [4](minutes) minutes", "this dough needs more work", "get the hook turning", "another [2.5](minutes) mins in the mixer", "run it on [three](speed), it's the brioche", "stop, sorry, start the spiral"]
  near_misses: ["how long has it been mixing", "don't start it, my scraper's in there", "Anouk mixed it for twenty minutes", "start the slicer"]
- name: mixer_stop
  description: "Stop the spiral mixer."
  also: [["haltMixer", "Ends kneading"], ["Mixer.Off", "Stills the dough hook"]]
  requests: ["stop mixing", "mixer off", "it's going to overknead", "forgot the salt! kill the mixer", "that's kneaded enough", "halt the hook", "dough's climbing out of the bowl", "cut the spiral, I need to scrape down", "can you shut the mixer off", "no more kneading"]
  near_misses: ["don't stop it before it clears the bowl", "the mixer stopped twice last night", "is the mixer off", "tip the bowl out"]
- name: set_oven
  description: "Set the top and bottom heat of an oven deck."
  also: [["deckTemperature", "Changes a deck's heat"], ["Oven.Set", "Oven setpoints"]]
  arguments:
    deck: {type: integer, also: [deck_number]}
    top: {type: integer, description: "Top heat; also a single temperature.", also: [crown]}
    bottom: {type: integer, also: [sole]}
  requests: ["oven [230](top)", "deck [2](deck), top [240](top), bottom [220](bottom)", "bottom heat to 200, no, [210](bottom)", "bases are scorching. sole down to [195](bottom) on deck [one](deck)", "[250](top) above and [235](bottom) below", "change the oven heat", "put number [3](deck) at [180](top) for the buns", "deck two, sorry [four](deck), crown [225](top)", "top's on 260, bring it to [245](top)", "floor [215](bottom) roof [205](top) on [1](deck), rye's next"]
  near_misses: ["never take deck 3 over 260", "Luc baked them at 250", "we'll have a wood oven some day", "set the fryer to 180"]
- name: get_oven
  description: "Read the temperature of an oven deck."
  also: [["deckReading", "Tells how hot a deck is"], ["Oven.Get", "Oven thermometer"]]
  arguments:
    deck: {type: integer, also: [deck_number]}
  requests: ["oven temp?", "how hot is deck [2](deck)", "is [three](deck) up to 240 yet", "baguettes are ready to go. is the oven", "read me deck 1, no, [4](deck)", "what's number [one](deck) sitting at", "have the stones heated up", "check deck [3](deck), the loaves look pale", "deck temperatures please", "has the oven dropped below 200"]
  near_misses: ["how cold is the freezer", "what temperature is best for focaccia", "he said deck two runs hot", "how long have the loaves been in"]
- name: open_damper
  description: "Open the oven's steam damper."
  also: [["ventOven", "Lets steam out"], ["Damper.Open", "Opens the flue flap"]]
  requests: ["damper open", "vent it", "let the steam out", "it's too wet in the oven for a good crust", "ten minutes to go. open the flap", "close, no, open the damper", "dry the chamber out", "release the moisture please", "could you open the flue, they've sprung", "dump the steam"]
  near_misses: ["is the damper open", "don't vent it yet", "open the shop door", "Bo opened the damper too early"]
- name: close_damper
  description: "Close the oven's steam damper."
  also: [["sealOven", "Keeps steam in"], ["Damper.Close", "Shuts the flue flap"]]
  requests: ["damper shut", "seal it", "we're losing all our steam", "loading the sourdough now. close the flap", "keep the moisture in", "open, I mean shut the damper", "stop venting", "someone left the flue open, sort it", "trap the steam for this batch", "flap closed please"]
  near_misses: ["never close the damper on meringues", "did I shut the flap", "the damper jammed shut on Monday", "close the till"]
- name: prover_mode
  description: "Choose what the retarder-prover does."
  also: [["setCabinetMode", "Proof, chill or off"], ["Prover.Mode", "Dough cabinet programme"]]
  arguments:
    mode: {type: string, enum: [Prove, Retard, "Off"], required: true, also: [programme]}
    humidity: {type: integer, also: [rh]}
  requests: ["[proof](mode=Prove)", "cabinet [off](mode=Off)", "the croissants are rising far too fast[](mode=Retard)", "[warm](mode=Prove) the cabinet, [80](humidity) percent humidity", "oven's backed up. [chill](mode=Retard) the dough", "prove, no, [hold them cold](mode=Retard)", "these rolls haven't risen at all[](mode=Prove)", "[shut down](mode=Off) the prover, it's empty", "[rise](mode=Prove) setting at 70, sorry [75](humidity)%", "switch the prover over"]
  near_misses: ["what mode is the prover in", "don't chill the bagels", "Ines proved them overnight", "defrost the walk-in"]
- name: sheeter_gap
  description: "Move the sheeter rollers closer or further apart."
  also: [["adjustRollers", "Rolls pastry thinner or thicker"], ["Sheeter.Step", "Roller gap"]]
  arguments:
    direction: {type: string, enum: [Thinner, Thicker], required: true, also: [way]}
    mm: {type: number, also: [amount]}
  requests: ["[thinner](direction=Thinner)", "rollers [apart](direction=Thicker)", "I can see through this pastry[](direction=Thicker)", "[close](direction=Thinner) the gap [2](mm) mil", "[widen](direction=Thicker) by 1, no, [1.5](mm)", "the sheet's still too fat[](direction=Thinner)", "last pass. [down](direction=Thinner) [one](mm) millimetre", "the block won't fit between the rollers[](direction=Thicker)", "adjust the sheeter", "[open](direction=Thicker) them [five](mm) mm, new slab coming"]
  near_misses: ["what's the gap on", "don't go any thinner", "my old boss rolled it all by hand", "flour the belt"]
- name: dust_extraction
  description: "Switch the flour dust extraction."
  also: [["setExtractor", "Dust fan on or off"], ["Air.Extract", "Clears airborne flour"]]
  arguments:
    running: {type: boolean, required: true, also: [enabled]}
  requests: ["extraction [on](running=true)", "fan [off](running=false)", "I'm choking on flour[](running=true)", "can't hear the customer over that fan[](running=false)", "tipping sacks in a sec. [start](running=true) the extractor", "air's clear, [cut](running=false) it", "dust fan off, no, [on](running=true)", "it's a white cloud in here[](running=true)", "[enough](running=false) suction thanks", "[fire up](running=true) the dust thing"]
  near_misses: ["is the extraction on", "the inspector said to run the fan more", "don't switch the extractor off", "sweep the floor"]
- name: dose_water
  description: "Meter water into the mixer bowl."
  also: [["waterMeter", "Delivers litres at a temperature"], ["Doser.Pour", "Dough water"]]
  arguments:
    litres: {type: number, required: true, also: [volume]}
    celsius: {type: number, also: [temperature]}
  requests: ["[12](litres) litres", "water please", "[18.5](litres) litres at [22](celsius)", "at [four](celsius) degrees give me [thirty](litres)", "pour 14, no, [16](litres) litres", "flour's warm today. [20](litres) l of [8](celsius) degree water", "dough's too stiff, it wants a splash", "dose [nine](litres) at 25, sorry [28](celsius)", "top the bowl up with [0.5](litres)", "run in [24](litres) litres for the 40 kilo batch"]
  near_misses: ["how much water went in", "don't add any more water", "Kofi put in 20 litres by mistake", "weigh out 3 kilos of salt"]
talk: ["four a.m. never gets easier", "behind you, hot tray", "lovely ears on those", "oui chef", "the rye sold out by ten", "smells good"]
