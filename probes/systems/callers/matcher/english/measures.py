"""Units, the clock and the calendar."""

from voiceprobe.probes.systems.callers.matcher.english.notation import phrase_list, word_set

SECONDS_PER_UNIT = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 7 * 86400,
    "fortnight": 14 * 86400,
    "month": 30 * 86400,
    "year": 360 * 86400,  # so that a year is 12 months
}
UNIT_SPELLINGS = {"sec": "second", "min": "minute", "hr": "hour", "night": "day"}
# By what they measure: the spellings of each unit, in the singular, and its size.
UNITS: dict[str, dict[str, float]] = {
    "mass": {
        "mg milligram": 0.001,
        "g gram gramme": 1,
        "kg kilo kilogram": 1000,
        "tonne ton": 1e6,
        "oz ounce": 28.3495,
        "lb pound": 453.592,
    },
    "volume": {"ml millilitre milliliter": 1, "l litre liter": 1000, "gal gallon": 3785.41},
    "length": {
        "mm millimetre millimeter": 0.001,
        "cm centimetre centimeter": 0.01,
        "m metre meter": 1,
        "km kilometre kilometer": 1000,
        "inch inches": 0.0254,
        "ft foot feet": 0.3048,
        "mile": 1609.344,
    },
    "speed": {"kph kmh": 1, "mph": 1.609344, "knot kt": 1.852},
    "power": {"w watt": 1, "kw kilowatt": 1000},
    "frequency": {"hz hertz": 1, "khz kilohertz": 1e3, "mhz megahertz": 1e6},
    "data": {"mb megabyte meg": 1, "gb gigabyte gig": 1000, "tb terabyte": 1e6},
    "current": {"amp ampere amperage": 1},
    "share": {"percent percentage pct": 1},
    "degrees": {"degree celsius centigrade fahrenheit kelvin temperature temp": 1},
    "money": {"cent pence penny": 0.01, "dollar buck usd euro eur pound quid gbp yen jpy": 1},
}
MONEY_NAMES = word_set("price cost fee tip budget pay payment fare salary money amount total")
CURRENCY_SIGNS = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy"}

NAMED_HOURS = {"noon": 12, "midday": 12, "midnight": 0}
AFTERNOON_WORDS = word_set("pm afternoon evening tonight night dinner supper")
MORNING_WORDS = word_set("morning breakfast wake")
BEFORE_A_TIME = word_set("at for to until till by from around between and before after about")
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june", "july", "august"),
    *("september", "october", "november", "december"),
)
DAYS_FROM_TODAY = {
    ("day", "after", "tomorrow"): 2,
    ("day", "before", "yesterday"): -2,
    ("tomorrow",): 1,
    ("yesterday",): -1,
    ("last", "night"): -1,
    ("today",): 0,
    ("tonight",): 0,
    ("this", "morning"): 0,
    ("this", "afternoon"): 0,
    ("this", "evening"): 0,
}
TIME_WORDS = (
    word_set("morning afternoon evening night noon moment time minute minutes hour hours day days")
    | word_set("week weekend month year next last pm am percent degrees")
    | {*WEEKDAYS, *MONTHS}
)
DAY_GROUPS = (
    (phrase_list("weekdays, weekday, workdays"), range(5)),
    (phrase_list("weekends, weekend"), range(5, 7)),
    (phrase_list("every day, daily, everyday"), range(7)),
)
