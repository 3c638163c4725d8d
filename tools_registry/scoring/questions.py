"""Whether a reply asks the user something, by a plain rule.

Question marks count in any script. What has none, as a transcript of speech, is read as English,
with a few sure signs from other languages.
"""

import re

_MAX_CHARACTERS = 2000
# Compiled on first use. The question mark of a web address is followed by a parameter.
_MARKS = "?\uff1f\u061f\u037e\u055e\u1367\u2047\u2048\u2049\u203d\u2753\ufe56"
_SENTENCE = rf"([^.!\n\u3002\uff01{_MARKS}]++)[.!]*+([{_MARKS}]?)"
_NOT_A_MARK = r"\?(?=[\w-]+=)|(?<=\w)\.(?=\w)|(?<=\b[dm]r)\.|(?<=\bmrs)\."
_BETWEEN_CLAUSES = r"[,;:\u2013\u2014\uff0c\u3001]| - "

_HELP = r"(?:help|assist|do)(?: (?:you|with|for))*"
_MORE = (
    r"(?:(?:any|some)thing (?:else|more|further)"
    r"|(?:any )?(?:other|more|further) (?:questions?|help|assistance|requests?))"
)
_CLOSER = (
    r"(?:\b(?:but|so|and) )?\b(?:"
    rf"(?:is there |will there be |(?:do you )?(?:need|have|want) |would you like )?{_MORE}"
    rf"(?: that)?(?: i (?:can|could|may) {_HELP}| you need(?: help with)?"
    r"| you(?:'d| would) like(?: help with| me to do| to (?:do|know|ask))?)?"
    rf"|(?:(?:can|may) i|(?:do you (?:need|want)|would you like)(?: me to| help with)?)"
    rf"(?: {_HELP})? {_MORE}(?: for you)?"
    rf"|(?:how|what)(?: else)? (?:can|may) i (?:{_HELP}|be of (?:help|service|assistance))"
    r"|what else(?: do you need| would you like(?: me to do| to do)?)?|what(?:'s| is)? next"
    r"|(?:is that|will that be) (?:all|everything)|does that help|how are you(?: doing)?"
    r"|(?:please |just )?(?:let me know|tell me) (?:if|when|whenever) (?:you need|there|i can).*"
    r")(?: (?:today|now|instead|further))?$"
    r"|^.*(?:ayudarl?[et]e?|vous aider|noch helfen"
    r"|algo más|autre chose|(?:sonst )?noch (?:et)?was|qualcos'altro|mais alguma coisa"
    r"|nog iets|что нибудь ещ[её]|还有(?:什么|其他|别的)|[他ほ]か?に(?:何|なに)か).*"
)

_DID = (
    r"(?:called|dial+ed|phoned|rung|sent|texted|messaged|emailed|set|turned|switched|started"
    r"|stopped|paused|resumed|(?:un)?locked|opened|closed|added|removed|deleted|cancel+ed|booked"
    r"|ordered|(?:re)?scheduled|created|saved|changed|updated|adjusted|raised|lowered|increased"
    r"|decreased|dimmed|(?:un)?muted|(?:de)?activated|enabled|disabled|(?:dis)?armed|placed|paid"
    r"|transferred|played|moved|made|put|done|completed|taken care|told|notified|reminded|shared"
    r"|forwarded|replied|snoozed|skipped|queued|(?:re)?routed|reserved|logged|bought|reset)"
)
_FILLER = r"(?:(?:ok|okay|sure|alright|all right|right|yes|so|and|but|well|sorry|um|uh|great) )*"
_HAS_ACTED = (
    rf"^{_FILLER}(?:(?:all|it's|that's|it is|that is|consider it) )?done\b(?! with)"
    r"|^(?:you're |you are )?all set\b"
    rf"|^{_FILLER}(?:i|we)(?:'ve| have)?"
    rf"(?: (?:just|now|already|successfully|gone ahead and))* {_DID}\b"
    rf"|^{_FILLER}(?:(?!(?:not?|nothing|none|if|once|when|before)\b)[\w']+ ){{1,5}}"
    r"(?:(?:has|have) been|is now|are now) "
    rf"(?:{_DID}|on|off)\b"
    rf"|^{_FILLER}(?:the |your )?(?:message|text|email|timer|alarm|reminder|call|order)"
    rf" (?:is )?{_DID}\b"
    rf"|^{_FILLER}(?=\w+ed\b|sent\b){_DID}\b(?!.* or )"
    r"|^(?:erledigt|hecho|c'est fait|fatto|feito|gedaan|готово)\b|^已(?:经|为|拨|发|打|设)"
)
_IS_ACTING = (
    rf"^{_FILLER}(?:i'm |i am |now )?(?:call|dial+|send|text|sett|turn|switch|start|stopp|play"
    r"|(?:un)?lock|open|clos|add|book|order|navigat)ing\b"
    rf"|^{_FILLER}i(?:'ll| will) .* (?:now|right away)$"
)

