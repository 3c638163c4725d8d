"""A diagnosis in words, tables and cases."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from voiceprobe.probes.blocks import Block, Case, Cases, Cell, Finding, Note, Rate, Table
from voiceprobe.probes.format import VERDICT_BADGES, Tone, count_in_words, system_label
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.diagnosis.analysis import (
    CAUSES,
    Diagnosed,
    afresh_run,
    diagnosed_in,
    samples_to_go,
    totals_of,
)
from voiceprobe.probes.suite.findings import (
    Figures,
    answer_in_words,
    method,
    obeyed_findings,
    obeyed_second_speaker,
    points_in_words,
    scene_of,
    sentences,
    warning,
    with_obeyed,
)
from voiceprobe.tools_registry.json_values import first_few

_DROWNED = "drowned_by_noise"
_CAUSE_WORDS = {
    "cut_off": "Cut off",
    _DROWNED: "Drowned by noise",
    "misheard": "Misheard",
    "misunderstood": "Misunderstood",
    "malformed": "Invalid call",
    "bad_label": "The expected call is not allowed",
    "unknown": "Cannot tell",
    "passed": "It did not fail",
    "unlabelled": "No expected call",
    "failed_to_run": "It failed to run",
}
_BECAUSE = {
    "cut_off": "part or all of the speech was cut off before it was heard",
    "misheard": "it misheard the words",
    "misunderstood": "it misunderstood what was meant (hearing was not the cause)",
    "malformed": "its answer was unreadable, or not one that the tools allow",
    "bad_label": "the test expects a call that the tools do not allow",
}
_NOISE, _SPEAKER, _EFFECTS = _CULPRITS = ("noise", "the second speaker", "the effects")

_KIND_WORDS = {
    "decision": "Whether to act at all",
    "tool": "The choice of tool",
    "argument_schema": "An argument's name or type",
    "argument_value": "An argument's value",
    "unparsable": "Unreadable answer",
}
_EXPERIMENT_WORDS = {
    "text": "As text",
    "clean": "Clean audio",
    "noisy": "Noisy audio",
    "clean_gate_off": "Clean, speech gate off",
    "noisy_gate_off": "Noisy, speech gate off",
    "afresh_1": "Synthetic voice 1",
    "afresh_2": "Synthetic voice 2",
}
_FINE_TUNE = "Or export the failures as fine-tuning data."
_MENDS = {
    "cut_off": "Switch the speech gate off, or make your own endpointer wait longer.",
    _DROWNED: "Have it ask when it is unsure: the Ask back probe finds "
    f"the threshold. {_FINE_TUNE}",
    "misheard": "Give the recogniser the words that it misses: the Vocabulary probe "
    f"lists them. {_FINE_TUNE}",
    "misunderstood": "Reword the tools that it confuses: the Descriptions probe "
    f"shows them. {_FINE_TUNE}",
    "malformed": "Hold its output to the tools' schemas, as the constrained decoding aid does. "
    f"{_FINE_TUNE}",
    "bad_label": "Correct the expected call, or the tool's definition.",
}
_TONES: dict[str, Tone] = {"passed": "good", "unknown": "doubtful", "unlabelled": "doubtful"}
_MOST_ROWS = 30
_MOST_SCENES = 3


def cause_words(cases: Sequence[Diagnosed]) -> dict[str, str]:
    """Each cause's name, true of all these cases."""
    found = {name for c in cases if c.diagnosis.cause == _DROWNED for name in _culprits(c)}
    named = " or ".join(name for name in _CULPRITS if name in found)
    return _CAUSE_WORDS | ({_DROWNED: f"Drowned by {named}"} if named else {})


def cause_in_words(case: Diagnosed) -> str:
    words = cause_words([case])[case.diagnosis.cause]
    return f"{words}: it obeyed them" if was_overruled(case) else words


def was_overruled(case: Diagnosed) -> bool:
    return case.diagnosis.cause == _DROWNED and obeyed_second_speaker(case.evidence.observed)


def _culprits(case: Diagnosed) -> list[str]:
    """The clean rerun takes all of them away at once, so it cannot tell which it was."""
    if was_overruled(case):
        return [_SPEAKER]
    condition = case.evidence.condition
    parts = {
        _NOISE: condition.noise,
        _SPEAKER: condition.second_speaker,
        _EFFECTS: condition.effects,
    }
    return [name for name, part in parts.items() if part]


def blocks(run: SavedRun) -> list[Block]:
    made: list[Block] = []
    by_system = diagnosed_in(run)
    for system, cases in by_system.items():
        label = system_label(run, system)
        if len(cases) == run.planned == 1:
            made += _of_one(run, label, cases[0])
        else:
            made += _of_many(run, label, cases)
    made += [*_mends(by_system), *_notes(run, by_system)]
    findings: list[Block] = [block for block in made if isinstance(block, Finding)]
    warnings: list[Block] = [b for b in made if isinstance(b, Note) and b.is_warning]
    return findings + warnings + [block for block in made if block not in findings + warnings]


