# Car tools. Our own writing after Audio2Tool's published taxonomy and the tool names and
# arguments that are public. This is not the official tools_registry.csv.
# Systems read the examples, so never put a test sentence among them.

# --- body_control ---

- name: openFrontTrunk
  description: Release the lid of the car's front luggage compartment, the frunk.
  domain: smart_car
  category: body_control
  risk: high
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [unlatch the frunk, open the front trunk, could you unlatch the front boot,
    release the hood, lift the bonnet please, I need to get my bag out of the frunk]

- name: setTrunkState
  description: Open or close the car's rear trunk.
  domain: smart_car
  category: body_control
  risk: high
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Open, Closed],
        description: Whether the rear trunk ends up open or closed.}
    required: [state]
    additionalProperties: false
  examples: [pop the boot, close the trunk, could you lift the tailgate, shut the boot please,
    open up the rear hatch, lower the liftgate, get the trunk open for me,
    I need to load the shopping in the back]

- name: setWindowPosition
  description: Lower or raise one or all of the car's side windows.
  domain: smart_car
  category: body_control
  risk: medium
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Open, Closed],
        description: Open lowers the glass and Closed raises it.}
      window: {type: string, enum: [All, Driver, Passenger, Rear_Left, Rear_Right], default: All,
        description: Which window to move.}
      percent: {type: integer, minimum: 1, maximum: 100,
        description: "How far to open, in percent; fully when left out."}
    required: [state]
    additionalProperties: false
  examples: [roll down the windows, close the passenger window, open my window halfway,
    could you wind the windows up, put the rear left window down, shut all the windows,
    lower the driver window to 30 percent, rain is coming in through the window]

- name: ventWindows
  description: Open all the car's windows by a narrow gap to let stale or hot air out.
  domain: smart_car
  category: body_control
  risk: medium
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [vent the windows, crack the windows, open the windows just a sliver,
    could you air out the car, put the windows in the vent position,
    leave a tiny gap in the windows]

- name: setSunroof
  description: Slide open, tilt or close the car's sunroof.
  domain: smart_car
  category: body_control
  risk: medium
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Open, Closed, Tilted], description: Position of the sunroof.}
    required: [state]
    additionalProperties: false
  examples: [open the sunroof, close the moonroof, tilt the sunroof, could you slide the roof back,
    shut the glass roof please, I'd like the sunroof open]

- name: setMirrorFold
  description: Fold the car's side mirrors in or out.
  domain: smart_car
  category: body_control
  risk: medium
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Folded, Unfolded], description: Position of both side mirrors.}
    required: [state]
    additionalProperties: false
  examples: [fold the mirrors, unfold the side mirrors, tuck the wing mirrors in,
    could you put the mirrors back out, retract the door mirrors,
    this gap is too narrow for the mirrors]

