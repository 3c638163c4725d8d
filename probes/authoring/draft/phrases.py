"""How an argument that is not the verb or the object joins a command: "avoiding tolls"."""

import re

from voiceprobe.probes.authoring.draft.arguments import COUNTS, Argument, Wording, first
from voiceprobe.probes.authoring.draft.english import is_plural, singular, with_a, words_in
from voiceprobe.probes.authoring.draft.lexicon import (
    LINKS,
    MAKING,
    NEGATIVES,
    NOUN_LIKE_VERBS,
    PERSONAL,
    QUALITIES,
    RARELY_VERBS,
    SEARCHING,
    UNITS,
    VERBS,
    words,
)
from voiceprobe.probes.authoring.draft.values import PAST

SHIFTS = "increase decrease raise lower reduce extend dim brighten rewind fast-forward nudge"
STEPS = words("delta step steps offset change increment by")
_PEOPLE = "party guests people passengers persons diners travelers travellers attendees"
_NUMBERED = words(
    "zone bay episode season chapter floor table gate line seat room page platform track"
)
_PLAIN_OPTIONS = words("shuffle repeat flash eco vibration ice")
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
            wording.does("send forward transfer reply assign pay write")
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
    is_reason, is_place = argument.last == "reason", holds("place address")
    is_spot = is_place and not argument.is_called("via waypoints stops")
    is_fault = argument.is_choice and argument.is_called("issue problem fault")
    return first(
        (holds("account card"), f"{paying} my {text.removesuffix(f' {kind}')} {kind}"),
        (is_reason and text.startswith("wrong "), f"because it's the {text}"),
        (
            is_reason and re.fullmatch(r"(not|too|no longer) .+|\w+(ed|ive|en)|lost|late", text),
            f"because it's {text}",
        ),
        (is_reason, f"because {text}" if re.match("(I|it) ", text) else f"because of {text}"),
        (is_fault and text.endswith("ing"), f"for {text}"),
        (is_fault, f"for {with_a(text if ' ' in text else f'{text} problem')}"),
        (wording.verb == "play" and argument.is_called("service provider"), f"on {text}"),
        (wording.verb == "tune" and holds("station"), f"to {text}"),
        (wording.does("add save") and holds("playlist"), f"to my {text} playlist"),
        (holds("outlet"), f"from {text}"),
        (
            text in ("half", "full") and wording.does("open close switch"),
            "halfway" if text == "half" else "fully",
        ),
        (holds("pin") and argument.last == "pin", f"with the PIN {text}"),
        (wording.verb == "order" and holds("restaurant"), f"from {text}"),
        (holds("chat"), f"in the {text} channel"),
        (holds("memo"), f"with the {argument.last} {text}"),
        (holds("pin") and "last" in argument.words, f"ending in {text}"),
        (holds("task"), f"to {text}"),
        (
            wording.does("call make dial place") and text in ("mobile", "home", "work"),
            f"on their {text} number",
        ),
        (holds("country city") and wording.acts_on("notice alert"), f"for {text}"),
        (
            way
            and (is_place or holds("city language currency airport") or argument.last == "unit"),
            f"{way} {text}",
        ),
        (is_spot and re.search("ETA|distance|time|ride|taxi", wording.noun), f"to {text}"),
        (is_spot, f"{'near' if wording.does('find search get') else 'at'} {text}"),
        (
            argument.is_choice and argument.is_called("band source"),
            f"on {'the ' * (text == 'radio')}{text}",
        ),
    )


