"""What a person does to collect a data set: record cards, add recordings, and review rows."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from uuid import uuid4

from voiceprobe.probes.audio.clip import Clip, to_int16
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_bytes
from voiceprobe.probes.authoring.collection import (
    ACCEPTED,
    LOGGED,
    SUGGESTED,
    TRANSCRIBED,
    Action,
    Change,
    Collection,
    Row,
    Step,
    editing,
    keep_audio,
    read_collection,
    with_label,
    with_request,
)
from voiceprobe.probes.datasets.bundled import BUNDLED_SAMPLES_FOLDER
from voiceprobe.probes.datasets.labels import label_faults
from voiceprobe.probes.datasets.native import METADATA_FILE, is_plain_tag
from voiceprobe.probes.datasets.opening import open_dataset
from voiceprobe.probes.datasets.readers.table import read_recordings
from voiceprobe.probes.datasets.sample import Sample
from voiceprobe.probes.datasets.store import (
    DatasetStore,
    Fields,
    naming_faults,
    numbered,
    short_digest,
    write_dataset,
)
from voiceprobe.probes.runtime.files import expanded, write_atomically
from voiceprobe.probes.runtime.folders import data_folder, visitors_folder
from voiceprobe.probes.runtime.path_allowlist import writable_set
from voiceprobe.probes.runtime.progress import Progress, no_progress
from voiceprobe.probes.runtime.visitors import is_shared
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.trial import prepare, run_prepared
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.tools import Registry

_OUR_TAGS = ("label", "written_by", "confirmed_by", "tier", "speaker", "utterance", "speech")
# These describe one recording, and must not pass to another speaker's.
VOICE_TAGS = (
    *("accent", "seat", "gender", "age", "folder", "imported_from", "kept_take"),
    *("voice", "rate", "lost_values", "heard_back", "cloned", "clone_doubt"),
)

_OF_A_TAKE = ("speaker", "speech", *VOICE_TAGS)

ORIGIN_TAG = "imported_from"
# In a copy to read aloud. A set of the user's own may have the same name.
_SOURCE_FILE = ".copy-of"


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
        if row.request.text and row.tag("label") not in (SUGGESTED, LOGGED, TRANSCRIBED):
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


def own_sets() -> list[str]:
    """The names of those in the data folder."""
    return sorted(path.parent.name for path in _sets_folder().glob(f"*/{METADATA_FILE}"))


def visitors_sets() -> list[str]:
    """For the host: the paths of those that visitors made while the app was shared."""
    found = () if is_shared() else visitors_folder().glob(f"*/datasets/*/{METADATA_FILE}")
    return sorted(str(path.parent) for path in found)


def set_folder(name: str) -> Path:
    """A bare name is a set in the data folder, unless only the working folder has such a set."""
    if not (name := name.strip().strip('"')) or "\0" in name:
        raise VoiceprobeError("The data set needs a name, or the path of its folder.")
    if is_shared():
        return writable_set(_sets_folder() / name)
    path = expanded(name)
    with naming_faults(path):
        path = path.parent if path.name == METADATA_FILE else path
        if path.name == name and (name in own_sets() or not (path / METADATA_FILE).exists()):
            path = _sets_folder() / name
        if path.resolve() == BUNDLED_SAMPLES_FOLDER.resolve():
            raise VoiceprobeError("The bundled set cannot be changed. Copy its folder first.")
    return path.absolute()


def _check_unused(folder: Path) -> None:
    with naming_faults(folder):
        if DatasetStore(folder).visible_names():
            raise VoiceprobeError(f"{folder} is not empty. Open it, or choose another name.")


def start(folder: Path, tools: Registry) -> None:
    _check_unused(folder)
    with naming_faults(folder):
        store = DatasetStore(folder)
        store.write_tools(tools)
        store.rows_file.touch()


def start_from(folder: Path, source: str) -> None:
    """With another set's words and labels, to be read aloud. Its recordings are left behind."""
    _check_unused(folder)
    dataset = open_dataset(source)
    scripts: dict[str, Sample] = {}
    for sample in dataset.samples:
        if sample.turns and sample.has_text:
            turns = tuple(replace(turn, audio=None) for turn in sample.turns)
            tags = {name: value for name, value in sample.tags.items() if name not in _OF_A_TAKE}
            utterance = str(sample.tags.get("utterance") or sample.sample_id)
            script = replace(sample, sample_id=utterance, turns=turns, tags=tags, condition=None)
            scripts.setdefault(utterance, script)
    if not scripts:
        raise VoiceprobeError(f"{source} has no words to read out. Choose another data set.")
    write_dataset(replace(dataset, samples=tuple(scripts.values())), folder, audio="copy")


