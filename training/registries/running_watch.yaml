tools:
- name: workout_start
  description: "Begin recording an activity."
  also:
  - ["startExercise", "Starts tracking a workout"]
  - ["Activity_Begin", "Track a session"]
  arguments:
    sport: {"type": "string", "enum": ["run", "walk", "bike", "swim", "strength", "yoga"], "also": ["activity", "type"]}
    goal_km: {"type": "number", "description": "Distance goal.", "also": ["distance", "target_distance"]}
    goal_minutes: {"type": "integer", "description": "Time goal.", "also": ["duration", "target_time"]}
    indoor: {"type": "boolean", "also": ["inside"]}
  requests:
  - "going for a [jog](sport=run), [5](goal_km) k"
  - "[treadmill](indoor=true) [walk](sport=walk) for [thirty minutes](goal_minutes)"
  - "track my workout"
  - "hitting the [weights](sport=strength)"
  - "[outdoor](indoor=false) [cycle](sport=bike), aiming for [40](goal_km) km in [90 minutes](goal_minutes)"
  - "start a run, no a [swim](sport=swim)"
  - "[20 min](goal_minutes) [yoga](sport=yoga) go"
  - "about to take the dog for a [stroll](sport=walk), record it"
  - "begin a [ten](goal_km) kilometre [ride](sport=bike)"
  near_misses:
  - "I might go for a run later"
  - "start a kayaking workout"
  - "my coach said to swim more"
- name: workout_control
  description: "Pause, resume, end or mark a lap in the current activity."
  also:
  - ["sessionCommand", "Controls the running workout"]
  - ["Activity_Ctl", "Pause or finish"]
  arguments:
    action: {"type": "string", "enum": ["pause", "resume", "finish", "lap"], "required": true, "also": ["command", "op"]}
  requests:
  - "[lap](action=lap)"
  - "red light, [hold](action=pause) the run"
  - "ok [going again](action=resume)"
  - "I'm [done](action=finish), save it"
  - "[end](action=finish) workout"
  - "mark a [split](action=lap)"
  - "[continue](action=resume) my ride"
  - "pause, actually just [finish](action=finish) it"
  near_misses:
  - "don't stop the workout"
  - "it paused itself halfway last time"
- name: live_stat
  description: "A figure from the activity in progress."
  also:
  - ["getWorkoutMetric", "Current pace, distance and so on"]
  - ["Activity_Now", "How the session is going"]
  arguments:
    metric: {"type": "string", "enum": ["pace", "distance", "elapsed", "calories", "cadence"], "also": ["stat", "field"]}
  requests:
  - "[pace](metric=pace)"
  - "[how far](metric=distance) have I gone"
  - "[how long](metric=elapsed) have I been going"
  - "[how fast](metric=pace) am I running"
  - "what have I [burned](metric=calories) so far"
  - "how am I doing"
  - "[steps per minute](metric=cadence) right now"
  - "have I hit [ten k](metric=distance) yet"
  - "read me my stats"
  near_misses:
  - "how far is the moon"
  - "calories in a banana"
- name: workout_history
  description: "Look up past activities."
  also:
  - ["listWorkouts", "Earlier sessions"]
  - ["Activity_Log", "What you did before"]
  arguments:
    sport: {"type": "string", "enum": ["run", "walk", "bike", "swim", "strength", "yoga"], "also": ["activity", "type"]}
    period: {"type": "string", "also": ["when", "range"], "values": ["last week", "yesterday", "in May"]}
  requests:
  - "how far did I [run](sport=run) [last week](period)"
  - "show my past workouts"
  - "did I exercise on [Tuesday](period)"
  - "my [rides](sport=bike) [this month](period)"
  - "when did I last [lift](sport=strength)"
  - "list the [pool](sport=swim) sessions"
  - "what training did I do [yesterday](period)"
  - "pull up my [walks](sport=walk) from June, no [July](period)"
  near_misses:
  - "delete yesterday's run"
  - "how far did Kipchoge run"
- name: intervals
  description: "Set up an interval session."
  also:
  - ["createIntervalTimer", "Work and rest repeats"]
  - ["HIIT_Setup", "Rounds with recovery"]
  arguments:
    rounds: {"type": "integer", "also": ["reps", "repeats"]}
    work_seconds: {"type": "integer", "also": ["work", "on_time"]}
    rest_seconds: {"type": "integer", "also": ["rest", "recovery"]}
  requests:
  - "[8](rounds) rounds of [20 seconds](work_seconds) on [10 seconds](rest_seconds) off"
  - "intervals"
  - "[six](rounds) times [three minutes](work_seconds) hard"
  - "rest [a minute](rest_seconds), work [45 seconds](work_seconds), [twelve](rounds) reps"
  - "set up [five](rounds) repeats"
  - "intervals with [90 seconds](rest_seconds) recovery"
  - "ten rounds, no [4](rounds), of [2 minutes](work_seconds)"
  - "I want to sprint [30 secs](work_seconds) and walk [two minutes](rest_seconds) over and over"
  near_misses:
  - "are intervals better than long runs"
  - "I did eight rounds and nearly died"
- name: hr_alert
  description: "Buzz when heart rate leaves a range."
  also:
  - ["setPulseLimits", "High and low heart rate warnings"]
  - ["HR_Bounds", "BPM alarm"]
  arguments:
    min_bpm: {"type": "integer", "also": ["low", "lower"]}
    max_bpm: {"type": "integer", "also": ["high", "upper"]}
  requests:
  - "warn me over [170](max_bpm)"
  - "keep me between [130](min_bpm) and [150](max_bpm) bpm"
  - "buzz if my pulse drops under [forty five](min_bpm)"
  - "set a heart rate alert"
  - "doc says no higher than [140](max_bpm) so alert me"
  - "max [165](max_bpm) min [120](min_bpm)"
  - "alert above 180, make it [175](max_bpm)"
  - "tell me if I go above [160](max_bpm) or below [110](min_bpm)"
  near_misses:
  - "is 190 dangerous"
  - "my heart rate hit 185 on that hill"
- name: heart_rate
  description: "Measure heart rate now."
  also:
  - ["takePulse", "Reads the current pulse"]
  - ["HR_Read", "Beats per minute"]
  arguments: {}
  requests:
  - "pulse"
  - "what's my heart rate"
  - "heart's pounding, how fast is it"
  - "check my bpm"
  - "am I over 150 beats right now"
  - "take a heart reading"
  - "how's the old ticker doing"
  - "hr now"
  near_misses:
  - "what's my blood pressure"
  - "what's the exchange rate"
- name: back_to_start
  description: "Navigate back to where the activity began."
  also:
  - ["trackBack", "Retraces the route"]
  - ["Nav_Return", "Guide me to the start"]
  arguments:
    route: {"type": "string", "enum": ["same_way", "direct"], "also": ["method"]}
  requests:
  - "I'm lost"
  - "take me back to the start"
  - "[retrace my steps](route=same_way)"
  - "[shortest](route=direct) way back to where I began"
  - "guide me back [the way I came](route=same_way)"
  - "getting dark, how do I get back to the trailhead"
  - "[straight line](route=direct) to the start please"
  - "trackback"
  near_misses:
  - "navigate to a pharmacy"
  - "back to square one eh"
talk:
- "phew"
- "morning"
- "on your left"
- "my knee's not happy"
- "nice shoes"
- "come on come on"
- "she's way fitter than me"
- "that hill though"
- "nearly there mate"
- "need new socks"