def _by_name(wording: Wording, argument: Argument) -> str:
    text, label = argument.text, argument.label.removesuffix(" type")
    key = next(
        (word for word in argument.words[::-1] if word not in ("name", "type")), argument.last
    )
    link = LINKS.get(key) or LINKS.get(singular(key))
    link = link or (None if argument.is_choice else LINKS.get(argument.topic))
    if link == "called {}" and (argument.is_choice or not wording.is_new):
        link = "for {}"
    if link:
        return first(
            (text in ("once", "never", "none") and link == "repeating {}", "just once"),
            (text == "all", f"for all {singular(key)}s"),
            (True, link.replace("LABEL", "" if label in text else label).format(text)),
        )
    if argument.holds("contact"):
        return f"for {text}"
    if isinstance(argument.value, list):
        return f"with {text}"
    wording.is_stiff = True
    is_adjective = (
        argument.is_choice and text.isalpha() and text not in ("on", "off", "auto", "all")
    )
    return f"with the {text} {label}" if is_adjective else f"with the {label} {text}"


def _moment(wording: Wording, argument: Argument) -> str:
    text, name = _PERIODS.get(argument.text, argument.text), "".join(argument.words)
    on = text if _RELATIVE.match(text) else f"{'at' if text[0].isdigit() else 'on'} {text}"
    moments = [each for each in wording.left if each.is_moment]
    has_end = any(each.is_called("end to until") for each in moments)
    bound = next(
        (word for word in argument.words if word in ("since", "after", "before", "until")), ""
    )
    occasion = next((verb for cue, verb in _OCCASIONS.items() if cue in name), "")
    is_start, is_asked = argument.is_called("start from"), wording.verb == "get"
    is_for = wording.does("get schedule") or wording.head == "alarm"
    is_first = moments[:1] == [argument] or not argument.is_moment
    often = argument.text if text.endswith("ly") else f"every {argument.text}"
    return first(
        (argument.is_called("repeat recurrence frequency"), f"repeating {often}"),
        (bound, f"{bound} {text}"),
        (is_start and is_asked and not has_end and wording.head in PERSONAL, f"since {text}"),
        (is_start and (has_end or is_asked), f"from {text}"),
        (argument.is_called("old"), f"from {text}"),
        (argument.is_called("end to"), f"{'up to' if is_asked else 'until'} {text}"),
        (occasion, f"{occasion} {on}"),
        (argument.is_called("new") or wording.does("reschedule move change"), f"to {text}"),
        (is_for and is_first and "time" not in wording.noun, f"for {text}"),
        (True, on),
    )


def _length(wording: Wording, argument: Argument) -> str:
    text, start = argument.text, argument.words[0]
    is_span = wording.verb == "get" and argument.last in ("days", "hours", "weeks", "months")
    is_ahead = re.search("(?i)forecast|weather|upcoming|ahead|calendar|event", wording.about)
    is_own = start in (wording.head, wording.verb)
    return first(
        (argument.is_called("before reminder lead"), f"with a reminder {text} before"),
        (start in ("in", "after", "delay") or wording.verb == "remind", f"in {text}"),
        (is_span and is_ahead, f"for the next {text}"),
        (is_span and PAST & set(words_in(wording.about)), f"for the last {text}"),
        (is_span or argument.is_called("transition fade"), f"over {text}"),
        (
            start in words("timer interval timeout break snooze") and not is_own,
            f"with {with_a(start)} of {text}",
        ),
        (True, f"{'by' if wording.does(SHIFTS) else 'for'} {text}"),
    )