- name: setWipers
  description: Set how fast the car's windshield wipers run, or stop them.
  domain: smart_car
  category: body_control
  risk: medium
  parameters:
    type: object
    properties:
      mode: {type: string, enum: ["Off", Auto, Intermittent, Low, High], default: Auto,
        description: "Wiper speed; Auto follows the rain sensor."}
    additionalProperties: false
  examples: [turn on the wipers, wipers off, put the windscreen wipers on high,
    could you set the wipers to intermittent, slow the wipers to low, stop wiping the windshield,
    I can't see through all this rain]

- name: setGarageOpener
  description: Press the car's built-in remote for a garage or gate that it is near.
  domain: smart_car
  category: body_control
  risk: high
  parameters:
    type: object
    properties:
      target: {type: string, enum: [Garage, Gate], default: Garage,
        description: Which paired opener to signal.}
    additionalProperties: false
  examples: [trigger the garage opener, press the garage remote, use the car's clicker for the gate,
    activate HomeLink, could you hit the gate opener,
    I'm pulling into the driveway so buzz the gate]

# --- charging_energy ---

- name: startCharging
  description: Begin charging the plugged-in car now.
  domain: smart_car
  category: charging_energy
  risk: medium
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [start charging, charge the car now, could you begin the charge, resume charging please,
    top up the car's battery, I've plugged in so go ahead and charge]

- name: stopCharging
  description: End the car's current charge.
  domain: smart_car
  category: charging_energy
  risk: medium
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [stop charging, end the charge now, could you pause the charging,
    cut the power from the charger, cancel this charge please, that's enough charge for today]

- name: setChargingAmperage
  description: Set the electric current that the car draws while it charges.
  domain: smart_car
  category: charging_energy
  risk: medium
  parameters:
    type: object
    properties:
      amps: {type: integer, minimum: 5, maximum: 48, description: Charging current in amperes.}
    required: [amps]
    additionalProperties: false
  examples: [charge at 16 amps, set the charging current to 32, lower the amperage to 12,
    could you draw only 10 amps, raise the charge rate to 40 amps,
    the charger keeps tripping the breaker]

- name: setChargeLimit
  description: Set the battery percentage at which the car stops charging.
  domain: smart_car
  category: charging_energy
  risk: medium
  parameters:
    type: object
    properties:
      percent: {type: integer, minimum: 50, maximum: 100, description: Charge limit in percent.}
    required: [percent]
    additionalProperties: false
  examples: [set the charge limit to 80 percent, only charge up to 70,
    cap the battery at 90 percent, could you raise the charging limit to 100,
    change the maximum charge level, don't let it charge past 85]

- name: setChargePort
  description: Open or close the flap over the car's charging socket.
  domain: smart_car
  category: charging_energy
  risk: low
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Open, Closed], description: Position of the flap.}
    required: [state]
    additionalProperties: false
  examples: [open the charge port, close the charging flap, pop the charging door,
    could you shut the charge port, uncover the charging socket, I need to plug the cable in]

- name: scheduleCharging
  description: Set the time of day at which the car starts to charge.
  domain: smart_car
  category: charging_energy
  risk: medium
  parameters:
    type: object
    properties:
      time: {type: string, pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$",
        description: "Start time, as 24-hour HH:MM, such as 06:30."}
    required: [time]
    additionalProperties: false
  examples: [schedule charging for 11 pm, start the charge at midnight,
    charge the car at two in the morning, "could you delay charging until 10:30 tonight",
    set a charging schedule, wait for the off-peak rate at 1 am to charge]

- name: setBatteryPreconditioning
  description: Warm the car's battery so that it can charge faster, or stop doing so.
  domain: smart_car
  category: charging_energy
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns battery warming on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [precondition the battery, warm up the battery pack,
    get the battery ready for fast charging, turn off battery preconditioning,
    could you preheat the battery, stop heating the battery]

- name: getChargingStatus
  description: Report whether the car is charging, how fast, and how long is left.
  domain: smart_car
  category: charging_energy
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [is the car charging, how long until it's fully charged, what's the charging speed,
    is the cable plugged in, when will the charge finish, check how the charging is going]

- name: getRemainingRange
  description: Report how far the car can drive on the charge it has.
  domain: smart_car
  category: charging_energy
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [how much range do I have, how far can I drive, how many miles are left in the battery,
    tell me the remaining range, can I get there without charging, how many kilometres until empty,
    I'm worried we'll run out of charge]

- name: getTripEfficiency
  description: Report how much energy the car has used for the distance driven.
  domain: smart_car
  category: charging_energy
  risk: low
  parameters:
    type: object
    properties:
      period: {type: string, enum: [Trip, Today, Week, Month], default: Trip,
        description: The driving to report on.}
    additionalProperties: false
  examples: [how efficient was this trip, what's my consumption per mile,
    show the energy used on this drive, how many kilowatt hours did the car use today,
    check my driving efficiency this week, am I driving economically]

# --- climate_environment ---

- name: setZoneTemperature
  description: Set the temperature for one seating zone of the car.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      zone: {type: string, enum: [Driver, Passenger, Rear_Left, Rear_Right], default: Driver,
        description: Seating zone to heat or cool.}
      temperature: {type: number, minimum: 15.0, maximum: 30.0, default: 20.0,
        description: Target temperature in degrees Celsius.}
    additionalProperties: false
  examples: [set the passenger temperature to 23, I'd like 18 degrees on my side,
    change the cabin temperature to 22.5, rear left at 24 degrees please,
    could you put the driver zone on 17, turn the temperature in the car down to 16,
    warm the rear right up to 25, I'm freezing in this car]

- name: setFanSpeed
  description: Set how hard the car's ventilation fan blows.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      level: {type: integer, minimum: 1, maximum: 10, default: 5,
        description: "Fan level, from 1 (gentlest) to 10 (strongest)."}
    additionalProperties: false
  examples: [set the fan speed to 7, fan on level two, turn the blower up to eight,
    could you lower the fan to 1, put the car's fan on maximum, more air from the vents please,
    the blower is too noisy]

- name: setSteeringWheelHeat
  description: Turn the car's heated steering wheel on or off.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, default: false,
        description: True turns the wheel heating on and false turns it off.}
    additionalProperties: false
  examples: [heat the steering wheel, turn on the wheel warmer,
    switch off the heated steering wheel, could you warm up the wheel, steering wheel heating off,
    my hands are freezing, the wheel is too hot to hold]

- name: setCampingMode
  description: Keep the parked car's air and power running for people who stay in it overnight.
  domain: smart_car
  category: climate_environment
  risk: medium
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns camping mode on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on camping mode, start camp mode, exit camping mode,
    could you switch camp mode off, keep the air running while we camp,
    we're sleeping in the car tonight]

- name: setPetComfortMode
  description: Hold the parked car at a safe temperature for an animal left inside.
  domain: smart_car
  category: climate_environment
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns pet mode on and false turns it off.}
      targetTemp: {type: number, minimum: 15.0, maximum: 28.0, default: 22.0,
        description: "Cabin temperature to hold, in degrees Celsius."}
    required: [enabled]
    additionalProperties: false
  examples: [turn on pet mode, start dog mode at 20 degrees, switch off pet comfort mode,
    could you keep the car cool for my dog, disable dog mode,
    keep it at 23 for the cat while I'm gone, I'm leaving the puppy in the car for a few minutes]

