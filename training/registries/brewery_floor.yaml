tools:
- name: setFermenterTemp
  description: Sets the glycol jacket setpoint of a fermentation vessel.
  also: [[fv_setpoint, "Change tank temperature"], [chill_or_warm_tank, "Holds a fermenter at a given temperature"]]
  arguments:
    vessel: {type: string, required: true, also: [tank, fv], values: [FV9, unitank 2, tank twelve]}
    celsius: {type: number, also: [target, setpoint]}
    rampHours: {type: number, description: "Time over which to reach it.", also: [ramp_h]}
  requests:
  - "bring [FV3](vessel) down to [two](celsius) degrees over [twelve hours](rampHours)"
  - "[tank five](vessel) to [18.5](celsius)"
  - "[FV 1](vessel) is sat at twenty four and it should be [nineteen](celsius)"
  - "hold [the big conical](vessel) at twenty, no, [twenty one](celsius)"
  - "over the next [48 hours](rampHours) let [FV6](vessel) rise to [16](celsius)"
  - "[fermenter two](vessel) is running way too warm, sort it"
  near_misses: ["if we dropped FV3 to zero would it freeze", "leave the setpoint on tank five alone"]
- name: getFermenterReading
  description: Reads a live sensor on a vessel.
  also: [[tank_sensor, "Current temperature, pressure or level of a tank"], [readFV, "Query fermenter telemetry"]]
  arguments:
    vessel: {type: string, also: [tank_id], values: [FV8, the pilot tank, tank 11]}
    metric: {type: string, enum: [temperature, pressure, volume], also: [sensor]}
  requests:
  - "[how warm](metric=temperature) is [FV3](vessel)"
  - "what [psi](metric=pressure) have we got on [tank four](vessel)"
  - "[how much beer](metric=volume) is in [brite one](vessel)"
  - "gimme the readings off [FV7](vessel)"
  - "Marek reckons he set it to twelve but what's [FV2](vessel)'s [temp](metric=temperature) really"
  - "is [tank ten](vessel) [full](metric=volume)"
  near_misses: ["how cold is it outside", "when was FV3 last inspected"]
- name: logGravity
  description: Records a hydrometer sample against a batch.
  also: [[add_sample, "Write down gravity and pH"], [RecordLabReading, "Stores a wort measurement"]]
  arguments:
    batch: {type: string, also: [gyle, lot], values: ["318", B-77, the porter]}
    plato: {type: number, description: "Gravity in degrees Plato.", also: [gravity]}
    ph: {type: number, also: [acidity]}
    note: {type: string, also: [comment], values: [bit of sulphur, very hazy still, tastes green]}
  requests:
  - "batch [204](batch) is at [4.2](plato) plato, pH [4.4](ph)"
  - "pH [five point one](ph) gravity [twelve](plato) on gyle [88](batch)"
  - "log [3.1](plato) for the [saison](batch) and put [smells of banana](note)"
  - "was six yesterday, today's sample reads [five](plato) plato"
  - "write down a pH of 3.8, sorry [3.6](ph), for [S-14](batch)"
  - "just pulled a sample off [191](batch), [two and a half](plato), note that [it needs another day](note)"
  near_misses: ["what was the gravity on 204 last week", "convert twelve plato to specific gravity"]
- name: scheduleHopAddition
  description: Adds a hop charge to the brew sheet.
  also: [[add_hops, "Plan a hop addition"], [HopCharge, "Put hops in the recipe at some stage"]]
  arguments:
    varieties: {type: array, items: {type: string}, also: [hops], values: [Fuggles, Galaxy, Nelson Sauvin, Hallertau]}
    grams: {type: integer, also: [weight_g, amount]}
    stage: {type: string, enum: [boil, whirlpool, dry_hop]}
    batch: {type: string, values: ["402", the pale]}
  requests:
  - "[500](grams) grams of [Citra](varieties) in the [whirlpool](stage=whirlpool)"
  - "[dry hop](stage=dry_hop) batch [210](batch) with [Mosaic](varieties) and [Simcoe](varieties)"
  - "stick some [Saaz](varieties) in [while it's boiling](stage=boil)"
  - "for [77](batch) I want [Cascade](varieties), [Chinook](varieties), [Amarillo](varieties), not the Centennial, [900](grams) g in all"
  - "add more hops to the sheet"
  - "we've only got three bags left so just put [two hundred](grams) grams [Goldings](varieties) on the brew sheet"
  near_misses: ["how much Citra is in the cold store", "order more Mosaic from the merchant"]
