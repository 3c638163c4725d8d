tools:
- name: start_tracking
  description: "Begin recording an outing."
  also: [["beginActivity", "Starts a GPS track"], ["Track.Start", "Logs a new activity"]]
  arguments:
    sport: {type: string, enum: [Hike, Run, Bike, Ski], also: [activity, kind]}
  requests: ["start", "start [hike](sport=Hike)", "record this [jog](sport=Run)", "boots on, finally. log my [walk](sport=Hike)", "track a run, no, a [ride](sport=Bike)", "setting off now", "I'm about to [pedal](sport=Bike) up the pass, get this", "begin recording please", "first [slope](sport=Ski) of the day, start the track", "new [trek](sport=Hike), should be about 12 km"]
  near_misses: ["am I recording", "don't track this one", "Jonas started his watch late", "I'd love to hike Patagonia one day"]
- name: stop_tracking
  description: "End the recording."
  also: [["endActivity", "Finishes the GPS track"], ["Track.Stop", "Closes the activity, keeping it or not"]]
  arguments:
    save: {type: boolean, also: [keep]}
  requests: ["stop", "end activity", "finish and [save](save=true)", "back at the car. that's the hike done", "stop it and [bin](save=false) the track", "end it, discard, no, [keep](save=true) it", "I started that recording by accident[](save=false)", "quit logging", "wrap it up and [store](save=true) it, that was a good one", "stop recording, [don't keep](save=false) it"]
  near_misses: ["don't stop the track, it's only lunch", "it stopped recording at the hut yesterday", "how far have I gone", "share this route with Elin"]
- name: torch
  description: "Switch the built-in flashlight."
  also: [["setFlashlight", "LED on or off"], ["Led.Power", "Wrist lamp"]]
  arguments:
    lit: {type: boolean, required: true, also: [enabled]}
    colour: {type: string, enum: [White, Red], also: [tint]}
  requests: ["torch [on](lit=true)", "light [off](lit=false)", "I can't find the tent zip in this dark[](lit=true)", "[give me](lit=true) the [night vision](colour=Red) light", "flashlight [on](lit=true), white, no, [red](colour=Red)", "that beam's in everyone's eyes[](lit=false)", "sun's up. [kill](lit=false) the lamp", "can't see where I'm putting my feet[](lit=true)", "[shine](lit=true) the [plain](colour=White) one", "[done with](lit=false) the torch"]
  near_misses: ["how many lumens is the torch", "don't use the light, you'll scare the deer", "turn on my headlamp", "someone was flashing a torch on the ridge"]
- name: zoom_in
  description: "Zoom the map in."
  also: [["mapCloser", "Shows a smaller area in more detail"], ["Map.ZoomIn", "Magnifies the map"]]
  arguments:
    levels: {type: integer, also: [steps]}
  requests: ["zoom in", "closer", "I can't make out the little paths", "in [two](levels) levels", "there's a fork here somewhere. magnify the map", "zoom out, no, in", "more detail", "blow it up by 2, make it [3](levels)", "the contours are too tiny", "tighter on the map please"]
  near_misses: ["what scale is this", "don't zoom in any more", "rotate the map", "she zoomed in and found the spring"]
- name: zoom_out
  description: "Zoom the map out."
  also: [["mapWider", "Shows a larger area"], ["Map.ZoomOut", "Shrinks the map scale"]]
  arguments:
    levels: {type: integer, also: [steps]}
  requests: ["zoom out", "wider", "I want the whole valley on screen", "pull back [three](levels)", "the map's way too close up", "no idea where that lake is. show me more of the area", "out by one, no, [two](levels) steps", "zoom in, sorry, out", "bigger picture please", "the summit's off the edge of the map"]
  near_misses: ["never zoom out automatically", "download the map of Corsica", "how big is this park", "the map zoomed out by itself earlier"]
