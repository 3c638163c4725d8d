"""The public corpora, read from git clones at pinned commits. Only training splits are opened."""

import csv
import io
import json
import re
import subprocess
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from training.examples import Mark
from training.intents import Argument, Intent, Sentence
from training.written import load_yaml

CORPUS_TOOLS = Path(__file__).parent / "corpus_tools"
REPOSITORIES = {
    "sgd": (
        "google-research-datasets/dstc8-schema-guided-dialogue",
        "e852981ae34990f4358979625854259302feaa78",
    ),
    "snips": ("sonos/nlu-benchmark", "b86ac7f1577868c42158d0dec77db50956046696"),
    "hwu": ("xliuhw/NLU-Evaluation-Data", "f6071b496b17d71e6eb43f543af0707f4ff30557"),
    "clinc": ("clinc/oos-eval", "828f8093932c8fe6ca7936c3d2e52903b1c523de"),
    "polyai": ("PolyAI-LDN/task-specific-datasets", "57ec275d8078af65b7731c2a98be812d844a6d6b"),
    "seal": ("fairyshine/Seal-Tools", "ce753ecd60ed08dd376984035de531ab8421f1c6"),
}
NUMBER_WORDS = (
    "zero",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
)
# Intents without a tool. Their sentences ask for nothing, or for what no tool here offers.
TALK, UNSERVED = "talk", "unserved"


@dataclass(frozen=True)
class Clone:
    """A corpus's repository, which is kept in CLONES/OWNER+NAME/repo."""

    clones: Path
    source: str

    def _git(self, command: str, path: str, *options: str) -> str | None:
        repository, commit = REPOSITORIES[self.source]
        folder = self.clones / repository.replace("/", "+") / "repo"
        if not folder.is_dir():
            raise SystemExit(f"Run: git clone --bare https://github.com/{repository} {folder}")
        done = subprocess.run(
            ["git", "-C", folder, command, *options, f"{commit}:{path}"], capture_output=True
        )
        return None if done.returncode else done.stdout.decode(errors="ignore")

    def text(self, path: str) -> str:
        text = self._git("show", path)
        if text is None:
            raise SystemExit(f"The clone of {self.source} lacks {path} at its pinned commit.")
        return text

    def json(self, path: str) -> Any:
        return json.loads(self.text(path))

    def files_under(self, folder: str, max_bytes: int) -> list[str]:
        rows = [line.split() for line in (self._git("ls-tree", folder, "-l") or "").splitlines()]
        return [row[4] for row in rows if row[3].isdigit() and int(row[3]) < max_bytes]


def read_arguments(document: dict[str, Any]) -> dict[str, Argument]:
    """The arguments of a file in corpus_tools/."""
    return {
        key: Argument(
            entry.get("slots", []),
            list(entry["as"].items()),
            {"type": entry.get("type", "string")}
            | ({"enum": entry["enum"]} if "enum" in entry else {}),
        )
        for key, entry in document.get("arguments", {}).items()
    }


def _with_tools(source: str, sentences: dict[str, list[Sentence]]) -> list[Intent]:
    document = load_yaml(CORPUS_TOOLS / f"{source}.yaml")
    arguments = read_arguments(document)
    intents = [
        Intent(
            source,
            source,
            key,
            list(tool["as"].items()),
            [arguments[name] for name in tool.get("arguments", [])],
            sentences[key],
            twins=tool.get("twins", []),
        )
        for key, tool in document["tools"].items()
    ]
    return intents + [
        Intent(source, source, key, [], [], sentences[key]) for key in (TALK, UNSERVED)
    ]


def _joined(pieces: Iterable[tuple[str, str | None]]) -> Sentence:
    """A sentence from its pieces, each with its slot or none."""
    text, marks = "", []
    for words, slot in pieces:
        if slot and (core := re.fullmatch(r"(\s*(?:(?:at|on|for) )?)(\S.*?)\s*", words, re.S)):
            marks.append(Mark(slot, (len(text) + core.start(2), len(text) + core.end(2))))
        text += words
    return Sentence(text.rstrip().replace("\n", " "), tuple(marks))


def read_snips(clone: Clone) -> list[Intent]:
    sentences = defaultdict(list)
    for key in load_yaml(CORPUS_TOOLS / "snips.yaml")["tools"]:
        for row in clone.json(f"2017-06-custom-intent-engines/{key}/train_{key}_full.json")[key]:
            sentences[key].append(
                _joined((part["text"], part.get("entity")) for part in row["data"])
            )
    return _with_tools("snips", sentences)


