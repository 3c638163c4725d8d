# What the simulated devices hold, and what each bundled tool does to that: see docs/reference/app.md.
# The starting values are invented.

# Seats, rooms and doors, each with its other names. `All` stands for every one.
parts:
  seats: {Driver: [], Passenger: [], Rear_Left: [], Rear_Right: []}
  tires: {Front_Left: [], Front_Right: [], Rear_Left: [], Rear_Right: []}
  screens: {Front: [], Rear: []}
  roads: {Tolls: [], Highways: [], Ferries: []}
  doors: {Front: [lock_1], Back: [rear]}
  rooms: {Living_Room: [], Kitchen: [], Hallway: [], Bedroom: [], Bathroom: [], Office: []}
  lights:
    Living_Room: [Downstairs, light_1, living, lounge]
    Kitchen: [Downstairs]
    Hallway: [Downstairs, hall]
    Bedroom: [Upstairs, bedside]
    Bathroom: [Upstairs]
    Office: [Upstairs, desk, study]
    Outdoor: [porch, garden, outside]

settings:
  car.temperature: {label: "{} temperature", start: 22, unit: " °C", parts: seats,
    group_label: All seats}
  car.window: {label: "{} window", start: 0, unit: "% open", words: {0: closed, 100: open},
    parts: seats, group_label: All windows}
  car.seat_heat: {label: "{} seat heating", start: 0, unit: " of 3", words: {0: "off"},
    parts: seats, group_label: All seat heaters}
  car.seat_cool: {label: "{} seat cooling", start: 0, unit: " of 3", words: {0: "off"},
    parts: seats, group_label: All seat coolers}
  car.seat_massage: {label: "{} seat massage", start: 0, unit: " of 3", words: {0: "off"},
    parts: seats, group_label: All seat massages}
  car.tire: {label: "{} tyre", start: 2.9, unit: " bar", parts: tires, group_label: All tyres}
  car.defrost: {label: "{} defroster", start: false, parts: screens, group_label: Both defrosters}
  car.avoid: {label: "{}", start: false, words: {"on": avoided, "off": allowed}, is_plural: true,
    parts: roads, group_label: "Tolls, highways and ferries"}
  car.fan: {label: Fan, start: 2, unit: " of 10"}
  car.climate: {label: Climate, start: Auto, words: {Cool: cooling, Heat: heating, Auto: automatic}}
  car.airflow: {label: Airflow, start: Both,
    words: {Face: to the face, Feet: to the feet, Both: to face and feet}}
  car.recirculation: {label: Recirculation, start: false}
  car.hepa: {label: HEPA filter, start: false}
  car.wheel_heat: {label: Wheel heating, start: false}
  car.lock: {label: Doors, start: Unlocked, is_plural: true}
  car.child_lock: {label: Child lock, start: false}
  car.trunk: {label: Trunk, start: Closed}
  car.frunk: {label: Front trunk, start: Closed}
  car.sunroof: {label: Sunroof, start: Closed}
  car.mirrors: {label: Mirrors, start: Unfolded, is_plural: true}
  car.wipers: {label: Wipers, start: "Off", is_plural: true, words: {Auto: automatic}}
  car.headlights: {label: Headlights, start: "Off", is_plural: true,
    words: {Auto: automatic, High_Beam: on high beam}}
  car.ambient: {label: Cabin light, start: "", is_colour: true, words: {"": "off"}}
  car.power: {label: Car, start: true}
  car.battery: {label: Battery, start: 64, unit: "%"}
  car.range: {label: Range, start: 310, unit: " km"}
  car.charging: {label: Charging, start: false}
  car.charge_port: {label: Charge port, start: Closed}
  car.charge_limit: {label: Charge limit, start: 90, unit: "%"}
  car.charge_current: {label: Charging current, start: 32, unit: " A"}
  car.charge_time: {label: Charging start, start: "", is_text: true, words: {"": not set}}
  car.battery_warming: {label: Battery warming, start: false}
  car.drive_mode: {label: Drive mode, start: Normal}
  car.regeneration: {label: Regenerative braking, start: Standard}
  car.suspension: {label: Ride height, start: Standard}
  car.cruise: {label: Cruise control, start: false}
  car.cruise_speed: {label: Cruise speed, start: 100, unit: " km/h"}
  car.limiter: {label: Speed limiter, start: "Off"}
  car.speed_limit: {label: Speed limit, start: 130, unit: " km/h"}
  car.following: {label: Following distance, start: Medium}
  car.lane_assist: {label: Lane assist, start: false}
  car.media: {label: Media, start: Radio, is_text: true}
  car.playback: {label: Stereo, start: Stop, words: &playback {Play: playing, Pause: paused,
    Stop: stopped}}
  car.volume: {label: Volume, start: 30, unit: "%", words: {0: muted}, limits: [0, 100]}
  car.phone: {label: Phone call, start: "", is_text: true, words: {"": none}}
  car.destination: {label: Destination, start: "", is_text: true, words: {"": not set}}
  car.stop: {label: Next stop, start: "", is_text: true, words: {"": not set}}
  car.search: {label: Map search, start: "", words: {"": none}}
  car.guidance: {label: Voice guidance, start: true}
  car.sentry: {label: Sentry mode, start: false}
  car.valet: {label: Valet mode, start: false}
  car.camping: {label: Camping mode, start: false}
  car.pet: {label: Pet mode, start: false}
  car.wash: {label: Car wash mode, start: false}
  car.overheat: {label: Overheat protection, start: false}
  car.gear: {label: Gear, start: Park}
  car.odometer: {label: Odometer, start: 18240, unit: " km"}
  car.outside: {label: Outside temperature, start: 12, unit: " °C"}

  home.light: {label: "{} light", start: "Off", starts: {Hallway: "On"}, parts: lights,
    group_label: All lights}
  home.brightness: {label: "{} brightness", start: 100, unit: "%", parts: lights,
    group_label: All lights}
  home.colour: {label: "{} light colour", start: "", is_colour: true, words: {"": warm white},
    parts: lights, group_label: All light colours}
  home.blinds: {label: "{} blinds", start: 100, unit: "% open", words: {0: closed, 100: open},
    is_plural: true, parts: rooms, group_label: All blinds}
  home.lock: {label: "{} door", start: Unlocked, parts: doors, group_label: Both doors}
  home.thermostat: {label: Thermostat, start: 68, unit: " °F"}
  home.climate: {label: Home climate, start: Auto,
    words: {Cool: cooling, Heat: heating, Auto: automatic}}
  home.security: {label: Alarm system, start: Disarmed,
    words: {Armed_Away: armed (away), Armed_Home: armed (home), Armed_Night: armed (night)}}
  home.garage: {label: Garage door, start: Closed}
  home.sprinklers: {label: Sprinklers, start: false, is_plural: true}
  home.vacuum: {label: Vacuum, start: Docked}
  home.fan: {label: Fan, start: "Off", words: {Auto: automatic}}
  home.fan_speed: {label: Fan speed, start: 3, unit: " of 10"}
  home.humidifier: {label: Humidifier, start: "Off"}
  home.humidity: {label: Target humidity, start: 45, unit: "%"}
  home.energy_saving: {label: Energy saving, start: false}
  home.timer: {label: Timer, start: "", is_text: true, words: {"": not set}}
  home.scene: {label: Scene, start: "", is_text: true, words: {"": none}}
  home.media: {label: Media, start: Radio, is_text: true}
  home.playback: {label: Speaker, start: Stop, words: *playback}
  home.volume: {label: Volume, start: 30, unit: "%", words: {0: muted}}
  home.tv: {label: TV, start: "", is_text: true, words: {"": "off"}}

  watch.alarm: {label: Alarm, start: "", is_text: true, words: {"": not set}}
  watch.alarm_label: {label: Alarm name, start: "", is_text: true, words: {"": none}}
  watch.alarm_days: {label: Alarm repeats, start: "", is_text: true, words: {"": never}}
  watch.workout: {label: Workout, start: "", words: {"": none}}
  watch.quiet: {label: Do not disturb, start: false}
  watch.always_on: {label: Always-on display, start: false}
  watch.haptics: {label: Vibration, start: Medium}
  watch.app: {label: Newest app, start: "", is_text: true, words: {"": none}}
  watch.battery: {label: Watch battery, start: 78, unit: "%"}
  watch.heart_rate: {label: Heart rate, start: 68, unit: " bpm"}
  watch.oxygen: {label: Blood oxygen, start: 98, unit: "%"}
  watch.steps: {label: Step count, start: 6420}
  watch.sleep: {label: Last night's sleep, start: 7.5, unit: " hours"}

# A tool has one step or a list of them. `$name` is an argument of the call.
tools:
  # --- car ---
  setZoneTemperature: {set: {car.temperature.$zone: $temperature}}
  setFanSpeed: {set: {car.fan: $level}}
  setHvacMode: {set: {car.climate: $mode}}
  setAirflowDirection: {set: {car.airflow: $direction}}
  setAirRecirculation: {set: {car.recirculation: $enabled}}
  setAirQualityMode: {set: {car.hepa: $hepa}}
  setSteeringWheelHeat: {set: {car.wheel_heat: $enabled}}
  setDefrost: {set: {car.defrost.$window: $enabled}}
  setSeatComfort:
    - {when: {feature: Heat}, set: {car.seat_heat.$seat: $level}}
    - {when: {feature: Cool}, set: {car.seat_cool.$seat: $level}}
    - {when: {feature: Massage}, set: {car.seat_massage.$seat: $level}}
  setWindowPosition:
    - {when: {state: Open}, set: {car.window.$window: 100}}
    - {when: {state: Open}, set: {car.window.$window: $percent}}
    - {when: {state: Closed}, set: {car.window.$window: 0}}
  ventWindows: {set: {car.window: 10}}
  setSunroof: {set: {car.sunroof: $state}}
  setTrunkState: {set: {car.trunk: $state}}
  openFrontTrunk: {set: {car.frunk: Open}}
  setLockState: {set: {car.lock: $state}}
  setChildLock: {set: {car.child_lock: $enabled}}
  setMirrorFold: {set: {car.mirrors: $state}}
  setWipers: {set: {car.wipers: $mode}}
  setHeadlights: {set: {car.headlights: $mode}}
  setAmbientLighting: {set: {car.ambient: $color}}
  setVehiclePower: {set: {car.power: $enabled}}
  honkHorn: {say: The horn sounds.}
  startCharging: {set: {car.charging: true, car.charge_port: Open}, say: The car is charging.}
  stopCharging: {set: {car.charging: false}}
  setChargePort:
    - {set: {car.charge_port: $state}}
    - {when: {state: Closed}, set: {car.charging: false}}
  setChargeLimit: {set: {car.charge_limit: $percent}}
  setChargingAmperage: {set: {car.charge_current: $amps}}
  scheduleCharging: {set: {car.charge_time: $time}, say: Charging will start at $time.}
  setBatteryPreconditioning: {set: {car.battery_warming: $enabled}}
  setDrivingMode: {set: {car.drive_mode: $mode}}
  setRegenerativeBraking: {set: {car.regeneration: $level}}
  setSuspensionHeight: {set: {car.suspension: $height}}
  setCruiseControl: {set: {car.cruise: $enabled, car.cruise_speed: $speed}}
  setSpeedLimitMode: {set: {car.limiter: $mode, car.speed_limit: $limit}}
  setFollowingDistance: {set: {car.following: $distance}}
  setLaneAssist: {set: {car.lane_assist: $enabled}}
  playMedia:
    - {set: {car.media: $source, car.playback: Play}, say: $source is playing.}
    - {set: {car.media: $query}, say: Playing $query.}
  controlPlayback:
    - {when: {action: Play}, set: {car.playback: Play}}
    - {when: {action: Pause}, set: {car.playback: Pause}}
    - {when: {action: Stop}, set: {car.playback: Stop}}
    - {when: {action: Next}, set: {car.playback: Play}, say: Playing the next track.}
    - {when: {action: Previous}, set: {car.playback: Play}, say: Playing the previous track.}
  setAudioVolume: {set: {car.volume: $level}}
  adjustVolume:
    - {when: {direction: Up}, add: {car.volume: $amount}}
    - {when: {direction: Down}, subtract: {car.volume: $amount}}
  makePhoneCall: {set: {car.phone: $contact}, say: Calling $contact.}
  sendTextMessage: {say: "Message to $contact: “$message”"}
  startNavigation: {set: {car.destination: $destination, car.stop: ""},
    say: Navigating to $destination.}
  cancelNavigation: {set: {car.destination: "", car.stop: ""}, say: Navigation is off.}
  addRouteStop: {set: {car.stop: $place}}
  searchPOI: {set: {car.search: $category}, say: "Searching nearby: $category."}
  setRouteAvoidance: {set: {car.avoid.$avoid: $enabled}}
  setVoiceGuidance: {set: {car.guidance: $enabled}}
  setSentryMode: {set: {car.sentry: $enabled}}
  setValetMode: {set: {car.valet: $enabled}}
  setCampingMode: {set: {car.camping: $enabled}}
  setPetComfortMode:
    - {set: {car.pet: $enabled}}
    - {when: {enabled: true}, set: {car.temperature: $targetTemp}}
  setCarWashMode: {set: {car.wash: $enabled}}
  setCabinOverheatProtection: {set: {car.overheat: $enabled}}
  getChargingStatus: {read: [car.charging, car.battery, car.charge_limit]}
  getRemainingRange: {read: [car.range]}
  getBatteryStatus: {read: [car.battery]}
  getTirePressure: {read: [car.tire.$tire]}
  getRouteStatus: {read: [car.destination]}
  getSentryStatus: {read: [car.sentry]}
  getGearSelection: {read: [car.gear]}
  getLockStatus: {read: [car.lock]}
  getCabinTemperature: {read: [car.temperature, car.outside]}
  getOdometer: {read: [car.odometer]}
  getOpenDoors: {read: [car.window, car.trunk, car.frunk]}

  # --- home ---
  setLightState: {set: {home.light.$device: $state}}
  setGroupLightState: {set: {home.light.$group: $state}}
  setLighting: {set: {home.light.$deviceId: $state, home.brightness.$deviceId: $level,
    home.colour.$deviceId: $color}}
  setBrightness: {set: {home.brightness.$deviceId: $level, home.light.$deviceId: "On"}}
  rampBrightness: {set: {home.brightness.$deviceId: $targetLevel, home.light.$deviceId: "On"}}
  setColor: {set: {home.colour.$deviceId: $color, home.light.$deviceId: "On"}}
  setBlinds:
    - {when: {state: Open}, set: {home.blinds.$room: 100}}
    - {when: {state: Open}, set: {home.blinds.$room: $percent}}
    - {when: {state: Closed}, set: {home.blinds.$room: 0}}
  setTargetTemperature: {set: {home.thermostat: $temperature}}
  setThermostatMode: {set: {home.climate: $mode}}
  setLockState_home: {set: {home.lock.$deviceId: $state}}
  setGarageDoor: {set: {home.garage: $state}}
  setSecurityMode: {set: {home.security: $mode}}
  armSecuritySystem:
    - {when: {mode: Away}, set: {home.security: Armed_Away}}
    - {when: {mode: Stay}, set: {home.security: Armed_Home}}
  setSprinklers: {set: {home.sprinklers: $enabled}}
  startCleaning: {set: {home.vacuum: Cleaning}}
  stopCleaning: {set: {home.vacuum: Docked}}
  setFanMode: {set: {home.fan: $mode, home.fan_speed: $speed}}
  setHumidifierState: {set: {home.humidifier: $state, home.humidity: $targetHumidity}}
  setEnergySavingMode: {set: {home.energy_saving: $enabled}}
  setTimer: {set: {home.timer: $duration}, say: Timer set for $duration.}
  activateScene: {set: {home.scene: $scene}}
  playSpeakerAudio: {set: {home.playback: Play, home.media: $query}, say: Playing $query.}
  controlPlayback_home:
    - {when: {action: Play}, set: {home.playback: Play}}
    - {when: {action: Pause}, set: {home.playback: Pause}}
    - {when: {action: Stop}, set: {home.playback: Stop}}
    - {when: {action: Next}, set: {home.playback: Play}, say: Playing the next track.}
    - {when: {action: Previous}, set: {home.playback: Play}, say: Playing the previous track.}
  setVolume: {set: {home.volume: $level}}
  castContent: {set: {home.tv: $content}, say: Showing $content on the TV.}
  getLightState: {read: [home.light.$deviceId, home.brightness.$deviceId]}
  getLockState: {read: [home.lock.$deviceId]}
  getThermostatStatus: {read: [home.thermostat, home.climate]}

  # --- watch ---
  setAlarm:
    - {set: {watch.alarm: $time, watch.alarm_label: $label, watch.alarm_days: ""}}
    - {set: {watch.alarm_days: $repeat}, say: Alarm set for $time.}
  startWorkout: {set: {watch.workout: $activity}, say: "Workout started: $activity."}
  stopWorkout: {set: {watch.workout: ""}, say: No workout is running now.}
  setDoNotDisturb: {set: {watch.quiet: $enabled}}
  setAlwaysOnDisplay: {set: {watch.always_on: $enabled}}
  setHapticStrength: {set: {watch.haptics: $level}}
  installApp: {set: {watch.app: $appName}, say: Installing $appName.}
  findPairedPhone: {say: Your phone is ringing.}
  getBatteryLevel: {read: [watch.battery]}
  getBiometricData:
    - {when: {metric: Heart_Rate}, read: [watch.heart_rate]}
    - {when: {metric: Blood_Oxygen}, read: [watch.oxygen]}
  getActivitySummary: {when: {period: Today}, read: [watch.steps]}
  getSleepSummary: {when: {period: Last_Night}, read: [watch.sleep]}