- name: setAirQualityMode
  description: Turn the HEPA filtering of the car's cabin air on or off.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      hepa: {type: boolean, description: True turns HEPA filtering on and false turns it off.}
    required: [hepa]
    additionalProperties: false
  examples: [turn on the HEPA filter, purify the cabin air, switch off HEPA filtration,
    could you filter the pollen out of the car, stop the cabin air purification,
    enable bioweapon defense mode, we're driving through thick smoke]

- name: setSeatComfort
  description: Set the heating, cooling or massage of a seat in the car.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      seat: {type: string, enum: [Driver, Passenger, Rear_Left, Rear_Right], default: Driver,
        description: Which seat.}
      feature: {type: string, enum: [Heat, Cool, Massage], default: Heat,
        description: What the seat should do.}
      level: {type: integer, minimum: 0, maximum: 3, default: 2,
        description: "Strength, from 0 (off) to 3 (highest)."}
    additionalProperties: false
  examples: [turn on my seat heater, give the passenger seat warmer a setting of 2, switch off the seat warmer,
    could you cool my seat, start the seat massage, rear left seat heating to one,
    ventilate the driver seat, this seat is ice cold]

- name: setHvacMode
  description: Switch the car's climate system to cooling, heating, automatic or off.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      mode: {type: string, enum: [Auto, Cool, Heat, "Off"],
        description: "Operating mode; Cool is air conditioning."}
    required: [mode]
    additionalProperties: false
  examples: [turn on the AC, switch off the air conditioning, put the car's heater on,
    set climate control to auto, could you get the aircon cooling,
    shut off the car's climate system, change the HVAC to heat mode]

- name: setDefrost
  description: Clear ice or mist from the car's windshield or rear window.
  domain: smart_car
  category: climate_environment
  risk: medium
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns defrosting on and false turns it off.}
      window: {type: string, enum: [All, Front, Rear], default: All,
        description: Which glass to clear.}
    required: [enabled]
    additionalProperties: false
  examples: [defrost the windshield, turn on the rear defogger, switch the defroster off,
    could you demist the windscreen, de-ice the front glass, stop defrosting the back window,
    the windows are fogging up]

- name: setAirRecirculation
  description: Choose between recirculated and outside air in the car.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns recirculation on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [recirculate the air, turn off recirculation, stop taking in outside air,
    could you switch on air recirculation, disable recirc and use outside air,
    that truck's exhaust stinks]

- name: setAirflowDirection
  description: Aim the air from the car's vents at the face, the feet or both.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      direction: {type: string, enum: [Face, Feet, Both], description: Where the air goes.}
    required: [direction]
    additionalProperties: false
  examples: [blow the air at my feet, point the vents at my face, send air to the footwell,
    could you aim the airflow at both face and feet, change the vent direction,
    the air is blowing right in my eyes]

- name: scheduleCabinPreconditioning
  description: Have the car's cabin heated or cooled by a departure time.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      time: {type: string, pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$",
        description: "Departure time, as 24-hour HH:MM, such as 06:30."}
    required: [time]
    additionalProperties: false
  examples: ["have the car warm by 7:30", precondition the cabin for 8 am,
    cool the car before I leave at five pm, "could you preheat the car for 6:45",
    set my departure time to nine, I drive off at seven and want the cabin ready]

