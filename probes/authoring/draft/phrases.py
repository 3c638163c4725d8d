"""How an argument that is not the verb or the object joins a command: "avoiding tolls"."""

import re

from voiceprobe.probes.authoring.draft.arguments import COUNTS, Argument, Wording, first
from voiceprobe.probes.authoring.draft.english import is_plural, singular, with_a, words_in
from voiceprobe.probes.authoring.draft.lexicon import (
    LINKS,
    MAKING,
    NEGATIVES,
    PERSONAL,
    PROPERTIES,
    QUALITIES,
    ROOM,
    words,
)
from voiceprobe.probes.authoring.draft.values import PAST

SHIFTS = "increase decrease raise lower reduce extend dim brighten rewind fast-forward nudge"
STEPS = words("delta step steps offset change increment by")
_PEOPLE = "party guests players people passengers persons diners travelers travellers attendees"
_NUMBERED = words("zone episode season chapter floor table gate line seat room platform")
_PLAIN_OPTIONS = words("shuffle flash vibration")
_DIALS = words("direction intensity sensitivity quality strength effect difficulty suction spin")
_TOWARDS = {"play": "from", "go": "to", "jump": "to", "skip": "to"}
_PERIODS = {"day": "today", "week": "this week", "month": "this month", "year": "this year"}
_RELATIVE = re.compile(
    r"today|tomorrow|yesterday|tonight|now|daily|weekly|monthly|(this|last|next) "
)
_OCCASIONS = {
    "return": "returning", "checkin": "checking in", "checkout": "checking out",
    "depart": "leaving", "arriv": "arriving", "due": "due", "deadline": "due", "expir": "expiring",
}  # fmt: skip


def phrase(wording: Wording, argument: Argument) -> str:
    text = argument.text
    if argument.is_flag:
        return _flag(wording, argument)
    if argument.shunning and not argument.is_number:
        return first(
            (argument.holds("room"), f"except the {text}"),
            (
                wording.acts_on("door window"),
                f"except the {text.removesuffix(wording.head)} {wording.head}",
            ),
            (True, f"{argument.shunning} {text}"),
        )
    if argument.is_moment or _RELATIVE.match(text) or text in _PERIODS:
        return _moment(wording, argument)
    if argument.is_code and argument.words[0] not in ("number", "num"):
        if wording.is_new and argument.label == "account number":
            return f"with the account number {text}"
        link = "with" if argument.is_called("tracking confirmation reference") else "for"
        return f"{_way(argument) or link} {argument.coded}"
    if argument.is_length:
        return _length(wording, argument)
    if argument.is_number:
        return _number(wording, argument)
    return _person(wording, argument) or _by_topic(wording, argument) or _by_name(wording, argument)


def _way(argument: Argument) -> str:
    return first(
        (argument.is_called("from source origin base pickup departure"), "from"),
        (argument.is_called("to destination target quote dropoff arrival"), "to"),
    )


def _person(wording: Wording, argument: Argument) -> str:
    text, is_addressed = argument.text, argument.is_called("recipient to")
    if not argument.holds("contact phone email") or argument.is_called("sender from payer"):
        return ""
    is_read = wording.acts_on("message email voicemail") and wording.verb not in MAKING
    return first(
        (argument.is_called("cc bcc"), f"and {argument.last} {text}"),
        (
            wording.does("send forward transfer reply assign pay write email text")
            or "a payment" in wording.thing,
            f"to {text}",
        ),
        (argument.holds("phone") and wording.is_new, f"with the number {text}"),
        (argument.holds("email") and wording.is_new and not is_addressed, f"with the email {text}"),
        (
            wording.does("share split") or wording.acts_on("meeting event appointment call chat"),
            f"with {text}",
        ),
        (wording.does("leave record"), f"for {text}"),
        (is_addressed, f"to {text}"),
        (is_read or wording.does("read request"), f"from {text}"),
    )


def _by_topic(wording: Wording, argument: Argument) -> str:
    text, way, holds = argument.text, _way(argument), argument.holds
    kind = "card" if holds("card") else "account"
    paying = way or first(
        (kind == "card" and not wording.does("get set"), "with"),
        (wording.does("pay send withdraw"), "from"),
        (wording.verb == "deposit", "to"),
        (True, "for"),
    )
    is_reason, is_place = argument.last == "reason", holds("place address") and text[0] < "a"
    is_spot = is_place and not argument.is_called("via waypoints stops")
    is_state = re.fullmatch(r"(not|too|no longer) .+|damaged|defective|stolen|broken|lost", text)
    is_way = is_place or holds("city language currency airport") or argument.last == "unit"
    return first(
        (holds("account card"), f"{paying} my {text.removesuffix(f' {kind}')} {kind}"),
        (is_reason and is_state, f"because it's {text}"),
        (wording.verb == "play" and argument.is_called("service provider"), f"on {text}"),
        (wording.verb == "tune" and holds("station"), f"to {text}"),
        (wording.does("add save") and holds("playlist"), f"to my {text} playlist"),
        (
            text in ("half", "full") and wording.does("open close switch"),
            "halfway" if text == "half" else "fully",
        ),
        (holds("pin") and argument.last == "pin", f"with the PIN {text}"),
        (holds("pin") and argument.last == "code", f"with the {argument.label} {text}"),
        (wording.does("send share") and text in ("email", "sms", "SMS", "text"), f"by {text}"),
        (wording.verb == "order" and holds("restaurant"), f"from {text}"),
        (holds("memo") and not argument.is_choice, f"for {text}"),
        (holds("pin") and "last" in argument.words, f"ending in {text}"),
        (holds("country city") and wording.acts_on("notice alert"), f"for {text}"),
        (holds("zip") and wording.does("find search"), f"near {text}"),
        (holds("city") and argument.last == "location", f"in {text}"),
        (way and is_way, f"{way} {text}"),
        (is_spot and re.search("ETA|distance|time|ride|taxi", wording.noun), f"to {text}"),
        (is_spot and wording.does("find search get"), f"near {text}"),
        (is_spot and wording.acts_on("stop waypoint"), f"at {text}"),
    )