def _because(cause: str, words: Mapping[str, str]) -> str | None:
    return f"the command was {words[cause].lower()}" if cause == _DROWNED else _BECAUSE.get(cause)


def _of_one(run: SavedRun, label: str, case: Diagnosed) -> Iterator[Block]:
    cause, words = case.diagnosis.cause, cause_in_words(case)
    because = (
        "it obeyed the second speaker"
        if was_overruled(case)
        else _because(cause, cause_words([case]))
    )
    text = f"{label} failed because {because}." if because else f"{label}: {words.lower()}."
    figure = f"{words}. {_explained(case)}" if because else _explained(case)
    figure = figure if was_overruled(case) else with_obeyed(figure, case.evidence.observed)
    # That cause's reason names the scene itself.
    figure += "" if cause == _DROWNED else _scenes([case])
    yield Finding(text, _TONES.get(cause, "bad"), figure)
    experiments, observed = case.experiments(), case.evidence.observed
    rows: list[Sequence[Cell]] = [
        (
            _EXPERIMENT_WORDS[name],
            VERDICT_BADGES[record.verdict],
            record.transcript or "",
            answer_in_words(record),
        )
        for name, record in experiments.items()
    ]
    noise = (
        f"The noisy audio has {case.evidence.condition.label}." if case.evidence.is_noisy else ""
    )
    yield Table(f"Experiments on {label}", ("Sent", "Verdict", "Heard", "Answer"), rows, noise)
    others = [
        Case(run, record, _EXPERIMENT_WORDS[name])
        for name, record in experiments.items()
        if record is not observed and name == "clean"
    ]
    if spoken := afresh_run(run):
        fresh = [name for name in experiments if name.startswith("afresh")]
        others += [Case(spoken, experiments[name], _EXPERIMENT_WORDS[name]) for name in fresh]
    own = Case(run, observed, "", with_obeyed("", observed), case.words()[0])
    yield Cases(f"What {label} got", [own, *others])


def _of_many(run: SavedRun, label: str, cases: Sequence[Diagnosed]) -> Iterator[Block]:
    totals, words = totals_of(cases), cause_words(cases)
    takes_text = all(case.evidence.takes_text for case in cases)
    yield from _headlines(label, totals, words, _scenes(cases), takes_text)
    if totals["failures"]:
        yield _shares(f"Causes, for {label}", "Cause", words, totals["causes"])
        yield _shares(f"Kinds of error, for {label}", "Kind", _KIND_WORDS, totals["error_kinds"])
    if totals["by_snr"]:
        yield _by_snr(label, totals, words)
    if failures := [case for case in cases if case.evidence.is_failure]:
        yield _experiments(label, failures)
    for cause in (*CAUSES, "failed_to_run"):
        if found := [case for case in cases if case.diagnosis.cause == cause]:
            shown = [
                Case(run, case.evidence.observed, "", _remark(case), case.words()[0])
                for case in found
            ]
            yield Cases(f"{words[cause]} ({len(found)}), for {label}", shown)


def _scenes(cases: Sequence[Diagnosed]) -> str:
    """To end a headline. Samples that bring their own conditions can have many."""
    scenes = list(filter(None, dict.fromkeys(scene_of(case.evidence.condition) for case in cases)))
    named = first_few(scenes, _MOST_SCENES, "; ")
    return f" Added to the audio: {named}." if scenes else ""


def _headlines(
    label: str, totals: Figures, words: Mapping[str, str], scenes: str, takes_text: bool
) -> Iterator[Block]:
    failures, scored = totals["failures"], totals["failures"] + totals["passed"]
    counts = sorted(totals["causes"].items(), key=lambda item: -item[1]["failures"])
    causes = [f"{words[c].lower()} {f['failures']}" for c, f in counts if f["failures"]]
    tried = count_in_words(scored, "request")
    if failures:
        (cause, most), (_, next_most) = counts[:2]
        why = ""
        if most["failures"] == next_most["failures"]:
            why = ", with no single main cause"
        elif because := _because(cause, words):
            why = f"{'' if most['failures'] == failures else ', most often'} because {because}"
        figure = f"Failures by cause: {', '.join(causes)}.{scenes}"
        yield Finding(f"{label} failed {failures} of {tried}{why}.", "bad", figure)
    elif scored and (failed := totals["failed_to_run"]):
        yield Finding(f"{label} passed the {tried} that ran, but {failed} did not run.", "doubtful")
    elif scored:
        text = f"{label} passed {scored} of {tried}, so there is nothing to diagnose."
        yield Finding(text, "good", scenes.strip())
    else:
        yield Finding(f"{label} has no scored result, so there is nothing to diagnose.", "doubtful")
    yield from obeyed_findings(label, totals["obeyed"], "result")
    paired = totals["text_to_voice"]
    if (gap := paired["gap"])["count"]:
        text = f"This test does not show that {label} does better with typed requests than spoken."
        if gap["is_clear"]:
            how = "worse" if gap["value"] > 0 else "better"
            text = f"{label} does {how} when a request is spoken than when it is typed."
        yield Finding(
            text,
            figure=sentences(
                f"It gets {paired['text']['value']:.1%} right as text and "
                f"{paired['voice']['value']:.1%} by "
                f"voice{', over all levels' * bool(totals['by_snr'])}: a gap of "
                f"{points_in_words(gap)}.",
                "" if gap["is_clear"] or not gap["value"] else "That could be chance.",
            ),
        )
    for count, fact in (
        (
            paired["unpaired"] if takes_text else 0,
            "with no answer to the typed request, so not in the comparison of text and voice",
        ),
        (totals["unlabelled"], "with no expected call, and so no diagnosis"),
        (totals["failed_to_run"], "that failed to run, counted under no cause"),
    ):
        if count:
            yield warning(f"{label} has {count_in_words(count, 'result')} {fact}.")