- name: setCabinOverheatProtection
  description: Let the empty, parked car cool itself when the sun makes it too hot.
  domain: smart_car
  category: climate_environment
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean,
        description: True turns overheat protection on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on cabin overheat protection, disable overheat protection,
    don't let the car bake while it's parked, could you enable the cabin heat guard,
    switch overheat protection off, the car will be sitting in the sun all day]

# --- core_control ---

- name: setLockState
  description: Lock or unlock the car's doors.
  domain: smart_car
  category: core_control
  risk: high
  parameters:
    type: object
    properties:
      state: {type: string, enum: [Locked, Unlocked],
        description: Whether the doors end up locked or unlocked.}
    required: [state]
    additionalProperties: false
  examples: [lock the car, unlock the car, lock all the doors, could you unlock the doors,
    central locking on please, secure the vehicle, let my passenger into the car,
    I forgot to lock the car]

- name: setVehiclePower
  description: Start the car or shut it down.
  domain: smart_car
  category: core_control
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns the car on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [start the car, turn off the engine, power up the vehicle, could you shut the car down,
    switch on the ignition, remote start please]

- name: honkHorn
  description: Sound the car's horn briefly.
  domain: smart_car
  category: core_control
  risk: medium
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [honk the horn, beep the horn, give them a toot, could you make the car honk,
    sound the horn please, give a quick honk]

