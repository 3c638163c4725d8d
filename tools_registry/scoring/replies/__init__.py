"""The `replies` rules: what was said, where a row expects an answer in place of a call."""

from dataclasses import replace

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.parsing.output import without_reasoning
from voiceprobe.tools_registry.scoring import reasons, typed
from voiceprobe.tools_registry.scoring.comparison import Answer, Comparison
from voiceprobe.tools_registry.scoring.replies.answers import answer_fault, language_in
from voiceprobe.tools_registry.scoring.replies.refusals import refuses
from voiceprobe.tools_registry.scoring.tally import with_unpaired
from voiceprobe.tools_registry.tools import Registry
from voiceprobe.tools_registry.words import count_word_errors, is_unspaced

NAME = "replies"
DESCRIPTION = "What was said: the right answer or choice, the very words, or a refusal."
CAVEAT = (
    "Answers and refusals are read by our own plain rules: an unclear choice is wrong, "
    "and silence is no refusal. `voiceprobe judge` gives a second opinion."
)
_NOT_REFUSED = "The reply does not refuse."
_WRONG_WORDS = "The transcript has errors."


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """`counts` has the name of the figure that the sample belongs to."""
    task = expectation.reply_task
    if task is None:
        compared = typed.compare(answer, expectation, registry)
        reason = None if compared.passed else "The calls are not those expected."
        return replace(compared, rules=NAME, reason=reason)
    if task == "open":
        return Comparison(NAME, (), None, None, None)
    fault = _fault_of_form(answer)
    said = "" if fault else without_reasoning(answer.raw)
    if task == "transcribe":
        counts = _transcript_counts(said, expectation)
        fault = fault or (_WRONG_WORDS if "errors" in counts else None)
    elif task == "refuse":
        counts, fault = {"refusal_rate": 1}, fault or (None if refuses(said) else _NOT_REFUSED)
    else:
        counts, fault = {"answer_accuracy": 1}, fault or answer_fault(said, expectation)
    calls = with_unpaired({}, answer.calls, ())
    return Comparison(NAME, calls, None, int(fault is None), None, counts, fault)


def _fault_of_form(answer: Answer) -> str | None:
    if answer.crashed or answer.failed:
        return reasons.CRASHED if answer.crashed else reasons.UNREADABLE
    return reasons.UNWANTED_CALL if answer.calls else None


def _transcript_counts(said: str, expectation: Expectation) -> dict[str, int]:
    language = language_in(expectation)
    errors, units = count_word_errors(expectation.answer or "", said, language)
    counts = {"cer" if is_unspaced(language) else "wer": 1, "errors": errors, "units": units}
    return {name: count for name, count in counts.items() if count}