_HWU_FOLD = (
    "CrossValidation/autoGeneFromRealAnno/autoGene_2018_03_22-13_01_25_169/CrossValidation/KFold_1"
)
_HWU_WITHOUT_TOOL = {"general_praise": TALK, "general_dontcare": TALK, "qa_factoid": UNSERVED}
_GENERIC = re.compile(
    r"(?:my |the |this |all )?(?:event|reminder|calendar|music|song|playlist|radio|podcast"
    r"|game|list|news|room|house|home|coffee|here|area|food|colou?r|stock|audio ?book)s?",
    re.I,
)
_TIME_WORDS = re.compile(
    r"\b(?:today|tomorrow|(?:mon|tues|wednes|thurs|fri|satur|sun)day|[ap]m)\b(?<!i am)", re.I
)


def read_hwu(clone: Clone) -> list[Intent]:
    sentences = defaultdict(list)
    for key in [*load_yaml(CORPUS_TOOLS / "hwu.yaml")["tools"], *_HWU_WITHOUT_TOOL]:
        for part in ("trainset", "testset/csv"):
            table = io.StringIO(clone.text(f"{_HWU_FOLD}/{part}/{key}.csv"))
            for row in csv.DictReader(table, delimiter=";"):
                if sentence := _hwu_sentence(row["answer_annotation"], key):
                    sentences[_HWU_WITHOUT_TOOL.get(key, key)].append(sentence)
    return _with_tools("hwu", sentences)


def _hwu_sentence(annotated: str, key: str) -> Sentence | None:
    """None if its labeller plainly missed a day or a time."""
    parts = re.split(r"\[(\w+) : ([^\]]*)\]", annotated)
    if _TIME_WORDS.search(" ".join(parts[::3])):
        return None
    pieces: list[tuple[str, str | None]] = []
    for before, slot, words in zip(parts[::3], parts[1::3], parts[2::3], strict=False):
        if slot == "place_name" and key.startswith("transport") and key != "transport_traffic":
            is_origin = re.search(r"\b(from|at|leaves?|leaving|in) (the |my )?$", before)
            slot = "origin" if is_origin else "destination"
        pieces += [(before, None), (words, None if _GENERIC.fullmatch(words) else slot)]
    return _joined([*pieces, (parts[-1], None)])


def read_clinc(clone: Clone) -> list[Intent]:
    splits = clone.json("data/data_oos_plus.json")
    without_tool = {"oos": UNSERVED} | dict.fromkeys(
        ("thank_you", "goodbye", "greeting", "maybe"), TALK
    )
    sentences = defaultdict(list)
    for text, key in splits["train"] + splits["oos_train"]:
        sentences[without_tool.get(key, key)].append(Sentence(text))
    return _with_tools("clinc", sentences)


def read_polyai(clone: Clone) -> list[Intent]:
    sentences = defaultdict(list)
    for row in csv.DictReader(io.StringIO(clone.text("banking_data/train.csv"))):
        sentences[row["category"]].append(Sentence(" ".join(row["text"].split())))
    for row in clone.json("span_extraction/restaurant8k/train_0.json"):
        text = row["userInput"].get("text", "")
        books = re.search(r"\b(book|reserve|(a|any) (table|reservation|booking))\b", text, re.I)
        amends = re.search(
            r"cancel|ch[an]+ge|mov|modif|instead|\b(made|not|my|had|have a|did)\b", text, re.I
        )
        if books and not amends and row.get("labels"):
            spans = [(label["slot"], label["valueSpan"]) for label in row["labels"]]
            marks = [Mark(slot, (at.get("startIndex", 0), at["endIndex"])) for slot, at in spans]
            sentences["table"].append(Sentence(text, tuple(marks)))
    kinds = {"booking": "stay", "transfer_payment_deposit": "payment"}
    for domain, fold in ((domain, fold) for domain in ("hotels", "banking") for fold in range(20)):
        for row in clone.json(f"nlupp/data/{domain}/fold{fold}.json"):
            labels = set(row.get("intents", [])) - {"greet", "new", "acknowledge", "thank"}
            marks = [Mark(slot, tuple(at["span"])) for slot, at in row.get("slots", {}).items()]
            is_plain = not any(mark.argument in ("date_period", "people") for mark in marks)
            for label, key in kinds.items():
                if is_plain and labels == {label, "make_open_apply_setup_get_activate"}:
                    sentences[key].append(Sentence(row["text"], tuple(marks)))
    return _with_tools("polyai", sentences)