def _by_name(wording: Wording, argument: Argument) -> str:
    text, label = argument.text, argument.label.removesuffix(" type")
    key = next((w for w in argument.words[::-1] if w not in ("name", "type")), argument.last)
    link = LINKS.get(key) or LINKS.get(singular(key), "")
    if link == "called {}" and (argument.is_choice or not wording.is_new):
        link = ""
    if argument.is_called("repeat recurrence") and "day" in text and text[0].isupper():
        return f"every {text}"
    if key in ("room", "area", "zone") and ROOM.search(text):
        return f"in the {text}"
    if text in ("morning", "afternoon", "evening"):
        return f"in the {text}"
    if link and text not in ("once", "never", "none", "all"):
        is_bare_noun = argument.is_choice and link.startswith(("to", "from", "at", "via"))
        wording.is_stiff |= is_bare_noun or not wording.adds_nothing(argument, f"{key} name type")
        return link.replace("LABEL", "" if label in text else label).format(text)
    told = re.search(rf" (to|on|in|at|from) an? (\w+ )?{re.escape(label)}\b", wording.about)
    if told and argument.is_choice and text.isalpha():  # "Move the camera to a preset."
        return f"{told[1]} the {text} {label}"
    if text in QUALITIES:
        return f"and make it {text}" if wording.is_new else wording.guess(f"and say it's {text}")
    if argument.is_plain and argument.is_choice and wording.does("set switch start"):
        return _follow_on(wording, argument)
    return wording.guess(f"with {text}" if isinstance(argument.value, list) else f"for {text}")


def _follow_on(wording: Wording, argument: Argument) -> str:
    """A clause of its own, which is grammatical whatever the argument is called."""
    verb = "" if wording.verb == "set" and not wording.is_new else "set "
    # Another choice may say which thing is meant, and nobody sets "the burner to front left".
    is_setting = (argument.is_number and argument.has_unit) or argument.last in PROPERTIES | _DIALS
    wording.is_stiff |= not (argument.is_plain and is_setting) or isinstance(argument.value, list)
    return f"and {verb}the {argument.subject or argument.label} to {argument.text}"


def _moment(wording: Wording, argument: Argument) -> str:
    text, name = _PERIODS.get(argument.text, argument.text), "".join(argument.words)
    on = text if _RELATIVE.match(text) else f"{'at' if text[0].isdigit() else 'on'} {text}"
    moments = [each for each in wording.left if each.is_moment]
    has_end = any(each.is_called("end to until") for each in moments)
    bound = next(
        (word for word in argument.words if word in ("since", "after", "before", "until")), ""
    )
    occasion = next((verb for cue, verb in _OCCASIONS.items() if cue in name), "")
    roles = "date time day at on when start end from to new period range since until after before"
    if is_own := wording.adds_nothing(argument, f"{roles} datetime repeat recurrence frequency"):
        occasion = ""
    wording.is_stiff |= not (is_own or occasion or argument.is_called("pickup appointment"))
    is_start, is_asked = argument.is_called("start from"), wording.verb == "get"
    is_for = wording.does("get schedule") or wording.acts_on("alarm call")
    is_first = moments[:1] == [argument] or not argument.is_moment
    often = argument.text if text.endswith("ly") else f"every {argument.text}"
    return first(
        (argument.is_called("repeat recurrence frequency"), f"repeating {often}"),
        (text == "now", "right now"),
        (bound, f"{bound} {text}"),
        (is_start and is_asked and not has_end and wording.head in PERSONAL, f"since {text}"),
        (is_start and (has_end or is_asked), f"from {text}"),
        (argument.is_called("old"), f"from {text}"),
        (argument.is_called("end to"), f"{'up to' if is_asked else 'until'} {text}"),
        (occasion, f"{occasion} {on}"),
        (text.startswith("last ") and text[5].isdigit(), f"for the {text}"),
        (argument.is_called("new") or wording.does("reschedule move change"), f"to {text}"),
        (is_for and is_first and "time" not in wording.noun, f"for {text}"),
        (True, on),
    )


