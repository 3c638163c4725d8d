# Watch tools. Our own writing after Audio2Tool's published taxonomy and the tool names and
# arguments that are public. This is not the official tools_registry.csv.
# Systems read the examples, so never put a test sentence among them.

# --- device_state ---

- name: setHapticStrength
  description: Set how strongly the watch vibrates.
  domain: wearables
  category: device_state
  risk: low
  parameters:
    type: object
    properties:
      level: {type: string, enum: ["Off", Light, Medium, Strong],
        description: Strength of the vibration.}
    required: [level]
    additionalProperties: false
  examples: [set the haptics to strong, make the watch vibration light,
    turn off vibration on my watch, could you put the haptic strength on medium,
    buzz harder on my wrist, I keep missing the taps from my watch]

- name: setAlwaysOnDisplay
  description: Keep the watch's screen lit all the time, or let it sleep.
  domain: wearables
  category: device_state
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean,
        description: True turns the always-on display on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on the always-on display, disable always-on, keep my watch face lit,
    could you let the watch screen sleep, switch the always-on screen off,
    my watch keeps going dark when I lower my wrist]

- name: setDoNotDisturb
  description: Silence the watch's notifications, or let them through again.
  domain: wearables
  category: device_state
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns do not disturb on and false turns it off.}
      mode: {type: string, enum: [Standard, Sleep, Theater, Work], default: Standard,
        description: Which silencing profile to use.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on do not disturb, switch off do not disturb, silence my notifications,
    could you put my watch in theater mode, enable sleep focus, let notifications through again,
    I'm going into a meeting and can't be interrupted]

- name: getBatteryLevel
  description: Report the charge left in the watch's battery.
  domain: wearables
  category: device_state
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [how much battery does my watch have, check the watch battery,
    does my watch need charging, what percent is my watch at, will my watch last the day,
    tell me my fitness band's battery level]

# --- health_activity ---

- name: getHRV
  description: Report the heart rate variability that the watch recorded.
  domain: wearables
  category: health_activity
  risk: low
  parameters:
    type: object
    properties:
      period: {type: string, enum: [Today, Yesterday, Last_Week, Last_Month], default: Today,
        description: Period to report on.}
    additionalProperties: false
  examples: [what's my HRV, show my heart rate variability for yesterday, how was my HRV last week,
    could you check my HRV trend for last month, is my heart rate variability improving,
    how well has my body recovered today]

- name: getBiometricData
  description: Read a vital sign, such as heart rate or blood oxygen, from the watch.
  domain: wearables
  category: health_activity
  risk: low
  parameters:
    type: object
    properties:
      metric: {type: string,
        enum: [Heart_Rate, Blood_Oxygen, Skin_Temperature, Respiratory_Rate, Stress],
        default: Heart_Rate, description: Which vital sign.}
    additionalProperties: false
  examples: [what's my heart rate, check my pulse, measure my blood oxygen,
    could you take my skin temperature, what's my stress level, how fast am I breathing,
    my heart is racing]

- name: getActivitySummary
  description: Report the steps, calories and active time that the watch counted.
  domain: wearables
  category: health_activity
  risk: low
  parameters:
    type: object
    properties:
      period: {type: string, enum: [Today, Yesterday, Last_Week, Last_Month], default: Today,
        description: Period to report on.}
    additionalProperties: false
  examples: [how many steps have I taken, show my activity for yesterday,
    how many calories did I burn, could you sum up last week's exercise, did I close my rings,
    how far have I walked today]

- name: getSleepSummary
  description: Report the length and quality of the sleep that the watch recorded.
  domain: wearables
  category: health_activity
  risk: low
  parameters:
    type: object
    properties:
      period: {type: string, enum: [Last_Night, Last_Week, Last_Month], default: Last_Night,
        description: Period to report on.}
    additionalProperties: false
  examples: [how did I sleep, how many hours did I sleep last night, show my sleep score,
    could you sum up last week's sleep, how much deep sleep did I get, I feel like I barely slept]

- name: startWorkout
  description: Start recording a workout on the watch.
  domain: wearables
  category: health_activity
  risk: low
  parameters:
    type: object
    properties:
      activity: {type: string,
        enum: [Running, Walking, Cycling, Swimming, Hiking, Yoga, Strength, Other], default: Other,
        description: Kind of exercise.}
    additionalProperties: false
  examples: [start a run, begin a cycling workout, track my swim, could you record a yoga session,
    start a workout, log my strength training, I'm heading out for a walk]

- name: stopWorkout
  description: End and save the workout that the watch is recording.
  domain: wearables
  category: health_activity
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [end my workout, stop tracking my run, finish and save this exercise,
    could you stop recording the ride, wrap up the training session, I'm done exercising]

# --- system_connectivity ---

- name: findPairedPhone
  description: Ring the phone that is paired with the watch.
  domain: wearables
  category: system_connectivity
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [find my phone, ping my phone, where's my mobile, could you make my phone ring,
    play a sound on my cell phone, I can't find my phone anywhere]

- name: installApp
  description: Download and install an app on the watch.
  domain: wearables
  category: system_connectivity
  risk: medium
  parameters:
    type: object
    properties:
      appName: {type: string, description: Name of the app.}
    required: [appName]
    additionalProperties: false
  examples: [install Strava, download Spotify on my watch, add a weather app,
    could you get the calculator app for my watch, put a meditation app on my watch,
    I need a compass app]

- name: setAlarm
  description: Set an alarm on the watch for a time of day.
  domain: wearables
  category: system_connectivity
  risk: medium
  parameters:
    type: object
    properties:
      time: {type: string, pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$",
        description: "Time of the alarm, as 24-hour HH:MM, such as 06:30."}
      label: {type: [string, "null"], default: Wake Up,
        description: Name shown when the alarm rings.}
      repeat: {type: [array, "null"],
        items: {type: string, enum: [Daily, Weekdays, Weekends, Once]}, default: null,
        description: Days on which the alarm repeats.}
    required: [time]
    additionalProperties: false
  examples: [set an alarm for 7 am, wake me at six fifteen, "alarm at 5:45 on weekdays",
    could you set a daily alarm for 9 pm called medicine, wake me up at eight on weekends,
    I have to be up by five tomorrow]