- name: transferBeer
  description: Pumps beer from one vessel to another.
  also: [[rack_tank, "Move liquid between tanks"], [pump_over, "Start a transfer"]]
  arguments:
    source: {type: string, required: true, also: [from, from_tank], values: [FV5, the kettle, tank nine]}
    target: {type: string, required: true, also: [to, into], values: [BBT3, the blending tank, FV10]}
    litres: {type: number, also: [volume_l]}
    filtered: {type: boolean, description: "Run it through the plate filter."}
  requests:
  - "rack [FV2](source) into [brite one](target)"
  - "fill [BBT2](target) from [FV4](source), [eight hundred](litres) litres, [through the filter](filtered=true)"
  - "move [1500](litres) out of [tank six](source) to [tank three](target) [unfiltered](filtered=false)"
  - "[the lager tank](target) needs whatever's left in [FV1](source)"
  - "pump [FV7](source) over to brite two, hang on that's dirty, [brite four](target)"
  - "start emptying [the whirlpool](source) into [fermenter eight](target) would you"
  near_misses: ["did Jo rack FV2 already", "do not pump anything into brite one"]
- name: runCIP
  description: Clean in place.
  also: [[wash_vessel, "Runs a cleaning cycle on a tank or line"], [startCleaning, "Circulate cleaning chemical"]]
  arguments:
    equipment: {type: string, also: [target], values: [the heat exchanger, FV11, the keg line]}
    chemical: {type: string, enum: [caustic, acid, sanitiser, water]}
    minutes: {type: integer, also: [duration]}
    celsius: {type: integer, also: [temp]}
  requests:
  - "[caustic](chemical=caustic) on [FV4](equipment), [thirty minutes](minutes) at [seventy](celsius)"
  - "[the mash tun](equipment) is absolutely minging"
  - "[sanitise](chemical=sanitiser) [brite two](equipment)"
  - "just a [plain rinse](chemical=water) of [the kettle](equipment) for [5 min](minutes)"
  - "CIP at [65](celsius) degrees with [acid](chemical=acid)"
  - "before the six o'clock brew can you clean [tank one](equipment), [quarter of an hour](minutes) will do"
  near_misses: ["is caustic safe on copper", "Sam cleaned the kettle this morning"]
- name: packageBatch
  description: Queues a packaging run.
  also: [[fill_containers, "Keg, cask, can or bottle a beer"], [PackRun, "Schedule the filling line"]]
  arguments:
    beer: {type: string, also: [product], values: [Night Porter, the pilsner, Old Badger]}
    format: {type: string, enum: [keg, cask, can, bottle], also: [container]}
    count: {type: integer, also: [units]}
    sizeLitres: {type: number, also: [container_size]}
    date: {type: string, also: [day], values: [next Monday, the 12th]}
  requests:
  - "[forty](count) [thirty](sizeLitres) litre [kegs](format=keg) of [Harbour Pale](beer) on [Thursday](date)"
  - "let's get the [stout](beer) into [tins](format=can) [tomorrow](date)"
  - "[bottle](format=bottle) [600](count) of [Winter Warmer](beer)"
  - "the Red Lion wants four but fill [ten](count) [firkins](format=cask) of [best bitter](beer)"
  - "queue up packaging for [March 3rd](date)"
  - "[kegs](format=keg), the [fifty](sizeLitres) litre ones, twelve, no [fourteen](count) of them"
  near_misses: ["how many kegs are out with pubs", "design a new label for the stout"]
talk: ["that last batch was a cracker", "mind the hose", "my wellies have got a hole in", "he only drinks cider anyway", "we came third at the festival in 2019", "right, lunch"]
