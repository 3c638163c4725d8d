tools:
- name: engine_start
  description: "Start the engine."
  also: [["remoteStart", "Fires up the truck"], ["ignition.on", "Gets the motor running"]]
  arguments:
    minutes: {type: integer, description: "Idle time before it shuts off.", also: [runtime, idle_minutes]}
  requests: ["start", "start up", "fire her up", "crank the engine for [ten](minutes) minutes", "it dropped to five below last night. get the truck running", "ignition on", "let it idle 10, no, [15](minutes) minutes", "turn the motor over, I'll be out in a sec", "can you get the engine going", "[20](minutes) min remote start"]
  near_misses: ["don't start it in the garage", "it wouldn't start on Monday", "is the engine running", "start the generator"]
- name: engine_stop
  description: "Shut the engine off."
  also: [["remoteStop", "Shuts the truck down"], ["ignition.off", "Stops the motor"]]
  requests: ["engine off", "shut down", "kill the motor", "we're just burning diesel sitting here", "this train's a mile long. cut the engine", "quit idling", "start, no, stop the engine", "switch her off, I'm staying for lunch", "ignition off please", "I don't need the truck running anymore"]
  near_misses: ["don't shut it off, the battery's weak", "Earl killed the engine halfway up the hill", "how long has it been idling", "stop the radio"]
- name: set_drive_mode
  description: "Select the transfer case mode."
  also: [["transferCase", "Picks two or four wheel drive"], ["drivetrain.select", "Which wheels get power"]]
  arguments:
    mode: {type: string, enum: [TwoWheel, FourHigh, FourLow], required: true, also: [range, setting]}
  requests: ["[four low](mode=FourLow)", "[2WD](mode=TwoWheel)", "snow's sticking now. go to [4H](mode=FourHigh)", "back to [rear wheels only](mode=TwoWheel)", "give me [crawler range](mode=FourLow)", "four high, no, [low](mode=FourLow)", "we're on dry pavement again, don't need all four[](mode=TwoWheel)", "switch the drive mode", "[high range four by four](mode=FourHigh) for this gravel", "gotta creep over these boulders[](mode=FourLow)"]
  near_misses: ["never use four low on the highway", "my uncle drove home in 4H once", "put it in reverse", "someday I'll take her to Moab"]
- name: get_drive_mode
  description: "Tell which transfer case mode is engaged."
  also: [["transferCaseStatus", "Says whether two or four wheel drive is in"], ["drivetrain.read", "Current drive range"]]
  requests: ["which mode", "am I in four wheel drive", "what range are we in", "steering feels tight. is it still in 4 low", "drive mode?", "did it go into four high", "are the front wheels pulling", "tell me what the transfer case is in", "two wheel or four right now", "check the drive mode, Cody borrowed it yesterday"]
  near_misses: ["how worn is the clutch getting", "what's the difference between AWD and 4WD", "he asked if it was a four by four", "how's the oil pressure"]
- name: diff_lock
  description: "Lock or unlock a differential."
  also: [["setLocker", "Axle lockers"], ["axle.lock_state", "Engages or frees a differential"]]
  arguments:
    locked: {type: boolean, required: true, also: [engaged]}
    axle: {type: string, enum: [Front, Rear], also: [which, end]}
  requests: ["[lock](locked=true) diff", "lockers [off](locked=false)", "one [back](axle=Rear) wheel's just spinning in the mud[](locked=true)", "[unlock](locked=false) the [front](axle=Front), I can't steer", "[engage](locked=true) the front, sorry, [rear](axle=Rear) locker", "whew, made it out. [free](locked=false) the diffs", "[rear](axle=Rear) diff [open](locked=false)", "put the [steering axle](axle=Front) locker [in](locked=true)", "can you [disengage](locked=false) the differential lock", "diff lock [on](locked=true) for this ditch"]
  near_misses: ["is the rear diff locked", "lock the doors", "don't lock the front on ice", "Ray blew his diff last spring"]