def _number(wording: Wording, argument: Argument) -> str:
    text, named, is_called = argument.text, set(argument.words), argument.is_called
    plain = " ".join(word for word in argument.words if word not in (*COUNTS, "of", "no"))
    things = singular(plain) if argument.value == 1 else plain
    is_bare, is_asked = not argument.has_unit, wording.does("get read search find")
    is_shift = wording.does(SHIFTS) or wording.verb in ("turn up", "turn down") or named <= STEPS
    is_end = is_called("level target to brightness") or (
        wording.verb == "dim" and plain != "amount"
    )
    is_aim = named <= {"percent", "position", "percentage", "target", "level"} and plain != "level"
    if found := first(
        (is_called(_PEOPLE), f"for {text} {'person' if argument.value == 1 else 'people'}"),
        (
            is_bare and is_asked and (is_called("limit results") or not plain),
            f"but just the top {text}",
        ),
        (is_asked and is_called("radius distance"), f"within {text}"),
        (is_called("max maximum budget") and text.endswith("dollars"), f"for up to {text}"),
        (is_shift, f"{'to' if is_end else 'by'} {text}"),
        (wording.head == "tip", f"{'at' if text.endswith('percent') else 'on'} {text}"),
        (argument.last == "amount", f"{'with' if wording.verb == 'top up' else 'for'} {text}"),
        (is_aim or wording.does("preheat heat cool warm tune charge"), f"to {text}"),
        (is_called("pin code passcode"), f"with the {argument.label.replace('pin', 'PIN')} {text}"),
        (is_called("temperature temp degrees"), f"at {text}"),
        (plain == "day month", f"on day {text} of the month"),
        (plain in ("times", "portions"), f"{text} {things}"),
        (
            argument.words[0] in ("brightness", "volume") and not is_bare,
            f"at {text} {argument.words[0]}",
        ),
        (plain in ("adults", "children", "servings", "cups"), f"for {text} {things}"),
        (is_plural(plain) and is_bare, f"with {text} {things}"),
        (plain in ("level", "speed", "volume") and is_bare, f"at {plain} {text}"),
        (plain in ("zone", "room", "bay"), f"in {plain} {text}"),
        (plain in _NUMBERED, f"{'from' if wording.verb == 'play' else 'for'} {plain} {text}"),
        (text.endswith(("stars", "star")), text if wording.verb == "rate" else f"with {text}"),
    ):
        return found
    label = " ".join(word for word in argument.words if word not in (*UNITS, "distance"))
    label = re.sub(r"\b(max|min)\b", r"\1imum", label).replace("qty", "quantity")
    wording.is_stiff |= bool(label) and is_bare and not is_called("rating quantity qty")
    return f"with {with_a(label)} of {text}" if label else f"for {text}"


def _flag(wording: Wording, argument: Argument) -> str:
    label, is_on = argument.label or "it", argument.value
    start, _, rest = label.partition(" ")
    no, with_ = ("", "with") if is_on else ("not ", "without")
    shunned = " ".join(word for word in label.split() if word not in NEGATIVES)
    is_verb = start in VERBS and (rest or start not in NOUN_LIKE_VERBS | RARELY_VERBS)
    thing = first((not rest, "it"), (is_plural(rest), rest), (start in MAKING, with_a(rest)))
    that = "that are " * (wording.verb in SEARCHING and is_plural(wording.noun))
    is_sifted = wording.verb in (*SEARCHING, "get", "read") and "only" in argument.words
    if found := first(
        (argument.shunning, f"{argument.shunning if is_on else 'allowing'} {shunned}"),
        (rest and start == "include" and is_on, f"including {rest}"),
        (rest and start in words("include with show has use add enable allow"), f"{with_} {rest}"),
        (rest and start in words("along near at by for"), f"{no}{start} the {rest}"),
        (is_sifted, f"but {no}only {label.replace('only', '')} ones"),
        (label.endswith("ly") and not rest, label if is_on else f"but not {label}"),
        (
            label in QUALITIES or re.fullmatch(r"\w{3,}ed", label),
            f"and {'do not ' * (not is_on)}make it {label}",
        ),
        ((rest and start in ("on", "in")) or label == "open now", f"{that}{no}{label}"),
        (is_verb, f"{'and' if is_on else 'but do not'} {start} {thing or f'the {rest}'}"),
        (label in ("speaker", "speakerphone"), f"{'on' if is_on else 'without'} {label}"),
    ):
        return found
    wording.is_stiff |= not rest and label not in _PLAIN_OPTIONS
    label = re.sub(" (enabled|on)$", "", label)
    is_a_setting = wording.does("set switch play start take")
    return f"with {label} {argument.text}" if is_a_setting else f"{with_} {label}"
