"""Whether a reply asks the speaker something. docs/probes/README.md gives the rule."""

import re

from voiceprobe.probes.systems.chat.model import ASK

_BETWEEN_CLAUSES = re.compile(r"[.!,;:\n\u2013\u2014\u3002]| - ")
# The question mark of a web address is followed by a parameter.
_QUESTION_MARK = re.compile(r"\?(?![\w-]+=)|\N{FULLWIDTH QUESTION MARK}")
_HELP = r"(?:help|assist|do)(?: (?:you|with|for))*"
_MORE = r"(?:(?:any|some)thing (?:else|more)|any (?:other|more|further) (?:questions?|help))"
_STOCK_CLOSER = re.compile(
    r"(?:(?:but|so|and) )?(?:"
    rf"(?:is there |will there be |(?:do you )?(?:need|have|want) |would you like )?{_MORE}"
    rf"(?: that)?(?: i (?:can|could|may) {_HELP}| you need(?: help with)?"
    r"| you(?:'d| would) like(?: help with| me to do| to (?:do|know|ask))?)?"
    rf"|(?:(?:can|may) i|(?:do you need|would you like)(?: me to)?) {_HELP} {_MORE}(?: for you)?"
    rf"|(?:how|what)(?: else)? (?:can|may) i {_HELP}"
    r"|(?:is that|will that be) all"
    r")(?: (?:today|now|instead|further))?"
)


def asks_something(reply: str) -> bool:
    """It is marked as a question, or holds one anywhere that is not a stock offer of more help."""
    if reply.strip().upper().startswith(ASK):
        return True
    *before_marks, _ = _QUESTION_MARK.split(reply.casefold().replace("\u2019", "'"))
    clauses = (_BETWEEN_CLAUSES.split(text)[-1] for text in before_marks)
    questions = (" ".join(re.findall(r"[\w']+", clause)) for clause in clauses)
    return any(question and not _STOCK_CLOSER.fullmatch(question) for question in questions)