def _length(wording: Wording, argument: Argument) -> str:
    text, start = argument.text, argument.words[0]
    is_span = wording.verb == "get" and argument.last in ("days", "hours", "weeks", "months")
    about = f"{wording.about} {argument.schema.get('description')}"
    is_ahead = re.search("(?i)forecast|upcoming|ahead|next", about)
    is_own = wording.adds_nothing(argument, "duration length time for extra additional num min")
    told = set(words_in(str(argument.schema.get("description"))))
    is_offset = told & words("before until delay every between ago after now")
    is_lasting = wording.head == "timer" or not (is_offset or wording.does("get find search"))
    return first(
        (start in ("in", "after", "delay") or wording.verb == "remind", f"in {text}"),
        (is_span and is_ahead, f"for the next {text}"),
        (is_span and (PAST | {"recent", "back"}) & set(words_in(about)), f"for the last {text}"),
        (is_own and is_lasting, f"{'by' if wording.does(SHIFTS) else 'for'} {text}"),
        (argument.subject in ("rest", "work", "warmup"), f"with {text} of {argument.subject}"),
    ) or wording.guess(f"for {text}" if is_own else f"with {with_a(argument.subject)} of {text}")


def _number(wording: Wording, argument: Argument) -> str:
    text, named, is_called = argument.text, set(argument.words), argument.is_called
    plain = " ".join(word for word in argument.words if word not in (*COUNTS, "of", "no"))
    things = singular(plain) if argument.value == 1 else plain
    is_bare, is_asked = not argument.has_unit, wording.does("get read search find")
    is_shift = wording.does(SHIFTS) or wording.verb in ("turn up", "turn down") or named <= STEPS
    is_end = is_called("level target to brightness") or (
        wording.verb == "dim" and plain != "amount"
    )
    label = argument.subject.replace("qty", "quantity")
    is_aim = label in ("", "position", "target") and text.endswith("percent")
    is_aim = is_aim and wording.does("set switch open close charge dim")
    is_heat = argument.subject in ("temperature", "target temperature") and not is_bare
    if found := first(
        (is_called(_PEOPLE), f"for {text} {'person' if argument.value == 1 else 'people'}"),
        (is_asked and is_called("radius distance") and not is_bare, f"within {text}"),
        (is_called("max maximum budget") and text.endswith("dollars"), f"for up to {text}"),
        (is_shift, f"{'to' if is_end else 'by'} {text}"),
        (plain == "amount" and wording.verb == "top up", f"with {text}"),
        (
            is_aim
            or wording.verb == "tune"
            or (is_heat and wording.does("preheat heat cool warm")),
            f"to {text}",
        ),
        (is_heat and not is_asked, f"at {text}"),
        (plain in ("pin", "code", "passcode"), f"with the {plain.replace('pin', 'PIN')} {text}"),
        (plain == "times", f"{text} {things}"),
        (
            argument.words[0] in ("brightness", "volume") and text.endswith("percent"),
            f"at {text} {argument.words[0]}",
        ),
        (plain in ("adults", "children", "servings"), f"for {text} {things}"),
        (plain in ("level", "speed", "volume") and is_bare, f"at {plain} {text}"),
        (plain in ("zone", "room", "bay"), f"in {plain} {text}"),
        (plain in _NUMBERED, f"{_TOWARDS.get(wording.verb, 'for')} {plain} {text}"),
        (text.endswith(("stars", "star")) and wording.verb == "rate", text),
        (label in ("goal", "limit") and not is_bare, f"with a {label} of {text}"),
    ):
        return found
    if wording.does("set switch start") and argument.is_plain:
        return _follow_on(wording, argument)
    if label == wording.head or (
        label in ("", "amount", "size") and wording.does("log record add buy apply")
    ):
        return wording.guess(f"of {text}")
    if is_bare and re.search(r"\w (number|no)\b|door", str(argument.schema.get("description"))):
        return wording.guess(f"for {label} {text}")
    if is_plural(plain) and is_bare:
        return wording.guess(f"with {text} {things}")
    return wording.guess(
        f"for {text}" if label in ("", "amount") else f"with {with_a(label)} of {text}"
    )


def _flag(wording: Wording, argument: Argument) -> str:
    label, is_on = re.sub("^enable | (enabled|on)$", "", argument.label), argument.value
    start, _, rest = label.partition(" ")
    shunned = " ".join(word for word in label.split() if word not in NEGATIVES)
    return first(
        (argument.shunning and is_on and is_plural(shunned), f"{argument.shunning} {shunned}"),
        (start == "include" and is_on and is_plural(rest), f"including {rest}"),
        (label in QUALITIES and is_on and wording.is_new, f"and make it {label}"),
        (label in ("speaker", "speakerphone") and is_on, f"on {label}"),
        (label in _PLAIN_OPTIONS, f"with {label} {argument.text}"),
    ) or wording.guess(
        f"{argument.shunning if is_on else 'allowing'} {shunned}"
        if argument.shunning
        else f"with {label} {argument.text}"
    )
