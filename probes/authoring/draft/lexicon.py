"""Word lists for drafting: what tools do, what their arguments hold, and how each is said.

Nothing here is about one registry. In a table, each word before the colon leads to its line.
"""

import re


def words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def table(text: str) -> dict[str, tuple[str, ...]]:
    lines = (line.partition(": ") for line in text.replace("\n ", " ").strip().splitlines())
    return {
        key: tuple(item.strip() for item in items.split(", "))
        for keys, _, items in lines
        for key in keys.split()
    }


GETTING = words(
    "get fetch retrieve return query lookup read check show view list display tell give obtain "
    "provide describe see"
)
SETTING = words("set change adjust update control configure modify manage toggle switch turn edit")
SEARCHING = words("search find browse discover")
MAKING = words(
    "create make add send plan book schedule order place request take log record start begin new "
    "write compose draft post reserve buy submit file leave toss capture generate brew broadcast "
    "initiate report hail give roll flip recommend suggest rent"
)
"""Their object is a new thing: "a timer", and not "the timer"."""
NOUN_LIKE_VERBS = words(
    "list order call schedule book lock control switch text message email charge transfer record "
    "log report request display view check update search play track post file draft place pay "
    "water heat cool clean vacuum brew park dock stream broadcast cast mark rate review share "
    "reply forward block flag ping ring sound flash vent arm sync scan print deposit refund "
    "return dial ramp shuffle repeat snooze mute filter sort store count measure monitor roll flip "
    "feed dim tune seek change wash dry lower boost top power wake check fold tilt move shut drive"
)
RARELY_VERBS = words(
    "store rate exchange contact count water heat power filter monitor drive top cool text charge "
    "feed plan clock sign park sound ring flash mark track"
)
"""In a name, they are verbs only if the description gives an order too."""
VERBS = (
    GETTING | SETTING | SEARCHING | MAKING | NOUN_LIKE_VERBS | RARELY_VERBS
    | words(
        "stop open close remove delete cancel pause unpause resume run install uninstall launch "
        "activate deactivate enable disable reset restart reboot unlock skip navigate increase "
        "decrease unmute disarm honk calibrate put end finish complete answer accept decline "
        "reject "
        "dismiss clear empty save rename reschedule freeze unfreeze unblock convert translate "
        "calculate compute estimate locate connect disconnect pair unpair raise reduce brighten "
        "preheat precondition defrost remind notify announce apply redeem withdraw renew extend "
        "subscribe unsubscribe archive download upload verify confirm approve assign invite join "
        "follow unfollow rewind hang pick look go select choose define summarize summarise compare "
        "dispute reorder replace trigger execute capture dispense mow unfold release summon ask "
        "export import copy sell rent redial identify checkout swap keep warm speak talk "
        "contact wipe erase forget like unlike insert attach split suspend upgrade waive flush "
        "jump bookmark toss revoke retract recirculate silence setup discard refill"
    )
) - {"new"}  # fmt: skip
PARTICLES = table(
    """
turn switch power: on, off, up, down
look pick hang wake top set warm heat back speed: up
check log sign clock zoom: in, out
shut cool slow: down
roll: up, down
read: out
call go: back
skip jump: forward, back, ahead
"""
)
SYNONYMS = table(
    """
set: set, set, change
create new: create, add
delete: delete, remove
remove: remove, delete
begin initiate: start
enable activate: turn on, enable, activate
disable deactivate: turn off, disable, deactivate
launch: open, launch
reboot restart: restart, reboot
reserve: book, reserve
request: request, get me
execute: run
capture: take
compute calculate: calculate, work out
locate: find, locate
compose: write
modify edit: change, update
close: close, shut
unpause: resume
increase: increase, turn up
decrease reduce: lower, turn down
"""
) | {"turn on": ("turn on", "switch on"), "turn off": ("turn off", "switch off")}