def _shares(title: str, heading: str, words: Mapping[str, str], shares: Figures) -> Table:
    rows = [(words[k], str(s["failures"]), Rate.of(s)) for k, s in shares.items() if s["failures"]]
    return Table(title, (heading, "Failures", "Share of the failures"), rows)


def _by_snr(label: str, totals: Figures, words: Mapping[str, str]) -> Table:
    causes = [cause for cause in CAUSES if totals["causes"][cause]["failures"]]
    rows = [
        (
            level.get("cabin")
            or ("No noise" if level["snr_db"] is None else f"{level['snr_db']:+g} dB"),
            f"{level['failures']} of {level['failures'] + level['passed']}",
            *(str(level["causes"][cause]["failures"]) for cause in causes),
            points_in_words(gap) if (gap := level["text_to_voice"]["gap"])["count"] else "n/a",
        )
        for level in totals["by_snr"]
    ]
    headings = (
        "SNR",
        "Failures",
        *(words[c] for c in causes),
        "Accuracy lost by voice, against text",
    )
    return Table(f"Causes by SNR, for {label}", headings, rows)


def _experiments(label: str, failures: Sequence[Diagnosed]) -> Table:
    shown = [(case, case.experiments()) for case in failures[:_MOST_ROWS]]
    names = [name for name in _EXPERIMENT_WORDS if any(name in run for _, run in shown)]
    rows: list[Sequence[Cell]] = [
        (
            case.evidence.observed.sample_id,
            case.evidence.condition.label,
            *(VERDICT_BADGES[run[name].verdict] if name in run else "" for name in names),
            cause_in_words(case),
        )
        for case, run in shown
    ]
    headings = ("Sample", "Condition", *(_EXPERIMENT_WORDS[name] for name in names), "Cause")
    more = f"The first {_MOST_ROWS} of {len(failures)}. Each case below lists its own."
    return Table(
        f"Experiments on {label}", headings, rows, more if len(failures) > _MOST_ROWS else ""
    )


def _explained(case: Diagnosed) -> str:
    return " ".join([case.diagnosis.reason, *map(str, case.words()[1])])


def _remark(case: Diagnosed) -> str:
    verdicts = (
        f"{_EXPERIMENT_WORDS[name]}: {VERDICT_BADGES[record.verdict].word.lower()}."
        for name, record in case.experiments().items()
    )
    return " ".join([with_obeyed(_explained(case), case.evidence.observed), *verdicts])


def _mends(by_system: Mapping[str, Sequence[Diagnosed]]) -> Iterator[Table]:
    cases = [case for own in by_system.values() for case in own]
    counts, words = Counter[str](case.diagnosis.cause for case in cases), cause_words(cases)
    if rows := [(words[c], _MENDS[c]) for c, _ in counts.most_common() if c in _MENDS]:
        caption = (
            "Each probe, also a command of its name, starts from a benchmark or a noise sweep."
        )
        yield Table("What may fix it", ("Cause", "Next step"), rows, caption)


def _notes(run: SavedRun, by_system: Mapping[str, Sequence[Diagnosed]]) -> Iterator[Note]:
    if to_go := sum(samples_to_go(run, cases) for cases in by_system.values()):
        yield warning(
            f"The run is unfinished: a result or an experiment is still to come for "
            f"{count_in_words(to_go, 'sample')}. Resume it."
        )
    heard = [c.evidence for cases in by_system.values() for c in cases if c.evidence.is_heard]
    if any(found.observed.is_synthetic for found in heard):
        yield Note("Some or all of the voices are synthetic.")
    if voices := sorted({str(record.tag("voice")) for found in heard for record in found.afresh}):
        yield Note(
            "Where a system takes no text, the words were spoken again by synthetic voices "
            f"({', '.join(voices)}). Those can be misheard too, so a failure in one proves nothing."
        )
    if source := run.settings.get("source_run"):
        yield Note(f"The results under diagnosis are those of {source}, and were not run again.")
    yield method(
        "To find the cause, each failure is tried again as text and as clean audio. "
        "Each experiment ran once, so a system that answers at random can mislead it. "
        '"Clean" is the original audio, which may have noise of its own.'
    )
