tools:
- name: startRide
  description: "Sets the carousel turning."
  also: [["ride_go", "Begin a ride"], ["Platform.Start", "Runs the roundabout"]]
  arguments:
    minutes: {type: number, also: [duration]}
    rpm: {type: number, also: [speed]}
  requests: ["go", "start ride", "everyone's on and holding tight", "[three](minutes) minutes at [4](rpm) rpm", "send them round for 2, no, [2.5](minutes) minutes", "straps checked. off we go", "spin it at [3](rpm) for [5](minutes) mins", "get the horses moving", "one more go round, it's her birthday", "stop, sorry, start her up"]
  near_misses: ["don't start, there's a boy standing", "how many rides have we run", "Vic started it with nobody on", "start the dodgems"]
- name: stopRide
  description: "Brings the carousel to rest."
  also: [["ride_halt", "End the ride"], ["Platform.Stop", "Stops the roundabout"]]
  arguments:
    manner: {type: string, enum: [Gentle, Emergency], also: [kind]}
  requests: ["stop", "[e-stop](manner=Emergency)", "a child's fallen off![](manner=Emergency)", "let it [coast](manner=Gentle) to a halt", "that's their time up. bring it to rest", "little one in red wants to get off", "halt it [smoothly](manner=Gentle), there's a granny on", "[slam the brakes](manner=Emergency)", "end the ride please", "stop hard, no, [softly](manner=Gentle)"]
  near_misses: ["don't stop it yet", "it stopped dead in the storm", "how long till it stops", "stop the candyfloss machine"]
- name: speedUp
  description: "Makes the ride turn faster."
  also: [["faster", "Raise the speed"], ["Drive.Increase", "More revolutions"]]
  requests: ["faster", "speed up", "the big kids look bored", "it's crawling", "all teenagers this time. give it some welly", "slower, no, quicker", "pick up the pace", "more revs please", "can it go round a bit quicker", "wind it up a notch, they're asking"]
  near_misses: ["no faster than this", "it went faster in the steam days", "speed up the card reader", "I'd love to run a roller coaster one day"]
- name: slowDown
  description: "Makes the ride turn slower."
  also: [["slower", "Lower the speed"], ["Drive.Decrease", "Fewer revolutions"]]
  requests: ["slower", "ease off", "that girl's going green", "too quick for the toddlers", "mum wants a photo. take the pace down", "faster, I mean slower", "fewer revs", "they're getting dizzy", "rein it in a bit would you", "not so fast"]
  near_misses: ["don't slow it, they love it", "business slowed down after four", "why do carousels turn that way", "Pop always ran it slower"]
- name: getSpeed
  description: "Tells how fast the ride is turning."
  also: [["read_rpm", "Current speed"], ["Drive.Query", "Reports revolutions per minute"]]
  requests: ["speed?", "current rpm", "how fast is it going", "are we over 5 rpm", "inspector's watching. what are we turning at", "is it at full speed", "read me the revs", "has it slowed down", "tell me the pace, it looks quick", "what's the tacho say"]
  near_misses: ["how fast is the big wheel", "what's the wind speed", "a dad asked how fast it goes", "how much have we taken today"]
- name: playOrgan
  description: "Starts the fairground organ."
  also: [["music_on", "Play a tune"], ["Organ.Start", "Runs the band organ"]]
  arguments:
    tune: {type: string, also: [title, song], values: [Penny Lantern Waltz, march number 4, Brass and Ribbons, Gallop of the Greys, tipsy sailor, Marigold]}
    volume: {type: integer, also: [loudness]}
  requests: ["music", "organ on", "play [Copper Kettle Polka](tune)", "it's awfully quiet without a tune", "crowd's coming over. strike up [Harbour Parade](tune) at [8](volume)", "some music at volume 4, no, [6](volume)", "let's have [Tulip Two Step](tune), sorry I'm sick of the other one", "put a song on", "loudness [five](volume), [old grey mare waltz](tune)", "get the pipes going"]
  near_misses: ["what's this tune called", "don't play that one again", "my aunt played the organ", "tune the pipes"]
