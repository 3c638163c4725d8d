"""A vocabulary for the recogniser, made of the words that it got wrong."""

import shlex
from collections.abc import Iterable
from functools import cached_property
from typing import Any

from voiceprobe.probes.blocks import Block, Finding, Note, Table
from voiceprobe.probes.format import count_in_words
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.probes.suite.findings import Figures
from voiceprobe.probes.suite.mend.misheard import misheard_words
from voiceprobe.probes.suite.mend.probe import Mend
from voiceprobe.probes.suite.mend.proof import Mended, verdict_on
from voiceprobe.probes.suite.probe_options import VocabularyOptions
from voiceprobe.probes.systems.asr.vocabulary_file import tidy_vocabulary, vocabulary_text
from voiceprobe.tools_registry.errors import VoiceprobeError

_FILE = "vocabulary.txt"
_WORDS_SHOWN = 20
_MISHEARINGS_SHOWN = 3


class Vocabulary(VocabularyOptions, Mend):
    """Rank the misheard words of half of a run, and try them as a vocabulary on the other half.

    They are written to `vocabulary.txt` in the new run's folder.
    """

    @cached_property
    def fix(self) -> dict[str, Any]:
        if all(record.oracle or record.transcript is None for record in self.before):
            raise VoiceprobeError(
                f"{self.source.path} has no transcript of {self.stages[-1]}, so what it misheard "
                "is not known. Run it on audio, and have an agent return its transcript."
            )
        spec = self.source.spec(self.stages[-1])
        own = spec.vocabulary if spec else ()
        misheard = misheard_words(self.choosing)
        words = tidy_vocabulary([*own, *(each["word"] for each in misheard[: self.most_words])])
        return {
            "options": {"most_words": self.most_words},
            "misheard": misheard[: self.most_words],
            "vocabulary": list(words),
            "new_words": len(words) - len(own),
        }

    def changes(self) -> dict[str, Any] | None:
        spec = self.source.spec(self.stages[-1])
        is_worth_trying = spec and spec.takes_vocabulary and self.fix["new_words"]
        return {"vocabulary": tuple(self.fix["vocabulary"])} if is_worth_trying else None

    def file(self) -> tuple[str, bytes] | None:
        words = self.fix["vocabulary"]
        return (_FILE, vocabulary_text(words).encode()) if words else None

    @staticmethod
    def summarise(run: SavedRun) -> dict[str, Any]:
        return Mended(run).summary()

    @staticmethod
    def blocks(run: SavedRun) -> list[Block]:
        mended, found = Mended(run), Vocabulary.summarise(run)
        blocks: list[Block] = [*_verdict(mended, found)]
        if (misheard := found["misheard"]) and misheard[0]["calls"] > 1:
            worst = misheard[0]
            blocks.append(
                Finding(
                    f'The word most often misheard in wrong answers is "{worst["word"]}".',
                    figure=f"It was misheard in {count_in_words(worst['calls'], 'wrong answer')}.",
                )
            )
        blocks += mended.proof_blocks(found)
        if misheard:
            blocks.append(_table(misheard))
        if found["file"]:
            blocks.append(
                Note(
                    f"The vocabulary is {_FILE} in this run's folder, with a word "
                    "or phrase on each line, as recognisers' keyword lists take them."
                )
            )
        return [*blocks, mended.method(found)]

    def next_step(self, run: SavedRun) -> str:
        mended, file = Mended(run), shlex.quote(str(run.path / _FILE))
        if not mended.fix["new_words"] or self.after:
            return ""
        if not mended.is_tried:
            return self.how_to_prove(f"Give your recogniser {file}")
        proof = mended.summary()["held_out"]
        if not proof or proof["right"]["gain"] <= 0:
            return ""
        return (
            f"To use it: --vocabulary {file}\n"
            f"To add a threshold for asking again: voiceprobe ask-back {shlex.quote(str(run.path))}"
        )


def _verdict(mended: Mended, found: Figures) -> Iterable[Finding]:
    size = count_in_words(len(found["vocabulary"]), "term")
    if found["held_out"]:
        return verdict_on(f"A vocabulary of {size}", found)
    return [_why_unproved(mended, found)]


def _why_unproved(mended: Mended, found: Figures) -> Finding:
    if not found["new_words"]:
        wrong = sum(not record.is_right for record in mended.choosing)
        return Finding(
            "There is no word to add to a vocabulary.",
            figure="In the half of the samples that was searched, "
            f"{wrong:,} of {len(mended.choosing):,} answers were wrong, and none was traced to a "
            "misheard word that the recogniser has not been given.",
        )
    if mended.is_tried:
        return Finding("The vocabulary has no result on the held-out rows yet.", "doubtful")
    return Finding(
        f"The vocabulary is written but not tested, since only you can set the recogniser of "
        f"{found['system']}.",
        "doubtful",
        "Give it the words, run the same samples in the same noise again, and name that as the run "
        "with the fix.",
    )


def _table(misheard: list[Figures]) -> Table:
    def heard_as(each: Figures) -> str:
        counts = list(each["heard_as"].items())[:_MISHEARINGS_SHOWN]
        return ", ".join(
            (f'"{text}"' if text else "nothing like it") + (f" ({times})" if times > 1 else "")
            for text, times in counts
        )

    more = len(misheard) - _WORDS_SHOWN
    return Table(
        "Misheard words, in the samples used to choose the fix",
        ["Word", "Wrong answers", "Samples", "Heard as"],
        [
            [each["word"], f"{each['calls']:,}", f"{each['rows']:,}", heard_as(each)]
            for each in misheard[:_WORDS_SHOWN]
        ],
        "An answer that lost two words counts for both."
        + (f" The file has {more:,} more." if more > 0 else ""),
    )
