"""What a run's folder says of its spoken replies. It loads no model."""

from collections.abc import Sequence
from typing import Any

from voiceprobe.probes.judging.figures import Figure, error_figure, speech_figure
from voiceprobe.probes.judging.spoken_replies.stored import Measures
from voiceprobe.probes.record import Record
from voiceprobe.probes.runs.conversations import TurnPart
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.systems.chat.model import ASK, NO_CALL
from voiceprobe.probes.transcripts import WordErrors, word_errors, words_of
from voiceprobe.probes.turn_taking import NOT_MEASURED


def findings(run: SavedRun) -> dict[str, Any]:
    """From the folder alone, with no model. `systems` has those that spoke, or should have."""
    measures = Measures.read(run.path)
    systems = {}
    for system in run.systems:
        records = [r for r in run.records(system) if r.reply_audio or r.turn_taking]
        if records:
            systems[system] = _of_system(records, measures)
    notes = list(measures.notes)
    replies = [reply for found in systems.values() for reply in found["replies"]]
    if unheard := sum(reply["heard"] is None for reply in replies):
        notes.append(
            f"{unheard} of {len(replies)} spoken replies have no transcript. "
            "`voiceprobe judge` makes them, and needs no judge for that."
        )
    if systems:
        notes.append(f"Turn-taking does not cover these faults: {', '.join(NOT_MEASURED)}.")
    return {"recogniser": _recogniser(measures), "systems": systems, "notes": notes}


def _of_system(records: Sequence[Record], measures: Measures) -> dict[str, Any]:
    spoken = [record for record in records if record.reply_audio]
    replies = [_reply(record, measures) for record in spoken]
    figures: dict[str, Figure] = {}
    if spoken:
        unit = "CER" if len(words_of("ab", spoken[0].language or "en")) > 1 else "WER"
        by = f" by {_recogniser(measures)}" if measures.whisper else ""
        errors = [
            WordErrors(**counted) if (counted := reply["word_errors"]) else None
            for reply in replies
        ]
        figures[f"asr_{unit.lower()}"] = error_figure(
            f"ASR-{unit}{by}", list(zip(spoken, errors, strict=True))
        )
        ratings = [(record, measures.utmos.get(record.reply_audio or "")) for record in spoken]
        figures["utmos"] = speech_figure("UTMOS", "1-5", ratings)
    if turns := [(r, float(r.turn_taking.passed)) for r in records if r.turn_taking]:
        figures["turn_taking"] = speech_figure("Turn-taking", "rate", turns)
    return {"spoken": len(spoken), "figures": figures, "replies": replies}


def _reply(record: Record, measures: Measures) -> dict[str, Any]:
    name, language, text = record.reply_audio or "", record.language or "en", _spoken_text(record)
    heard = measures.heard.get(language, {}).get(name)
    errors = None if heard is None or not text else word_errors(text, heard, language)
    return {
        "sample_id": record.sample_id,
        "reply_audio": name,
        "text": text,
        "heard": heard,
        "word_errors": vars(errors) if errors else None,
        "utmos": measures.utmos.get(name),
    }


def _spoken_text(record: Record) -> str:
    """Without our prompts' markers. Of a turn with several steps, the audio is the last one's."""
    steps = record.part(TurnPart).steps
    text = steps[-1].reply if steps else record.reply
    return "" if text == NO_CALL else text.removeprefix(ASK).strip()


def _recogniser(measures: Measures) -> str | None:
    return f"Whisper {measures.whisper}" if measures.whisper else None