- name: winch_in
  description: "Wind the winch cable in."
  also: [["retractCable", "Pulls the line onto the drum"], ["winch.pull", "Reels in"]]
  arguments:
    feet: {type: number, also: [length, distance]}
    speed: {type: integer, description: "Speed from 1 to 5.", also: [rate]}
  requests: ["winch in", "reel in", "take up [three](feet) feet", "pull [10](feet) feet at speed [2](speed)", "there's too much slack in the line", "hook's on the tree. haul away", "bring in 6, no [8](feet) feet of cable", "speed [one](speed), wind it back [4.5](feet) ft", "spool it back up, we're done", "retract on [5](speed)"]
  near_misses: ["don't pull yet, I'm by the cable", "how much line is out", "we winched a Jeep out last week", "pull in the mirrors"]
- name: winch_out
  description: "Pay the winch cable out."
  also: [["extendCable", "Feeds line off the drum"], ["winch.release", "Unreels"]]
  arguments:
    feet: {type: number, also: [length, distance]}
    speed: {type: integer, description: "Speed from 1 to 5.", also: [rate]}
  requests: ["winch out", "more slack", "the hook won't reach the stump", "give me [twenty](feet) feet of line", "pay out [15](feet) at speed [3](speed)", "in, no, out [five](feet) feet", "I'll walk it down the bank. unspool on [2](speed)", "feed me some cable", "speed [4](speed), let out 30, make it [40](feet)", "line's too tight to unhook"]
  near_misses: ["never let out the last wrap", "what's the winch rated for", "I'd like synthetic rope eventually", "let some air out of the tires"]
- name: bed_cover
  description: "Open or close the powered bed cover."
  also: [["tonneauControl", "Rolls the tonneau back or shut"], ["cargo.cover", "Load bed lid"]]
  arguments:
    open: {type: boolean, description: "True opens it.", required: true, also: [retracted]}
  requests: ["[open](open=true) tonneau", "cover [shut](open=false)", "my tools are getting rained on back there[](open=false)", "[roll back](open=true) the bed cover", "forklift's coming with the pallet. [uncover](open=true) the bed", "[cover up](open=false) the load", "close, uh, [open](open=true) the lid", "I can't get at the cooler with the cover on[](open=true)", "[seal](open=false) the box before we park downtown", "would you [retract](open=true) the tonneau"]
  near_misses: ["is the cover closed", "don't open the cover, it's her present", "drop the tailgate", "the dealer threw in the tonneau for free"]
- name: work_lights
  description: "Switch the outside work lamps."
  also: [["zoneLighting", "Floodlights around the truck"], ["lamps.aux", "Auxiliary lights on or off"]]
  arguments:
    power: {type: string, enum: ["On", "Off"], required: true, also: [state]}
    zone: {type: string, enum: [Bed, Left, Right, Roof], also: [area]}
  requests: ["floods [on](power=On)", "lights [out](power=Off)", "can't see what I'm strapping down in the [box](zone=Bed)[](power=On)", "[light](power=On) the left, sorry, [right](zone=Right) side", "[douse](power=Off) the [overhead bar](zone=Roof)", "we're blinding the other campers[](power=Off)", "got a flat. need the [left](zone=Left) lamp [on](power=On)", "[cargo](zone=Bed) light [off](power=Off)", "it's black as coal out here[](power=On)", "[roof](zone=Roof) lights"]
  near_misses: ["are the bed lights still on", "don't run the light bar on the road", "turn on the hazards", "Luis wired those lamps himself"]
- name: set_trailer
  description: "Set the trailer's brake gain, weight and length."
  also: [["towSetup", "Stores towing parameters"], ["trailer.configure", "Trailer profile"]]
  arguments:
    gain: {type: number, also: [brake_gain]}
    pounds: {type: integer, also: [weight]}
    length_feet: {type: integer, also: [length]}
  requests: ["gain [6](gain)", "trailer's [7000](pounds) pounds and [22](length_feet) feet, gain [5.5](gain)", "brake gain to 7, no, [eight](gain)", "hauling the horses today. put in [9500](pounds) lbs", "set up a trailer", "[eighteen](length_feet) footer, [three thousand](pounds) pounds", "trailer brakes are grabbing at 8, try [6.5](gain)", "length [30](length_feet) gain [4](gain)", "enter [1200](pounds) for the weight, it's empty now", "make the tow length 24, sorry [26](length_feet)"]
  near_misses: ["what's the gain set to", "the guy said it weighs 6000 pounds", "I want a 30 foot gooseneck someday", "unhitch the trailer"]
talk: ["that fence needs mending", "diesel's up again", "well I'll be", "saw three elk this morning", "you hungry, Wade?", "yep"]