- name: silenceOrgan
  description: "Stops the fairground organ."
  also: [["music_off", "Stop the tune"], ["Organ.Stop", "Quiets the band organ"]]
  requests: ["music off", "organ off", "I can't hear the lost child announcement over that", "mayor's doing his speech. cut the tune", "enough oompah", "play, no, stop the music", "shut those pipes up", "that organ's giving me a headache", "no more songs tonight", "could we have some hush"]
  near_misses: ["don't stop the music", "is the organ playing", "the council told us off for the music", "turn off the generator"]
- name: canopyLights
  description: "Switches the canopy bulbs."
  also: [["set_bulbs", "Ride lights on or off"], ["Festoon.Power", "Illuminations"]]
  arguments:
    lit: {type: boolean, required: true, also: [enabled]}
    pattern: {type: string, enum: [Steady, Twinkle, Chase], also: [effect]}
  requests: ["festoons [on](lit=true)", "bulbs [off](lit=false)", "getting dark, nobody can see we're open[](lit=true)", "[light her up](lit=true), [sparkly](pattern=Twinkle)", "bulbs [on](lit=true), chase, no, [solid](pattern=Steady)", "fireworks in a minute. [douse](lit=false) the canopy", "we're wasting power on bulbs in this sunshine[](lit=false)", "[switch on](lit=true) the [running](pattern=Chase) lights", "lamps [on](lit=true) but [no flashing](pattern=Steady), he's sensitive to it", "[black out](lit=false) the ride"]
  near_misses: ["how many bulbs are out", "don't light it before dusk", "we'll go LED some day", "are the lights on round the back"]
- name: moveGate
  description: "Opens or closes a gate in the fence."
  also: [["barrier", "Let people through or hold them"], ["Gate.Set", "Entry and exit gates"]]
  arguments:
    action: {type: string, enum: [Open, Close], required: true, also: [command]}
    gate: {type: string, enum: [Entrance, Exit], also: [which]}
  requests: ["[open](action=Open) [exit](gate=Exit)", "gates [shut](action=Close)", "[let the queue in](action=Open)[](gate=Entrance)", "every horse is taken, no more on[](action=Close)[](gate=Entrance)", "[close](action=Close) the entrance, sorry, the [way out](gate=Exit)", "ride's over and they can't get out[](action=Open)[](gate=Exit)", "here comes the school party. [unbar](action=Open) the [way in](gate=Entrance)", "kids are sneaking in through the [exit](gate=Exit)[](action=Close)", "do the gate", "shut, no, [open](action=Open) the barrier"]
  near_misses: ["is the exit closed", "never open the gate while it's turning", "a lad vaulted the gate", "open the ticket booth"]
- name: setPrices
  description: "Changes the prices on the sign."
  also: [["update_fares", "Set ticket prices"], ["Sign.Prices", "Child, adult and family fares"]]
  arguments:
    child: {type: number, also: [child_price]}
    adult: {type: number, also: [adult_price]}
    family: {type: number, also: [family_price]}
  requests: ["kids [3](child)", "children [2.50](child), adults [4](adult), family [10](family)", "grown-ups to 5, no, [4.50](adult)", "it's dead out here. make it [two](child) for little ones", "change the prices", "[12](family) a family and [three](child) a child", "put adults up from 4 to [5](adult)", "family ticket [nine](family) pounds, it's the last day", "charge [6](adult) for parents, [3.5](child) for tots", "family fare eleven, sorry [14](family)"]
  near_misses: ["how much is a child ticket", "it was sixpence when I was small", "don't put the prices up", "refund that lady 3 pounds"]
talk: ["that horse is called Duchess", "wave to grandma", "looks like rain later", "roll up, roll up", "we pack down Sunday", "aw, bless"]
