tools:
- name: spindle
  description: set spindle
  also: [[setSpindleSpeed, "Rotation of the cutter"], [m03, "Spin up the machine"]]
  arguments:
    rpm: {type: integer}
    feed: {type: number, description: "mm/min", also: [feed_rate]}
    dir: {type: string, enum: [cw, ccw]}
    coolant: {type: boolean}
  requests: ["[eight thousand](rpm) revs, feed [600](feed)", "spindle [in reverse](dir=ccw) at [300](rpm)", "feed [250](feed), speed [1800](rpm), [flood on](coolant=true)", "it's chattering at 4000, try [3200](rpm)", "run it [clockwise](dir=cw) and [dry](coolant=false)", "spin at 900, no, [950](rpm)"]
  near_misses: ["what speed should I use for brass", "I ran it at 8000 and snapped the cutter"]
- name: jog
  description: move an axis
  also: [[moveAxis, "Manual table movement"], [step_axis, "Incremental move"]]
  arguments:
    axis: {type: string, enum: [x, y, z]}
    mm: {type: number, also: [distance]}
    rapid: {type: boolean}
  requests: ["[X](axis=x) plus [ten](mm)", "jog [zed](axis=z) [0.5](mm), [slowly](rapid=false)", "[rapid](rapid=true) [150](mm) mil along [Y](axis=y)", "vice is 80 wide so go [ninety](mm) in [X](axis=x)", "move Y, no [Z](axis=z), by [two](mm)", "nudge the table over"]
  near_misses: ["where's X at", "don't move Z, my hand's in there"]
- name: drill_pattern
  description: bolt circle
  also: [[boltHoleCycle, "Drill holes round a circle"], [pcd, "Ring of holes"]]
  arguments:
    holes: {type: integer}
    hole_dia: {type: number, description: "mm"}
    circle_dia: {type: number, description: "pitch circle, mm"}
    depth: {type: number, description: "mm"}
    peck: {type: boolean}
  requests:
  - "[six](holes) holes, [8](hole_dia) mil, on a [hundred](circle_dia) PCD, [twelve](depth) deep"
  - "depth [20](depth), [four](holes) of them, [peck it](peck=true)"
  - "on a [75](circle_dia) millimetre circle drill [5](holes) holes with the [6.8](hole_dia) bit"
  - "plate's fifteen thick so drill the ring [eighteen](depth) deep, [in one go](peck=false)"
  - "bolt circle, eight holes, no, [ten](holes)"
  - "this flange still needs its bolt holes"
  near_misses: ["what's the tapping size for M8", "tap those holes"]
- name: tool_change
  also: [[loadCutter, "Swap the tool in the spindle"], [atc, "Fetch a tool from the carousel"]]
  arguments:
    pocket: {type: integer}
    tool_name: {type: string, values: [spot drill, fly cutter, probe]}
  requests: ["tool [seven](pocket)", "gimme the [face mill](tool_name)", "this cutter's blunt, swap it", "put three away and load [eleven](pocket)", "the [chamfer tool](tool_name), think it's in [5](pocket)", "change to the reamer, no the [boring bar](tool_name)"]
  near_misses: ["which tool's in there now", "sharpen the drills"]
- name: run_program
  description: cycle start
  also: [[executeGcode, "Machine a part from a file"], [start_nc, "Run a CNC job"]]
  arguments:
    program: {type: string, values: [O2210, hinge plate, shaft rev C]}
    parts: {type: integer}
    from_line: {type: integer}
    dry_run: {type: boolean}
  requests: ["run [O1044](program), [twenty](parts) off", "pick up [bracket v2](program) from line [340](from_line)", "[cut air](dry_run=true) with [O77](program) first", "cycle start", "order's for fifty, we've done thirty five, make [fifteen](parts) more of [spacer](program)", "start at block 90, no [120](from_line), [for real this time](dry_run=false)"]
  near_misses: ["who wrote O1044", "if I ran it now would it hit the clamp"]
- name: log_scrap
  description: record rejects
  also: [[reportNonconformance, "Parts that failed inspection"], [ncr, "Scrap entry"]]
  arguments:
    work_order: {type: string, values: [WO 310, J-8812]}
    qty: {type: integer}
    cause: {type: string, values: [porosity, wrong material]}
    reworkable: {type: boolean}
  requests: ["[three](qty) scrapped on [WO 5521](work_order), [bore oversize](cause)", "out of forty, [two](qty) are junk, [can't be saved](reworkable=false)", "reject [6](qty) for [burrs](cause), [we can fix them](reworkable=true)", "I've ruined a part on [J-204](work_order)", "log four, no [five](qty) bad ones", "[tool marks](cause) on job [7719](work_order), write it up"]
  near_misses: ["what's our scrap rate", "empty the swarf bin"]
- name: cut_stock
  description: bandsaw
  also: [[sawBlanks, "Cut bar to length"], [saw_order, "Prepare billets"]]
  arguments:
    material: {type: string, enum: [steel, stainless, aluminium, brass]}
    diameter: {type: number}
    length: {type: number}
    pieces: {type: integer}
  requests: ["[ten](pieces) bits of [ally](material=aluminium), [fifty](length) long", "saw [25](diameter) round [stainless](material=stainless) into [120](length) lengths", "I'm out of blanks", "[eighty](length) mil long, [forty](diameter) across, [6](pieces) off, [mild steel](material=steel)", "there's three metres of [brass](material=brass) there, chop me [twelve](pieces)", "cut them at 60, no, [62](length)"]
  near_misses: ["how much is brass these days", "the saw blade broke on Friday"]
talk: ["near enough is not good enough", "got a splinter again", "that lathe's older than you", "what, I can't hear you", "who had my calipers", "roll on Friday"]