- name: setHeadlights
  description: Switch the car's headlights on, off, to automatic or to high beam.
  domain: smart_car
  category: core_control
  risk: high
  parameters:
    type: object
    properties:
      mode: {type: string, enum: ["On", "Off", Auto, High_Beam],
        description: "Headlight setting; On is low beam."}
    required: [mode]
    additionalProperties: false
  examples: [turn on the headlights, headlamps off, switch to high beam,
    could you put the headlights on auto, put the full beams on, kill the headlights,
    it's too dark to see the road]

# --- diagnostics ---

- name: getTirePressure
  description: Report the air pressure in the car's tyres.
  domain: smart_car
  category: diagnostics
  risk: low
  parameters:
    type: object
    properties:
      tire: {type: string, enum: [All, Front_Left, Front_Right, Rear_Left, Rear_Right],
        default: All, description: Which tyre to read.}
    additionalProperties: false
  examples: [check the tire pressure, are my tyres low, what's the pressure in the front left tyre,
    how many PSI are in the rear right tire, do the tires need air, I think I have a flat]

- name: getVehicleAlerts
  description: List and explain the warnings that the car is showing.
  domain: smart_car
  category: diagnostics
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [what does that warning light mean, are there any alerts on the car,
    read me the fault codes, why is the check engine light on,
    could you explain this dashboard symbol, something is flashing on the dash]

- name: getBatteryHealth
  description: Report how much of its original capacity the car's battery still has.
  domain: smart_car
  category: diagnostics
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [how healthy is the car's battery, check the battery degradation,
    how much capacity has the pack lost, what's the battery's state of health,
    is the battery wearing out, the car doesn't hold a charge like it used to]

- name: runVehicleDiagnostics
  description: Run a self-test of the car's systems to look for faults.
  domain: smart_car
  category: diagnostics
  risk: low
  parameters:
    type: object
    properties:
      system: {type: string, enum: [All, Brakes, Motor, Steering, Sensors], default: All,
        description: Which system to test.}
    additionalProperties: false
  examples: [run a diagnostic on the car, do a full vehicle check, test the brakes for faults,
    could you scan the motor for problems, start the car's self-test,
    the car is making a strange noise]

- name: getFluidLevels
  description: Report the levels of the car's washer fluid, coolant and brake fluid.
  domain: smart_car
  category: diagnostics
  risk: low
  parameters:
    type: object
    properties:
      fluid: {type: string, enum: [All, Washer, Coolant, Brake], default: All,
        description: Which fluid to read.}
    additionalProperties: false
  examples: [check the fluid levels, how much washer fluid is left, is the coolant low,
    do I need more brake fluid, could you check the screenwash,
    nothing sprays when I wash the windshield]

# --- driving_dynamics ---

- name: setRegenerativeBraking
  description: Set how strongly the car slows and recovers energy when the accelerator is released.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      level: {type: string, enum: [Low, Standard, High],
        description: Strength of regenerative braking.}
    required: [level]
    additionalProperties: false
  examples: [set regen to low, use standard regenerative braking, turn the regen up to high,
    could you reduce the regenerative braking, I want one-pedal driving,
    the car slows too sharply when I lift off]

- name: setDrivingMode
  description: Choose the car's drive mode, which changes its acceleration and handling.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      mode: {type: string, enum: [Normal, Eco, Comfort, Sport, Snow], description: Drive mode.}
    required: [mode]
    additionalProperties: false
  examples: [switch to sport mode, put the car in eco, use the comfort drive mode,
    could you select snow mode, back to normal driving mode, I want quicker acceleration,
    the road is really slippery]

- name: setSpeedLimitMode
  description: Turn the limiter that caps the car's top speed on or off.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      mode: {type: string, enum: ["On", "Off"], description: Whether the limiter is active.}
      limit: {type: integer, minimum: 30, maximum: 200,
        description: "Top speed in km/h; the last one used when left out."}
    required: [mode]
    additionalProperties: false
  examples: [turn on speed limit mode, disable the speed limiter, cap the top speed at 100,
    could you restrict how fast the car can go, switch the speed cap off,
    don't let the car go over 80]

- name: setCruiseControl
  description: Have the car hold a steady speed, or cancel that.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns cruise control on and false turns it off.}
      speed: {type: integer, minimum: 30, maximum: 160,
        description: "Speed in km/h; the current speed when left out."}
    required: [enabled]
    additionalProperties: false
  examples: [turn on cruise control, set the cruise to 110, cancel cruise control,
    could you hold this speed, cruise at 90 please, switch the cruise off]

- name: setFollowingDistance
  description: Set the gap that the car's cruise control keeps to the vehicle ahead.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      distance: {type: string, enum: [Short, Medium, Long], description: Gap to the vehicle ahead.}
    required: [distance]
    additionalProperties: false
  examples: [set the following distance to long, keep a short gap to the car ahead,
    medium following distance please, could you leave more room in front, follow a bit closer,
    we're too close to the car in front]

- name: setLaneAssist
  description: Turn the car's lane-keeping help on or off.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns lane keeping on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on lane assist, disable lane keeping, help me stay in my lane,
    could you switch off lane departure correction, enable lane centering,
    the steering keeps tugging me away from the lines]

- name: setSuspensionHeight
  description: Raise or lower the car's ride height.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      height: {type: string, enum: [Low, Standard, High], description: Ride height.}
    required: [height]
    additionalProperties: false
  examples: [raise the suspension, lower the ride height, set the suspension to standard,
    could you lift the car for this speed bump, put the air suspension on low,
    I need more ground clearance]

- name: startAutoPark
  description: Have the car steer itself into a parking space beside it.
  domain: smart_car
  category: driving_dynamics
  risk: high
  parameters:
    type: object
    properties:
      style: {type: string, enum: [Auto, Parallel, Perpendicular], default: Auto,
        description: "Kind of space; Auto detects it."}
    additionalProperties: false
  examples: [park the car for me, start auto park, parallel park here,
    could you back into this space, use park assist, take over and get us into that spot]

# --- fine_grained ---

- name: setMirrorAngle
  description: Turn the glass of the car's side mirror to the left or the right.
  domain: smart_car
  category: fine_grained
  risk: medium
  parameters:
    type: object
    properties:
      x: {type: integer, minimum: -10, maximum: 10,
        description: "Horizontal angle, from -10 (far left) to 10 (far right)."}
    required: [x]
    additionalProperties: false
  examples: [set the mirror angle to 4, angle the side mirror to minus three,
    tilt the wing mirror outward, could you turn the mirror a little to the left,
    centre the mirror at zero, I can't see my blind spot in the mirror]

# --- maintenance ---

- name: calibrateCameras
  description: Recalibrate the cameras that the car's driver assistance uses.
  domain: smart_car
  category: maintenance
  risk: medium
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [calibrate the cameras, recalibrate the autopilot cameras, reset the camera calibration,
    could you realign the driving cameras, start camera calibration please,
    the cameras have been off since the new windshield]

- name: scheduleService
  description: Book a workshop appointment for the car.
  domain: smart_car
  category: maintenance
  risk: medium
  parameters:
    type: object
    properties:
      service: {type: string, enum: [Routine, Tires, Brakes, Inspection, Repair], default: Routine,
        description: Kind of work.}
      day: {type: string,
        description: "Preferred day, such as Friday; the earliest free one when left out."}
    additionalProperties: false
  examples: [book a service, schedule a tire rotation, make an appointment with the mechanic,
    could you book an inspection for Friday, get the car in for a repair next week,
    the car needs to go to the workshop]

- name: getServiceDue
  description: Report when the car next needs maintenance.
  domain: smart_car
  category: maintenance
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [when is the next service due, does the car need maintenance soon,
    how many miles until the next service, when was the car last serviced,
    show me the maintenance schedule, am I overdue for an inspection]

- name: installVehicleUpdate
  description: Install the pending software update on the car.
  domain: smart_car
  category: maintenance
  risk: medium
  parameters:
    type: object
    properties:
      time: {type: string, pattern: "^([01][0-9]|2[0-3]):[0-5][0-9]$",
        description: "Start time if not now, as 24-hour HH:MM, such as 06:30."}
    additionalProperties: false
  examples: [update the car's software, install the vehicle update,
    run the over-the-air update at 2 am, could you get the car on the latest version,
    start the car update now, go ahead with the new car software]

- name: setCarWashMode
  description: Seal the car and hold its wipers still for a car wash.
  domain: smart_car
  category: maintenance
  risk: medium
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns car wash mode on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on car wash mode, exit car wash mode, get the car ready to be washed,
    could you enable wash mode, switch wash mode off, we're about to go through the car wash]

- name: requestRoadsideAssistance
  description: Send a breakdown service to where the car is.
  domain: smart_car
  category: maintenance
  risk: high
  parameters:
    type: object
    properties:
      problem: {type: string, description: "What is wrong, in a few words."}
    additionalProperties: false
  examples: [call roadside assistance, send a tow truck, get someone out to change the tire,
    could you contact the breakdown service, request roadside help,
    the car has broken down and I'm stranded]

# --- media_cabin ---

- name: playMedia
  description: Play a song, artist, playlist, podcast or radio station in the car.
  domain: smart_car
  category: media_cabin
  risk: low
  parameters:
    type: object
    properties:
      query: {type: string, description: "What to play, such as a title, artist, genre or station."}
      source: {type: string, enum: [Music, Radio, Podcast, Audiobook], default: Music,
        description: Kind of audio.}
    additionalProperties: false
  examples: [play some jazz, put on my road trip playlist, play the Beatles on the car stereo,
    tune the radio to 101.5, could you find a history podcast, I want to listen to my audiobook,
    put some music on for the drive]

- name: controlPlayback
  description: Pause, resume, stop or skip what the car's stereo is playing.
  domain: smart_car
  category: media_cabin
  risk: low
  parameters:
    type: object
    properties:
      action: {type: string, enum: [Play, Pause, Stop, Next, Previous],
        description: "What to do; Play resumes."}
    required: [action]
    additionalProperties: false
  examples: [pause the music, skip this song, next track, replay the last track,
    could you resume playback, stop the car stereo, I'm sick of this song]

- name: setAudioVolume
  description: Set the car's stereo to an exact volume, or mute it.
  domain: smart_car
  category: media_cabin
  risk: low
  parameters:
    type: object
    properties:
      level: {type: integer, minimum: 0, maximum: 100,
        description: "Volume in percent; 0 is muted."}
    required: [level]
    additionalProperties: false
  examples: [set the volume to 30, volume at 50 percent, mute the car audio,
    could you put the stereo volume on 15, car speakers to full volume,
    change the sound level to forty]

- name: adjustVolume
  description: Make the car's stereo louder or quieter than it is now.
  domain: smart_car
  category: media_cabin
  risk: low
  parameters:
    type: object
    properties:
      direction: {type: string, enum: [Up, Down], description: Up is louder and Down is quieter.}
      amount: {type: integer, minimum: 1, maximum: 100, default: 10,
        description: Size of the change in percentage points.}
    required: [direction]
    additionalProperties: false
  examples: [turn it up, volume down, a bit louder please, could you lower the music,
    raise the volume by 20, turn the radio down a little, the music is too loud,
    I can barely hear this song]

- name: setAmbientLighting
  description: Set the colour of the mood lighting inside the car.
  domain: smart_car
  category: media_cabin
  risk: low
  parameters:
    type: object
    properties:
      color: {type: string, pattern: "^#[0-9A-Fa-f]{6}$", default: "#0000FF",
        description: "Colour as a hex code #RRGGBB, such as #FF0000 for red."}
    additionalProperties: false
  examples: [make the ambient lighting red, set the cabin lights to purple,
    change the car's interior glow to green, could you make the footwell lights orange,
    switch the car's mood lighting to white, I'd like a pink glow in the cabin]

- name: makePhoneCall
  description: Call a contact or a number through the car's hands-free system.
  domain: smart_car
  category: media_cabin
  risk: medium
  parameters:
    type: object
    properties:
      contact: {type: string, description: "Name of the contact, or a phone number."}
    required: [contact]
    additionalProperties: false
  examples: [call Mum, phone the office, ring Daniel please, could you dial 555 0142,
    give Priya a call, I need to talk to my dentist]

- name: sendTextMessage
  description: Send a dictated text message from the car.
  domain: smart_car
  category: media_cabin
  risk: medium
  parameters:
    type: object
    properties:
      contact: {type: string, description: "Name of the contact, or a phone number."}
      message: {type: string, description: The words to send.}
    required: [contact, message]
    additionalProperties: false
  examples: [text Sam that I'm running late, send a message to Maria saying on my way,
    message Dad I'll be there soon, could you text Alex to start without me,
    send an SMS to my sister, let Chris know by text that I've parked]

- name: setSeatPosition
  description: Slide, raise, lower or recline a front seat of the car.
  domain: smart_car
  category: media_cabin
  risk: medium
  parameters:
    type: object
    properties:
      direction: {type: string, enum: [Forward, Backward, Up, Down, Recline, Upright],
        description: Which way the seat moves.}
      seat: {type: string, enum: [Driver, Passenger], default: Driver, description: Which seat.}
    required: [direction]
    additionalProperties: false
  examples: [move my seat forward, slide the passenger seat backward, recline my seat,
    could you raise the driver seat, put the backrest upright, lower my seat a little,
    I can't reach the pedals]

# --- navigation ---

- name: searchPOI
  description: Search near the car for places of one kind.
  domain: smart_car
  category: navigation
  risk: low
  parameters:
    type: object
    properties:
      category: {type: string, enum: [Food, Charging, Parking, Hotel, Entertainment], default: Food,
        description: Kind of place.}
    additionalProperties: false
  examples: [find a restaurant nearby, where's the nearest charging station,
    look for parking around here, could you find a hotel for tonight, is there a cinema close by,
    show me places to eat, I'm starving]

- name: startNavigation
  description: Start the car's route guidance to an address or a named place.
  domain: smart_car
  category: navigation
  risk: low
  parameters:
    type: object
    properties:
      destination: {type: string, description: Address or name of the place.}
    required: [destination]
    additionalProperties: false
  examples: [navigate to the airport, take me home, get directions to 12 Mill Road,
    could you route me to work, set the destination to the central station,
    how do I get to the stadium, let's drive to Boston]

- name: cancelNavigation
  description: End the car's current route.
  domain: smart_car
  category: navigation
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [cancel navigation, end the route, clear the destination, could you stop navigating,
    quit the sat nav, we're not going there any more]

- name: addRouteStop
  description: Add a stop on the way to the car's current destination.
  domain: smart_car
  category: navigation
  risk: low
  parameters:
    type: object
    properties:
      place: {type: string, description: Address or name of the stop.}
    required: [place]
    additionalProperties: false
  examples: [add a stop at the pharmacy, stop by the bank on the way, add the school as a waypoint,
    could you route us via the supermarket, make a detour to the post office,
    we need to swing by the office first]

- name: getRouteStatus
  description: Report the arrival time, distance and traffic on the car's current route.
  domain: smart_car
  category: navigation
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [what's my ETA, when will we arrive, how much further is it, is there traffic ahead,
    any delays on this route, tell me how long the drive will take, are we nearly there]

- name: setRouteAvoidance
  description: Keep the car's routes off tolls, highways or ferries, or allow them again.
  domain: smart_car
  category: navigation
  risk: low
  parameters:
    type: object
    properties:
      avoid: {type: string, enum: [Tolls, Highways, Ferries], description: Kind of road.}
      enabled: {type: boolean, description: True avoids this kind of road and false allows it.}
    required: [avoid, enabled]
    additionalProperties: false
  examples: [avoid tolls, stay off the highways, find a route with no ferries,
    could you avoid the motorway, allow toll roads again, I don't want to pay any tolls]

- name: setVoiceGuidance
  description: Turn the spoken directions of the car's navigation on or off.
  domain: smart_car
  category: navigation
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns spoken guidance on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn off voice guidance, mute the navigation voice, switch on spoken directions,
    could you read the turns out loud, enable voice guidance, the sat nav keeps interrupting]

# --- novelty ---

- name: launchInCarGaming
  description: Start a game on the parked car's screen.
  domain: smart_car
  category: novelty
  risk: low
  parameters:
    type: object
    properties:
      game: {type: string, enum: [Arcade, Solitaire, Chess, Trivia], default: Arcade,
        description: "Which game; Arcade is the collection."}
    additionalProperties: false
  examples: [launch the arcade, let's play solitaire, start a game of chess,
    could you open the car's games, bring up trivia on the screen,
    I'm bored waiting here and want a game]

- name: setRomanceMode
  description: Show a fireplace on the car's screen with soft music, or end it.
  domain: smart_car
  category: novelty
  risk: low
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns romance mode on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on romance mode, put the fireplace on the car's screen, end romance mode,
    could you make the car romantic, switch off the virtual fireplace,
    set the mood for our date in the car]

- name: startLightShow
  description: Run the parked car's show of lights timed to music.
  domain: smart_car
  category: novelty
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [start the light show, make the car dance, do the holiday light show,
    could you run the car's light performance, flash the car's lights to the music,
    show the kids the light show]

# --- security ---

- name: setValetMode
  description: Restrict the car's power and personal data while an attendant drives it.
  domain: smart_car
  category: security
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns valet mode on and false turns it off.}
      pin: {type: integer, minimum: 0, maximum: 9999, description: Four-digit PIN.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on valet mode, enable valet mode with PIN 4821, exit valet mode,
    could you switch valet off with code 7350, restrict the car for the valet,
    I'm handing the keys to a parking attendant]

- name: setSecureStorageAccess
  description: Unlock the car's glovebox, with its PIN if it has one.
  domain: smart_car
  category: security
  risk: high
  parameters:
    type: object
    properties:
      pin: {type: [integer, "null"], minimum: 0, maximum: 9999, description: Four-digit PIN.}
    additionalProperties: false
  examples: [open the glovebox, unlock the glove compartment with PIN 2580,
    give me access to the secure storage, could you release the glovebox with code 9146,
    unlock the car's lockbox, I need my papers from the glove box]

- name: setSentryMode
  description: Turn the parked car's camera surveillance on or off.
  domain: smart_car
  category: security
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns sentry mode on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on sentry mode, disable sentry, guard the car while I'm away,
    could you activate the car's surveillance, switch off the car's theft monitoring,
    this doesn't look like a safe place to park]

- name: getSentryStatus
  description: Report whether the car's surveillance is on and what it has recorded.
  domain: smart_car
  category: security
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [is sentry mode on, were there any sentry events, did anyone go near my car,
    check the sentry status, has the car alarm gone off,
    tell me if someone touched the car overnight]

- name: viewRemoteCamera
  description: Show the live picture from one of the car's cameras.
  domain: smart_car
  category: security
  risk: medium
  parameters:
    type: object
    properties:
      camera: {type: string, enum: [Front, Rear, Left, Right, Cabin], default: Front,
        description: Which camera.}
    additionalProperties: false
  examples: [show me the car's front camera, bring up the reversing camera,
    let me see inside the car, could you open the car's left camera, view the car's live feed,
    what's behind the car right now]

- name: setChildLock
  description: Stop or allow the car's rear doors being opened from inside.
  domain: smart_car
  category: security
  risk: high
  parameters:
    type: object
    properties:
      enabled: {type: boolean, description: True turns the child lock on and false turns it off.}
    required: [enabled]
    additionalProperties: false
  examples: [turn on the child locks, disable the child lock, child-proof the rear doors,
    could you take the child safety locks off, engage the kids' locks,
    my toddler keeps pulling the door handle]

# --- status ---

- name: getGearSelection
  description: Report which gear the car is in.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [what gear am I in, is the car in park, are we in reverse, check the gear selector,
    tell me the current gear, did I leave it in neutral]

- name: getLockStatus
  description: Report whether the car is locked.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [is the car locked, did I lock the car, are the car doors unlocked,
    check the vehicle's lock status, could you tell me if the car is secure,
    I can't remember whether I locked the car]

- name: getBatteryStatus
  description: Report the charge left in the car's battery as a percentage.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [how much battery does the car have, what's the state of charge,
    check the car's battery percentage, is the car's battery low, tell me the charge level,
    how full is the car's battery]

- name: getCabinTemperature
  description: Report the temperature inside and outside the car.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [how warm is it in the car, what's the cabin temperature,
    what's the temperature outside, is it cold inside the car, read me the car's thermometer,
    could you check how hot the car has got]

- name: getVehicleLocation
  description: Report where the car is.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [where's my car, where did I park, locate the vehicle, what street are we on,
    could you show the car on a map, I can't find my car]

- name: getOdometer
  description: Report the total distance that the car has driven.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [what's the mileage, read the odometer, how many miles are on the car,
    how many kilometres has this car done, could you tell me the total distance driven,
    check the odometer reading]

- name: getOpenDoors
  description: Report which of the car's doors, windows and trunks are open.
  domain: smart_car
  category: status
  risk: low
  parameters: {type: object, properties: {}, additionalProperties: false}
  examples: [are any car doors open, did I leave a window down, is the trunk shut,
    which door is ajar, check that everything on the car is closed, is the sunroof still open]