ACTIONS = {
    "closed": "close", "opened": "open", "tilted": "tilt", "locked": "lock", "unlocked": "unlock",
    "folded": "fold", "unfolded": "unfold", "on": "turn on", "off": "turn off", "muted": "mute",
    "unmuted": "unmute", "enabled": "enable", "disabled": "disable", "armed": "arm",
    "disarmed": "disarm", "paused": "pause", "stopped": "stop", "frozen": "freeze",
    "turn_on": "turn on", "turn_off": "turn off",
} | {
    verb: verb
    for verb in words(
        "open close lock unlock play pause resume start stop mute unmute arm disarm enable disable "
        "activate deactivate fold unfold tilt freeze unfreeze hide raise increase decrease"
    )
}  # fmt: skip
"""Choices that are said as the sentence's verb."""
SWITCH_VERBS = table(
    """
mute muted: mute, unmute
lock locked: lock, unlock
unlock unlocked: unlock, lock
open opened: open, close
close closed: close, open
pause paused: pause, resume
hide hidden: hide, show
arm armed: arm, disarm
freeze frozen: freeze, unfreeze
block blocked: block, unblock
fold folded: fold, unfold
start: start, stop
visible shown: show, hide
disable disabled off inactive: disable, enable
"""
)
"""For true and for false, by the name of a boolean whose true does not mean on."""
NEGATIVES = table(
    """
avoid avoiding avoided avoidance avoidances: avoiding
exclude excluded excluding exclusions except ignore skip: excluding
without no omit remove hold allergies allergens: without
"""
)
QUALITIES = words(
    "urgent private public recurring important silent anonymous refundable spicy decaf "
    "vegetarian vegan permanent temporary shared hot express instant quiet"
)
"""Booleans that are said as "and make it ..."."""
TECHNICAL = words(
    "page offset cursor token locale timezone tz verbose debug dry force callback format fields "
    "metadata version session uuid key timeout async raw confirm confirmed class domain lat lon "
    "lng latitude longitude uri url ms"
)
"""Nobody says these, so they are given only where they are required."""
UNSAYABLE = words("nonce hash signature base64 blob checksum json sql regex html payload bytes")

MONEY = words(
    "pay payment transfer money price budget cost deposit withdraw tip bill card funds spending "
    "currency refund loan donate wallet balance expense cash credit savings"
)
PERSONAL = words(
    "balance account calendar schedule agenda message email inbox mail voicemail notification step "
    "order cart basket card transaction reminder task todo note contact phone appointment booking "
    "reservation subscription sleep heart weight goal history list location password pin profile "
    "spending bill statement package parcel wishlist favorite favourite point activity event "
    "credit data prescription eta pin timer alarm calorie payment flight blood stress library"
    " photo watch"
)
"""People say "my", and not "the"."""
UNCOUNTED = words(
    "wifi fi bluetooth disturb navigation music money cash water playback assistance help feedback "
    "caffeine insulin food services parking data sleep weight audio media support gps "
    "nfc home funds"
)
COUNTED = words(
    "alarm timer reminder message email call note photo picture ride taxi table appointment "
    "meeting event trip workout playlist payment ticket order task flight hotel reservation "
    "booking refund joke session list"
)
FAMILIAR = COUNTED | words(
    "horn trunk door window light car phone card music song track scene routine app vacuum oven "
    "washer dryer dishwasher fan camera microphone charging cleaning recording navigation playback "
    "notification location water weight money fund bill stopwatch engine subscription alert siren"
)
"""Objects that go with whatever verb a tool's name gives them."""
PROPERTIES = words(
    "state status level brightness volume mode color colour speed position temperature temp item "
    "power value setting settings info details current all summary history balance limit target"
)
TARGETS = words(
    "device zone seat window group tire tyre entity door room area light side appliance speaker "
    "camera floor lock blind mirror wheel sensor plug burner compartment"
)
"""Arguments that say which thing is meant, and not what to do with it."""

ROOM = re.compile("(room|kitchen|office|hall|hallway|garage|basement|garden|yard|attic)$")

COLOURS = {
    "red": ("#FF0000", "0,100,100"),
    "blue": ("#0000FF", "240,100,100"),
    "yellow": ("#FFFF00", "60,100,100"),
    "cyan": ("#00FFFF", "180,100,100"),
    "white": ("#FFFFFF", "0,0,100"),
}
"""Only those whose codes nobody disputes, in hex and as hue, saturation and brightness."""
CODES = table(
    """
USD: dollars, dollar
EUR: euros, euro
GBP: pounds, pound
JPY: yen
en: English
es: Spanish
fr: French
de: German
ja: Japanese
mon: Monday
tue: Tuesday
wed: Wednesday
thu: Thursday
fri: Friday
sat: Saturday
sun: Sunday
km: kilometres, kilometers
mi: miles
kg: kilos, kilograms
lb lbs: pounds
ml: millilitres, milliliters
oz: ounces
asc: ascending
desc: descending
temp: temperature
half: half, halfway
full: full, fully
suv: SUV
usb: USB
sms: SMS
"""
)