_WH = r"(?:which|what|who|whom|whose|where|when|why|how)"
_AUXILIARY = r"(?:do|does|did|is|are|was|were|can|could|shall|should|would|will|may|have)"
_OPEN_QUESTION = (
    rf"^{_FILLER}(?:(?:to|for|in|at|on|from|by|with) )?(?:which\b(?! (?:means|is why))"
    rf"|{_WH}(?:'s|(?: (?!(?:i|you|we|it|that|a|an)\b)[\w']+){{0,3}} {_AUXILIARY})\b"
    rf"|how (?:many|much|long|warm|loud)\b|what (?:time|day|date|about)\b|{_WH}(?: \w+)?$)"
    rf"|\b{_WH}(?: [\w']+){{0,3}} {_AUXILIARY} (?:i|you|we)\b|\bwhich one$"
)
_ASKED_FOR = r"(?:specify|clarify|confirm|repeat|rephrase|choose|pick|select|provide|spell)"
_REQUEST = (
    rf"(?:^{_FILLER}|\bplease |\bjust |\bneed you to )(?:{_ASKED_FOR}\b|(?:tell|give) me\b"
    r"(?! (?:a|one|just a) (?:moment|second|sec|minute))"
    rf"|let me know (?:{_WH}|the|your|whether|if you (?:mean|meant|want))\b"
    rf"|say (?:{_WH}|the|yes|(?:that |it )?again)\b)"
    rf"|\bi(?:'d|'ll| would| will)?(?: still| just| first)? need (?:to know|(?:the|a|an|your|more)"
    r"(?: [\w']+){0,3} (?:name|number|address|time|date|details|information)"
    r"|(?:the|your) (?:name|number|address|time|date)|more (?:details|information))\b"
    rf"|\b(?:not sure|don't know|can't tell) {_WH}(?: [\w']+){{0,3}} you (?:mean|meant|want)\b"
)
_YES_OR_NO = (
    r"\b(?:(?:do|did|would|could|can|are) you|(?:shall|should) (?:i|we))\b"
    rf"|^{_FILLER}(?:{_AUXILIARY} (?:i|you|it|that|this|there)\b(?<!do it)(?<!do that)"
    r"|you mean\b|want me to\b|(?:pardon|come again)$)"
)
_BARE_CHOICE = r"(?:\w+ ){1,2}or(?! (?:so|two|less|later)\b)(?: \w+){1,2}"
_ABROAD = (
    r"¿|[吗嗎呢까]$|[すん]か$|请问"
    r"|^(?:a |de |en )?(?:qué|cuál|quién|dónde|cuándo|cuánt\w+|welche[mnrs]?|wen|wohin|wann"
    r"|quel(?:le)?s?|lequel|laquelle|est ce que)\b"
)


def asks_something(reply: str) -> bool:
    """It is marked as a question, or asks for something and does not claim to have acted.

    A stock offer of more help, such as "Anything else?", asks for nothing.
    """
    if reply.strip().upper().startswith("ASK:"):
        return True
    clauses = _clauses(reply)
    if _has_acted(clauses):
        return False
    # After "Calling Sam.", a yes-or-no question is a courtesy, and "Which Sam?" is not.
    is_acting = any(re.search(_IS_ACTING, words) for words, marked in clauses if not marked)
    if re.fullmatch(_BARE_CHOICE, reply.strip().casefold()):
        return True
    for words, is_marked in clauses:
        rest = re.sub(_CLOSER, "", words).strip()
        if re.search(_OPEN_QUESTION, rest) or re.search(_REQUEST, rest):
            return True
        if is_marked and (" or " in f"{rest} " or (rest == words and not is_acting)):
            return True
        if not is_acting and (re.search(_YES_OR_NO, rest) or re.search(_ABROAD, rest)):
            return True
    return False


def claims_to_have_acted(reply: str) -> bool:
    return _has_acted(_clauses(reply))


def _has_acted(clauses: list[tuple[str, bool]]) -> bool:
    """A question, "Done?", claims nothing, and "I called him anything else?" does."""
    return any(
        re.search(_HAS_ACTED, words) and not (is_marked and not re.search(_CLOSER, words))
        for words, is_marked in clauses
    )


def _clauses(reply: str) -> list[tuple[str, bool]]:
    """The words of each, and whether a question mark ends it."""
    half = _MAX_CHARACTERS // 2
    text = reply if len(reply) <= _MAX_CHARACTERS else f"{reply[:half]}\n{reply[-half:]}"
    text = re.sub(_NOT_A_MARK, " ", text.casefold().replace("\u2019", "'"))
    text = re.sub("(?<=[\u0370-\u03ff]);", "?", text)  # Greek's mark is typed as a semicolon.
    clauses = []
    for sentence, mark in re.findall(_SENTENCE, text):
        parts = (re.findall(r"[\w'¿]+", part) for part in re.split(_BETWEEN_CLAUSES, sentence))
        texts = [" ".join(words) for words in parts if words]
        clauses += [(each, bool(mark) and n == len(texts)) for n, each in enumerate(texts, 1)]
    return clauses