_SEAL_TYPES = {"str": "string", "int": "integer", "float": "number", "bool": "boolean"}
_MAX_SEAL_CHARACTERS = 170


def read_seal(clone: Clone) -> list[Intent]:
    """The requests for one call whose values all stand in the text."""
    lines = clone.text("Seal-Tools_Dataset/tool.jsonl").splitlines()
    tools = {tool["api_name"]: tool for tool in map(json.loads, lines)}
    intents: dict[str, Intent] = {}
    for split in ("dev", "test_in_domain", "test_out_domain"):
        for row in map(json.loads, clone.text(f"Seal-Tools_Dataset/{split}.jsonl").splitlines()):
            for text, call in _seal_requests(row):
                name, tool = call["api"], tools[call["api"]]
                marks = [
                    _found(slot, str(value), text) for slot, value in call["parameters"].items()
                ]
                if all(marks) and len(text) <= _MAX_SEAL_CHARACTERS:
                    intent = intents.setdefault(name, _seal_intent(tool))
                    intent.sentences.append(Sentence(text, tuple(filter(None, marks))))
    return list(intents.values())


def _seal_requests(row: dict[str, Any]) -> list[tuple[str, dict[str, Any]]]:
    """A row of several calls is used if it has one sentence for each, and values to prove it."""
    calls = row["calling"]
    if len(calls) == 1:
        return [(row["query"], calls[0])]
    texts = re.split(r"(?<=[.?])\s+(?=[A-Z])", row["query"])[-len(calls) :]
    link = r"^(?:And |Then|Next|Finally|Lastly|Also|Additionally|First|After that|Afterwards?)+,? *"
    return [
        (re.sub(link, "", text), call)
        for text, call in zip(texts, calls, strict=False)
        if call["parameters"] and len(texts) == len(calls)
    ]


def _seal_intent(tool: dict[str, Any]) -> Intent:
    arguments = [
        Argument(
            [name],
            [(name, entry["description"])],
            {"type": _SEAL_TYPES.get(entry["type"], "string")},
            name in tool["required"],
        )
        for name, entry in tool["parameters"].items()
    ]
    name = tool["api_name"]
    return Intent("seal", f"seal/{name}", name, [(name, tool["api_description"])], arguments)


def _found(slot: str, words: str, text: str) -> Mark | None:
    """A mark on the words, if they stand in the text just once."""
    spellings = [re.escape(words), *(w for n, w in enumerate(NUMBER_WORDS) if words == str(n))]
    found = list(re.finditer(rf"(?<![\w:])(?:{'|'.join(spellings)})(?![\w:])", text, re.I))
    return Mark(slot, found[0].span()) if words and len(found) == 1 else None


# Larger files are left out, so that a mirror that lacks them gives the same examples.
_MAX_SGD_BYTES = 4 * 2**20
_REFERS_BACK = re.compile(
    r"\b(there|that|it|same|them|those|then|this one"
    r"|the (hotel|restaurant|event|place|movie|song))\b",
    re.I,
)
_SGD_SUBJECTS = {
    "Banks": "balance|transfer", "Buses": "bus", "Calendar": "calendar|schedule|availab",
    "Events": "event|concert|game|match", "Flights": "flight", "Homes": "apartment",
    "Hotels": "hotel|house", "Media": "movie|film", "Movies": "movie|film", "Music": "song|music",
    "RentalCars": "car", "Restaurants": "restaurant|table|eat", "RideSharing": "cab|taxi|ride",
    "Services": "salon|stylist|dentist|doctor", "Travel": "attraction", "Weather": "weather",
}  # fmt: skip


def read_sgd(clone: Clone) -> list[Intent]:
    """Turns that open an intent and stand alone, also joined to the values of the next turn."""
    folders = ["train", *(f"sgd_x/data/v{number}/train" for number in range(1, 6))]
    intents: dict[str, Intent] = {}
    for versions in zip(*(clone.json(f"{folder}/schema.json") for folder in folders), strict=True):
        for index in range(len(versions[0]["intents"])):
            intent = _sgd_intent(versions, index)
            intents[intent.key] = intent
    for intent in intents.values():
        service = intent.key.split("/")[0]
        domain = {"Media": "Movies", "Movies": "Media"}.get(service[:-2], service[:-2])
        rivals = [key for key in intents if key.startswith((domain, service[:-2]))]
        intent.twins = [
            key for key in rivals if not key.startswith(service) and domain != "Services"
        ]
    for name in clone.files_under("train", _MAX_SGD_BYTES):
        for dialogue in clone.json(f"train/{name}") if name.startswith("dialogues") else []:
            _read_dialogue(dialogue["turns"][::2], intents)
    return list(intents.values())