- name: set_altitude
  description: "Calibrate the altimeter."
  also: [["calibrateAltimeter", "Enters a known height or pressure"], ["Alti.Set", "Corrects the elevation"]]
  arguments:
    metres: {type: integer, also: [elevation, height]}
    pressure: {type: number, description: "Sea-level hPa.", also: [hpa]}
  requests: ["altitude [1450](metres)", "calibrate", "the sign says [2210](metres), use that", "height [860](metres), pressure [1013](pressure)", "set elevation to 1900, no, [1920](metres)", "hut warden gave me the numbers. [1008.5](pressure) hPa and [2540](metres) metres", "you're showing 700 but we're at [745](metres), fix it", "baro to [998](pressure)", "correct the altimeter to [three hundred](metres)", "we're on the beach so make it [zero](metres)"]
  near_misses: ["don't recalibrate it", "Pia's watch said 2300", "I want to get above 5000 metres some day", "set the time to 3"]
- name: get_altitude
  description: "Read the current elevation."
  also: [["readAltimeter", "Tells how high you are"], ["Alti.Get", "Height above sea level"]]
  arguments:
    unit: {type: string, enum: [Metres, Feet], also: [units]}
  requests: ["altitude", "how high are we", "elevation in [feet](unit=Feet)", "are we above 2000 [m](unit=Metres) yet", "I'm so out of breath. what's our height", "height in feet, no, [meters](unit=Metres)", "what does the altimeter say", "how many [ft](unit=Feet) up am I", "read the elevation, I need it for the logbook", "how far above the sea is this"]
  near_misses: ["how high is Mont Blanc", "how steep is this scree", "he got altitude sickness in Peru", "how does an altimeter work"]
- name: lock_buttons
  description: "Lock the buttons and touch screen."
  also: [["keyLockOn", "Ignores presses"], ["Input.Lock", "Prevents accidental input"]]
  requests: ["lock", "lock keys", "my sleeve keeps pressing things", "rain's setting off the touch screen", "scramble coming up. freeze the buttons", "unlock, sorry, lock the screen", "ignore any taps from now on", "key lock on", "disable touch, I'm going for a swim", "can you stop my glove hitting the buttons"]
  near_misses: ["is the key lock on", "don't lock the screen", "padlock the bikes to that fence", "it locked up on me last winter"]
- name: unlock_buttons
  description: "Unlock the buttons and touch screen."
  also: [["keyLockOff", "Accepts presses again"], ["Input.Unlock", "Restores input"]]
  requests: ["unlock", "key lock off", "nothing happens when I tap", "give me the buttons back", "out of the rain now. enable touch", "lock, no, unlock the keys", "free up the screen", "I need to use the buttons again", "take the lock off, I want to scroll", "unfreeze the controls pls"]
  near_misses: ["don't unlock it in the water", "how did the keys get unlocked", "Ivo unlocked a new badge", "unlock the hut key safe"]
- name: set_intervals
  description: "Set up a work and rest interval timer."
  also: [["intervalTimer", "Repeats efforts and recoveries"], ["Reps.Configure", "Programs repeats"]]
  arguments:
    rounds: {type: integer, also: [reps]}
    work_seconds: {type: integer, also: [effort]}
    rest_seconds: {type: integer, also: [recovery]}
  requests: ["intervals", "[8](rounds) rounds, [40](work_seconds) on, [20](rest_seconds) off", "rest [ninety](rest_seconds) seconds, go [thirty](work_seconds), [six](rounds) times", "hill reps, 10, no, [12](rounds) of them", "legs feel good today. [5](rounds) by [60](work_seconds) seconds", "make the recovery [45](rest_seconds)", "[15](work_seconds) second sprints with [50](rest_seconds) easy", "[four](rounds) repeats", "efforts of 90, sorry [120](work_seconds) secs and [60](rest_seconds) to recover", "change it from 6 reps to [9](rounds), coach's orders"]
  near_misses: ["how many rounds are left", "Mia did 20 hill reps", "no intervals today", "are intervals good for you"]
talk: ["what a view", "my socks are soaked", "that's a false summit", "phew", "who's got the flapjack", "you go ahead, I'll catch up"]