SAMPLES = table(
    """
email: maria@example.com, tom@example.org, priya@example.com
message body announcement sms reply text: dinner is ready, I am running late, see you soon,
 I am on my way, call me back
note comment feedback: the spare key is in the shed, the parcel has arrived, the gate is broken
memo reference purpose: rent, dinner, concert tickets
contact recipient person caller guest payee payer people who sender attendee participant friend
 user username
 customer member assignee
 driver student owner callee invitee beneficiary patient employee: Maria, Daniel, Priya,
 Tom Becker, Sarah, Omar
doctor: Dr Patel, Dr Meyer
phone: 555-0142, 555-0187, 555-0123
city town weather forecast: Lisbon, Denver, Hamburg, Osaka, Chicago, Madrid
country: Portugal, Canada, Japan
airport: Heathrow, Schiphol, Gatwick
destination place location origin pickup dropoff waypoint stop where: Union Station,
 Riverside Park, City Hospital, Central Library
address street: 12 Mill Road, 48 Park Avenue, 7 Station Street
zip zipcode postcode postal: 94110, 10027, 60614
room area zone: kitchen, bedroom, living room, office, hallway
door lock: front door, back door, side door
camera: driveway, porch, garden
light lamp bulb: desk lamp, ceiling light, reading lamp
speaker player: kitchen speaker, bedroom speaker, soundbar
thermostat: hallway thermostat, bedroom thermostat
appliance: dishwasher, washing machine, dryer
device entity plug: ceiling fan, desk lamp, air purifier, heater
headphone bluetooth: headphones, earbuds, soundbar
scene: movie night, dinner, reading
routine automation: good morning, bedtime, leaving home
color colour: red, blue, yellow, green, white
artist band singer: Nina Simone, Coldplay, Miles Davis, Adele
song track music media: Yellow Submarine, Purple Rain, Dancing Queen
album: Abbey Road, Blue Train, Rumours
genre: jazz, classic rock, hip hop
playlist: road trip, workout, dinner party
station radio: Jazz FM, Classic FM, Radio 4
channel: BBC One, CNN, Eurosport
podcast: Radiolab, Planet Money, Serial
book audiobook: Moby Dick, Treasure Island, Jane Eyre
author: Jane Austen, Mark Twain
movie film video content show: Casablanca, Toy Story, Planet Earth
app application: WhatsApp, Instagram, Slack
item product grocery catalog catalogue: apples, batteries, candles, bananas, lemons
ingredient food: rice, chicken, spinach, eggs
topping: mushrooms, olives, onions
recipe dish meal: lasagne, chicken curry, tomato soup
drink beverage: lemonade, green tea, orange juice
cuisine: Italian, Thai, Mexican
restaurant: Bella Napoli, Golden Dragon, Casa Lola
hotel: Hotel Astoria, Park Lodge
store shop merchant retailer: Costco, Ikea, Walmart
biller company provider vendor: City Water, Northern Gas, Metro Internet
poi nearby amenity: bakeries, pharmacies, restaurants
list: shopping, grocery, packing
timer: pasta, laundry, tea, egg
alarm: gym, work, school run
label tag folder project calendar: work, family, travel
spending: groceries, travel, electronics
account: checking, savings
card: debit, credit, travel
bill: electricity, water, internet
currency: USD, EUR, GBP
symbol ticker stock: AAPL, MSFT, TSLA
coupon promo voucher discount: SAVE10, WELCOME20
flight: BA117, LH454, UA90
day weekday: Monday, Wednesday, Friday, Saturday
month: March, June, October
language lang: Spanish, German, French
phrase translate translation: good morning, thank you very much, where is the station
word: serendipity, ephemeral, candid
problem issue fault: a flat tyre, a dead battery, a strange noise
complaint: a broken screen, a broken light, a missing cable
event meeting appointment subject: team lunch, budget review, project kickoff
reminder remind task todo chore: pay the rent, water the plants, call the dentist, buy bread
workout activity exercise sport: running, cycling, swimming, yoga
medication medicine drug pill: aspirin, ibuprofen, vitamin D
sound ringtone tone: chimes, birdsong, ocean waves
pet: Bella, Max
size: small, medium, large
topic news web keyword query search term: electric cars, solar power, space travel
mail inbox: invoice, holiday, contract
url website link: example.com, example.org
pin code passcode password otp: 4821, 7305, 9164
"""
)
"""Free text, by a word that says what the argument holds."""
_NEEDS = table(
    """
item product grocery catalog catalogue: shopping, grocery, cart, basket, fridge, pantry
device entity plug appliance area zone light lamp door lock: light, lamp, thermostat, vacuum,
 plug, lock, blind, speaker, appliance, home
station: radio, tune
channel: tv, television
track media: play, music, song
show content video: play, watch, tv
account card bill: balance, transfer, pay, payment, bank, transaction, freeze
event meeting appointment subject: calendar, meeting, email
task todo chore: todo, reminder, remind, list
topic web keyword query search term: news, web
label tag folder project: calendar, email
problem issue fault: roadside, breakdown
list: shopping, grocery, item
activity exercise: workout
text reply body: message, sms, text, email, reply, announce, broadcast
code: lock, unlock, arm, disarm, door
note comment feedback complaint stop user username member owner provider vendor company: -
"""
)
FITTING = {word: frozenset(_NEEDS.get(word, ())) for word in SAMPLES}
"""Samples that suit only some products are sure only for a tool with one of these words."""
NUMBERED = ("4821", "7305", "1962", "5540", "318")
MADE_UP_NAMES = ("Atlas", "Juniper", "Phoenix")