def _sgd_intent(versions: tuple[dict[str, Any], ...], index: int) -> Intent:
    service, original = versions[0]["service_name"], versions[0]["intents"][index]
    arguments = []
    for wordings in zip(*(version["slots"] for version in versions), strict=True):
        name, values = wordings[0]["name"], wordings[0]["possible_values"]
        if name not in [*original["required_slots"], *original["optional_slots"]]:
            continue
        schema: dict[str, Any] = {"type": "string"}
        if wordings[0]["is_categorical"]:
            schema["enum"] = values
            if "True" in values:
                schema = {"type": "boolean"}
            elif values[0].isdigit():
                schema = {"type": "integer"}
        pairs = [(slot["name"], slot["description"]) for slot in wordings]
        arguments.append(Argument([name], pairs, schema, name in original["required_slots"]))
    tools = [version["intents"][index] for version in versions]
    names = [(f"{service[:-2]}_{tool['name']}", tool["description"]) for tool in tools]
    return Intent("sgd", "sgd", f"{service}/{original['name']}", names, arguments)


def _read_dialogue(turns: list[dict[str, Any]], intents: dict[str, Intent]) -> None:
    for index, turn in enumerate(turns):
        frame, text = turn["frames"][0], turn["utterance"]
        if len(turn["frames"]) > 1 and index:
            frame = max(turn["frames"], key=lambda frame: "INFORM_INTENT" in _acts(frame))
        if "INFORM_INTENT" not in _acts(frame):
            continue
        subject = _SGD_SUBJECTS[frame["service"][:-2]]
        if index and (_REFERS_BACK.search(text) or not re.search(subject, text, re.I)):
            continue
        intent = intents[f"{frame['service']}/{frame['state']['active_intent']}"]
        marks = _sgd_marks(frame, text, 0, intent)
        if marks is None:
            continue
        intent.sentences.append(Sentence(text, marks))
        for reply in turns[index + 1 : index + 2]:
            said, answer = reply["utterance"], reply["frames"][0]
            is_whole = len(said.split()) > 5 and not re.match(r"(?i)(yes|no|ok|sure|yeah)", said)
            if is_whole and _acts(answer) == {"INFORM"} and answer["service"] == frame["service"]:
                more = _sgd_marks(answer, said, len(text) + 1, intent)
                if more and not {m.argument for m in more} & {m.argument for m in marks}:
                    intent.sentences.append(Sentence(f"{text} {said}", marks + more))


def _acts(frame: dict[str, Any]) -> set[str]:
    return {action["act"] for action in frame["actions"]}


def _sgd_marks(
    frame: dict[str, Any], text: str, offset: int, intent: Intent
) -> tuple[Mark, ...] | None:
    """None if a value cannot be placed in the text."""
    schemas = {argument.slots[0]: argument.schema for argument in intent.arguments}
    spans = {slot["slot"]: (slot["start"], slot["exclusive_end"]) for slot in frame["slots"]}
    marks = []
    for action in frame["actions"]:
        slot = action["slot"]
        if action["act"] != "INFORM" or slot not in schemas or action["values"] == ["dontcare"]:
            continue
        value = action["canonical_values"][0]
        mark = Mark(slot, spans[slot]) if slot in spans else _found(slot, value, text)
        if schemas[slot]["type"] == "boolean":
            mark = Mark(slot, None, value == "True")
        elif "enum" in schemas[slot]:
            mark = Mark(slot, mark.span if mark else None, value)
        if mark is None:
            return None
        marks.append(
            replace(mark, span=mark.span and (mark.span[0] + offset, mark.span[1] + offset))
        )
    return tuple(marks)


READERS: dict[str, Callable[[Clone], list[Intent]]] = {
    "sgd": read_sgd,
    "snips": read_snips,
    "hwu": read_hwu,
    "clinc": read_clinc,
    "polyai": read_polyai,
    "seal": read_seal,
}
