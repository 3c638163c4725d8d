"""Recording a set card by card. A card is the rows that share an `utterance`."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from voiceprobe.probes.audio.clip import Clip, to_int16
from voiceprobe.probes.datasets.native import is_plain_tag
from voiceprobe.probes.datasets.store import Fields
from voiceprobe.probes.experiments.collecting.journal import Change, Step
from voiceprobe.probes.experiments.collecting.rows import SUGGESTED, Row, with_request
from voiceprobe.probes.experiments.collecting.store import Collection, editing, keep_audio
from voiceprobe.tools_registry.errors import VoiceprobeError

_OUR_TAGS = ("label", "written_by", "confirmed_by", "tier", "speaker", "utterance", "speech")
# These describe one recording, and must not pass to another speaker's.
VOICE_TAGS = (
    *("accent", "seat", "gender", "age", "folder", "imported_from", "kept_take"),
    *("voice", "rate", "lost_values", "heard_back", "cloned", "clone_doubt"),
)


@dataclass(frozen=True)
class Card:
    """The rows that share an `utterance`, which each speaker records once."""

    card_id: str
    rows: Sequence[Row]

    @property
    def script(self) -> Row:
        """The row whose words are read out."""
        return next((row for row in self.rows if row.audio is None), self.rows[0])

    @property
    def speakers(self) -> list[str]:
        return [row.tag("speaker") for row in self.rows if row.audio and row.tag("speaker")]

    def take_of(self, speaker: str) -> Row | None:
        return next((r for r in self.rows if r.audio and r.tag("speaker") == speaker), None)


def cards_of(collection: Collection) -> list[Card]:
    """A system's guess at the words is no card until a person has accepted it."""
    groups: dict[str, list[Row]] = {}
    for row in collection.rows.values():
        if row.request.text and row.tag("label") != SUGGESTED:
            groups.setdefault(row.utterance, []).append(row)
    return [Card(card_id, rows) for card_id, rows in groups.items()]


def skipped_by(collection: Collection, speaker: str) -> set[str | None]:
    return {s.card for s in collection.steps if s.action == "skip" and s.speaker == speaker}


def next_card(collection: Collection, speaker: str) -> Card | None:
    """The first that the speaker has neither recorded nor skipped."""
    skipped = skipped_by(collection, speaker)
    waiting = (card for card in cards_of(collection) if card.card_id not in skipped)
    return next((card for card in waiting if not card.take_of(speaker)), None)


def last_recording(collection: Collection, speaker: str) -> Step | None:
    steps = reversed(collection.steps)
    return next((s for s in steps if s.action == "record" and s.speaker == speaker), None)


def read_tags(text: str) -> dict[str, str]:
    """From `car=van, window=open`."""
    tags = {}
    for part in filter(str.strip, text.split(",")):
        name, _, value = (each.strip() for each in part.partition("="))
        if not (name and value):
            raise VoiceprobeError(f"{part.strip()!r} is not a tag. Write it like window=open.")
        tags[name] = value
    check_tags(tags)
    return tags


def check_tags(tags: Mapping[str, str]) -> None:
    for name in tags:
        if name in _OUR_TAGS or not is_plain_tag(name):
            raise VoiceprobeError(f"voiceprobe uses the name {name!r}. Give the tag another.")


def skip(folder: Path, card: Card, speaker: str) -> None:
    with editing(folder) as collection:
        collection.save("skip", card.script.title, [], card=card.card_id, speaker=speaker)


def record(folder: Path, card: Card, clip: Clip, speaker: str, tags: Mapping[str, str]) -> None:
    """Save a speaker's reading of the card, in place of their last, whose file is kept."""
    if not (speaker := speaker.strip()):
        raise VoiceprobeError("A recording needs a speaker. Give a name, or a code.")
    if not to_int16(clip.samples).any():
        raise VoiceprobeError("The recording is silent. Check the microphone, and record again.")
    check_tags(tags)
    tags = {name: value.strip() for name, value in tags.items() if value.strip()}
    with editing(folder) as collection:
        now = next((each for each in cards_of(collection) if each.card_id == card.card_id), None)
        if now is None or now.script.request.text != card.script.request.text:
            name = keep_audio(folder, card.card_id, clip.to_wav_bytes(), ".wav")
            raise VoiceprobeError(
                "The card was changed elsewhere while you read it, so no row was saved. "
                f"The recording is in {folder / name}."
            )
        # The first recording takes the text row's place, as noise cannot be added to text.
        old = now.take_of(speaker) or (now.script if now.script.audio is None else None)
        sample_id = old.sample_id if old else collection.unused_id(f"{card.card_id}@{speaker}")
        name = keep_audio(folder, sample_id, clip.to_wav_bytes(), ".wav")
        own = {"sample_id": sample_id, "speaker": speaker, "utterance": card.card_id}
        fields = _reading(collection, now, old, name) | own | {"speech": "human", **tags}
        position = list(collection.rows).index(now.rows[-1].sample_id) + 1
        changes = [collection.change(sample_id, fields, None if old else position)]
        changes += _tied(collection, now, sample_id)
        about = {"card": card.card_id, "speaker": speaker, "tags": tags}
        collection.save("record", now.script.title, changes, **about)


def _reading(collection: Collection, card: Card, old: Row | None, file_name: str) -> Fields:
    # A take whose words were corrected has a label for those words, and not for the card's.
    row = old if old and old.request.text == card.script.request.text else card.script
    fields = with_request(row, file_name=file_name, text=card.script.request.text)
    dropped = {name for step in collection.steps for name in step.tags} if row.audio else set()
    dropped |= set() if row is old else set(VOICE_TAGS)
    return {name: value for name, value in fields.items() if name not in dropped}


def _tied(collection: Collection, card: Card, recorded_id: str) -> list[Change]:
    """The card's other rows gain its id, so that they and the recording count as one utterance."""
    loose = (r for r in card.rows if not r.tag("utterance") and r.sample_id != recorded_id)
    return [collection.change(r.sample_id, r.fields | {"utterance": card.card_id}) for r in loose]