def copy_to_read(source: str) -> str:
    """The name of the user's copy of a set to read aloud, which is made the first time."""
    for name in numbered(Path(source).stem):
        folder = set_folder(name)
        if not folder.exists():
            start_from(folder, source)
            with naming_faults(folder):
                write_atomically(folder / _SOURCE_FILE, source.encode())
        if (mark := folder / _SOURCE_FILE).is_file() and mark.read_bytes() == source.encode():
            break
    return name


def _sets_folder() -> Path:
    return data_folder() / "datasets"


def add_recordings(folder: Path, source: Path, progress: Progress = no_progress) -> list[str]:
    """Copy in those that the set lacks, as unlabelled rows. Gives a line for each unusable file."""
    source = expanded(source).resolve()
    if not source.is_dir():
        raise VoiceprobeError(f"{source} is not a folder. Name the folder of your recordings.")
    if folder.resolve().is_relative_to(source):
        raise VoiceprobeError(
            f"{source} holds the data set itself. Name a folder with only your recordings."
        )
    samples, faults, found = read_recordings(source).samples, [], []
    held = _digests(read_collection(folder))
    for number, sample in enumerate(samples):
        progress(f"Copying {sample.sample_id}", number / len(samples))
        path = sample.turns[0].audio
        assert isinstance(path, Path)
        try:
            content = path.read_bytes()
            if (digest := short_digest(content)) not in held:
                decode_bytes(content, sample.sample_id)
                name = keep_audio(folder, sample.sample_id, content, path.suffix.lower())
                found.append((sample, name, digest))
                held.add(digest)
        except OSError as error:
            faults.append(f"{sample.sample_id} cannot be copied: {error.strerror or error}.")
        except VoiceprobeError as error:
            faults.append(str(error))
    with editing(folder) as collection:
        held = _digests(collection)
        changes: list[Change] = []
        for sample, name, digest in found:
            if digest not in held:
                sample_id = collection.unused_id(sample.sample_id)
                origin = {ORIGIN_TAG: f"{source.name}/{sample.sample_id}"}
                fields = {"sample_id": sample_id, "file_name": name, **sample.tags, **origin}
                position = len(collection.rows) + len(changes)
                changes.append(collection.change(sample_id, fields, position))
        collection.save("add", source.name, changes)
    return faults


def to_label(collection: Collection) -> list[Row]:
    """The recordings that came without a label, whether or not they have one now."""
    return [
        row
        for row in collection.rows.values()
        if row.audio and (row.tag(ORIGIN_TAG) or row.tag("suggested_by") or _lacks_label(row))
    ]


def unlabelled(collection: Collection) -> list[Row]:
    return [row for row in to_label(collection) if _lacks_label(row)]


def suggest(folder: Path, system: System, progress: Progress = no_progress) -> list[str]:
    """Give each unlabelled recording the system's call and transcript. Gives a line per failure.

    Each is saved as it comes, and one undo takes them all back.
    """
    rows, step_id, faults = unlabelled(read_collection(folder)), uuid4().hex, []
    name = system.spec.name
    model = getattr(system.spec.caller, "model", None) or name
    marks = {"label": SUGGESTED, "suggested_by": name, "written_by": model}
    for number, row in enumerate(rows):
        progress(f"{name} listens to {row.sample_id}", number / len(rows))
        try:
            trial = prepare(row.sample, Condition())
        except VoiceprobeError as error:
            faults.append(str(error))
            continue
        result = run_prepared(trial, system, progress=progress)
        if result.error is not None:
            faults.append(f"No suggestion for {row.sample_id}: {result.error}")
            continue
        words = row.request.text or (result.prediction.transcript or "").strip() or None
        fields = with_label(with_request(row, text=words), Expectation.of_calls(result.calls))
        with editing(folder) as collection:
            # A person may have labelled it meanwhile.
            if (now := collection.rows.get(row.sample_id)) and now.fields == row.fields:
                changes = [collection.change(row.sample_id, fields | marks)]
                collection.save("suggest", name, changes, step_id=step_id)
    return faults