RANGES = {
    word: (float(low), float(high))
    for word, (low, high) in table(
        """
hours days nights weeks months portions cups guests people passengers party adults seats quantity
 count:
 2, 6
hour: 5, 11
repeats reps rounds sets laps: 4, 12
gallons km kilometers kilometres miles: 2, 10
minute: 10, 55
minutes mins min seconds secs sec duration: 5, 45
percent percentage pct brightness volume position: 10, 90
humidity: 35, 60
fahrenheit: 62, 76
kelvin: 2700, 6500
oven preheat: 160, 220
temperature temp celsius degrees: 17, 25
id: 12, 40
year: 2015, 2025
steps: 5000, 12000
mg: 50, 200
systolic: 110, 135
diastolic: 65, 88
tip: 10, 25
calories kcal goal ml milliliters millilitres grams: 200, 750
weight kg: 55, 95
bpm: 100, 170
mph kph kmh: 40, 80
meters metres: 200, 900
frequency: 88, 107
price budget cost balance dollars usd: 20, 150
"""
    ).items()
}
"""Where a number usually lies, if its schema allows that."""
UNITS = {
    word: unit
    for word, (unit,) in table(
        """
percent percentage pct: percent
kelvin: kelvin
degrees celsius fahrenheit temperature temp: degrees
amperes amps: amps
kph kmh: kilometres an hour
mph: miles an hour
km kilometers kilometres: kilometres
miles: miles
meters metres: metres
cm: centimetres
mm millimeters millimetres: millimetres
inches: inches
feet ft: feet
gallons: gallons
watts: watts
kw kilowatts: kilowatts
kwh: kilowatt hours
rpm: RPM
gb gigabytes: gigabytes
mhz: megahertz
db decibels: decibels
kg kilograms: kilos
grams: grams
mg milligrams: milligrams
lbs pounds: pounds
ml milliliters millilitres: millilitres
liters litres: litres
oz ounces: ounces
calories kcal: calories
steps: steps
bpm: beats a minute
psi: PSI
hours hrs: hours
minutes mins: minutes
seconds secs sec: seconds
ms milliseconds: milliseconds
days: days
nights: nights
weeks: weeks
months: months
years: years
cents: cents
dollars usd: dollars
euros eur: euros
stars: stars
glasses: glasses
"""
    ).items()
}
TIME_UNITS = words("milliseconds seconds minutes hours days nights weeks months years")

LINKS = {
    word: link
    for word, (link,) in table(
        """
screen display speaker player: on the {}
destination recipient to payee dropoff assignee beneficiary: to {}
origin from sender payer caller pickup store shop merchant retailer vendor: from {}
city town country language lang currency unit units color colour: in {}
restaurant hotel airport: at {}
via waypoint waypoints stops: via {}
day weekday days app platform: on {}
message text body reply announcement: saying {}
name title label nickname: called {}
subject: with the subject {}
topic keyword keywords about: about {}
artist author singer: by {}
album: from the album {}
playlist: from my {} playlist
list: on my {} list
calendar: on my {} calendar
attendees participants invitees doctor toppings extras ingredients amenities: with {}
mode: in {} LABEL
priority shipping delivery crust seating: with {} LABEL
repeat recurrence frequency: repeating {}
contact person customer patient pet meal month symbol ticker: for {}
coupon promo password passcode: with the LABEL {}
flight: for flight {}
"""
    ).items()
}
"""How an argument's value joins a sentence, by a word of the argument's name."""