def _lacks_label(row: Row) -> bool:
    return row.sample.expectation is None


def _digests(collection: Collection) -> set[str]:
    """Of the files that were copied in, rejected ones included. Their names end with these."""
    rejected = [change.before or {} for change in collection.rejected]
    rows = [*(row.fields for row in collection.rows.values()), *rejected]
    return {Path(row.get("file_name") or "").stem.rpartition("-")[2] for row in rows}


def accept(folder: Path, row: Row, words: str | None = None, call: str | None = None) -> None:
    """Accept the row, with its words and its call as a person typed them. None changes nothing.

    The label goes to each recording of the card that has the same words and label as this one.
    """
    label = _typed_label(row, call)
    text = row.request.text if words is None else words.strip() or None
    if text is None and row.audio is None:
        raise VoiceprobeError("A row with no recording needs words. Write them, or reject it.")
    is_reworded, is_relabelled = text != row.request.text, label != row.sample.expectation
    with editing(folder) as collection:
        collection.check_unchanged(row)
        changes = []
        # New words say what one speaker said, which tells nothing about the others.
        for each in [row] if is_reworded else _alike(collection, row):
            fields = with_request(each, text=text) if is_reworded else each.fields
            fields = with_label(fields, label) if is_relabelled else fields
            changes.append(collection.change(each.sample_id, fields | {"label": ACCEPTED}))
        action: Action = "correct" if is_reworded or is_relabelled else "accept"
        collection.save(action, text or row.sample_id, changes)


def reject(folder: Path, row: Row) -> None:
    """The row leaves the set. The journal keeps it, and its recording stays in the folder."""
    with editing(folder) as collection:
        collection.check_unchanged(row)
        left = _script_left_by(collection, row)
        collection.save("reject", row.title, [collection.change(row.sample_id, left)])


def _script_left_by(collection: Collection, row: Row) -> Fields | None:
    """A card's last recording gives back the text row whose place it took."""
    readings = [s for s in collection.steps if s.action == "record" and s.card == row.utterance]
    is_alone = sum(each.utterance == row.utterance for each in collection.rows.values()) == 1
    if not (readings and is_alone and row.audio and row.request.text):
        return None
    dropped = {*_OF_A_TAKE, *(name for step in readings for name in step.tags)}
    fields = with_request(row, file_name=None)
    return {name: value for name, value in fields.items() if name not in dropped}


def restore(folder: Path, sample_id: str) -> None:
    with editing(folder) as collection:
        for gone in collection.rejected:
            if gone.sample_id == sample_id:
                changes = [collection.change(sample_id, gone.before, gone.position)]
                collection.save("restore", rejected_rows(collection)[sample_id], changes)
                return
    raise VoiceprobeError(f"{sample_id} is not among the rejected rows. It may be back already.")


def rejected_rows(collection: Collection) -> dict[str, str]:
    """The words of each, by its id."""
    steps = (step for step in collection.steps if step.action == "reject")
    words = {change.sample_id: step.subject for step in steps for change in step.changes}
    return {change.sample_id: words[change.sample_id] for change in collection.rejected}


def next_to_review(rows: list[Row], after: str | None = None) -> Row | None:
    """The first that is not accepted, looking on from the row `after` and round to it."""
    ids = [row.sample_id for row in rows]
    start = ids.index(after) + 1 if after in ids else 0
    return next((row for row in rows[start:] + rows[:start] if not row.is_accepted), None)


def _typed_label(row: Row, call: str | None) -> Expectation:
    label = row.sample.expectation
    # A label with alternatives does not survive being read back from its text.
    if call is not None and call.strip() not in ((str(label), label.to_text()) if label else ("",)):
        typed = Expectation.from_text(call, row.sample.tools)
        # The withdrawn or overheard call is still the tempting one, unless it is now the label.
        rival = label.rival if label and label.rival not in typed.calls else None
        label = replace(typed, rival=typed.rival or rival)
    if label is None:
        raise VoiceprobeError('This row has no label. Write the expected call, or "none".')
    if faults := label_faults(replace(row.sample, expectation=label)):
        raise VoiceprobeError(faults[0])
    return label


def _alike(collection: Collection, row: Row) -> list[Row]:
    def likeness(each: Row) -> object:
        return each.utterance, [turn.text for turn in each.sample.turns], each.sample.expectation

    return [each for each in collection.rows.values() if likeness(each) == likeness(row)]
