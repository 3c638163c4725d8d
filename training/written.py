"""Model-written registries. `python -m training.written FILE...` checks them."""

import re
import sys
from pathlib import Path
from typing import Any

import yaml

from training.examples import Mark
from training.exclusions import Exclusions
from training.intents import Argument, Intent, Sentence

REGISTRIES = Path(__file__).parent / "registries"
MARK = re.compile(r"\[([^\[\]]*)\]\(([^()=]+)(?:=([^()]*))?\)")
TYPES = ("string", "integer", "number", "boolean", "array")


def load_yaml(file: Path) -> Any:
    return yaml.load(file.read_text(encoding="utf-8"), yaml.CSafeLoader)


def read_registry(file: Path) -> tuple[list[Intent], list[str], list[str]]:
    """A file's intents, its talk, and its faults. What has a fault is left out."""
    try:
        document = load_yaml(file)
    except yaml.YAMLError as error:
        return [], [], [" ".join(str(error).split())]
    intents, faults = [], []
    for tool in document["tools"]:
        try:
            intent = Intent("written", file.stem, tool["name"], _wordings(tool))
            intent.arguments = [_argument(*item) for item in (tool.get("arguments") or {}).items()]
            intent.near_misses = _plain(tool.get("near_misses"))
        except (KeyError, TypeError, ValueError) as error:
            faults.append(f"{tool.get('name')}: {error!r}")
            continue
        for line in tool.get("requests") or []:
            try:
                intent.sentences.append(_sentence(line, intent.arguments))
            except (TypeError, ValueError) as error:
                faults.append(f"{intent.key}: {line!r}: {error}")
        intents.append(intent)
    return intents, _plain(document.get("talk")), faults


def _plain(lines: list[Any] | None) -> list[str]:
    return [MARK.sub(r"\1", str(line)) for line in lines or []]


def _wordings(tool: dict[str, Any]) -> list[tuple[str, str]]:
    pairs = [(tool["name"], tool.get("description", "")), *tool.get("also", [])]
    return [(str(name), str(description)) for name, description in pairs]


def _argument(name: str, written: dict[str, Any]) -> Argument:
    own = ("required", "also", "values", "description")
    schema = {key: value for key, value in written.items() if key not in own}
    if schema.get("type") not in TYPES:
        raise ValueError(f"the type of {name} must be one of {TYPES}")
    names = [name, *written.get("also", [])]
    if any(isinstance(word, bool) for word in [*names, *choices(schema)]):
        raise ValueError(f'{name}: quote "on", "off", "yes" and "no"')
    return Argument(
        [name],
        [(str(other), written.get("description", "")) for other in names],
        schema,
        bool(written.get("required")),
        [str(value) for value in written.get("values", [])],
    )


def choices(schema: dict[str, Any]) -> list[Any]:
    """The values of an enum, or of a list of them."""
    return list(schema.get("items", schema).get("enum", []))


def _sentence(line: str, arguments: list[Argument]) -> Sentence:
    schemas = {argument.slots[0]: argument.schema for argument in arguments}
    text, marks, read_to = "", list[Mark](), 0
    for match in MARK.finditer(line):
        words, name, value = match.groups()
        if name not in schemas:
            raise ValueError(f"the tool has no argument {name}")
        if schemas[name]["type"] != "array" and any(mark.argument == name for mark in marks):
            raise ValueError(f"{name} is marked twice and is no list")
        text += line[read_to : match.start()]
        read_to = match.end()
        if not words and line[read_to : read_to + 1] in " ,.?!":
            text = text.rstrip()
        if not words and not text:
            read_to += line[read_to:].startswith(" ")
        span = (len(text), len(text) + len(words)) if words else None
        marks.append(Mark(name, span, _value(words, value, name, schemas[name])))
        text += words
    text += line[read_to:]
    if re.search(r"[\[\]]", text):
        raise ValueError("a mark is malformed")
    return Sentence(text, tuple(marks))


def _value(words: str, value: str | None, name: str, schema: dict[str, Any]) -> Any:
    allowed = [True, False] if schema["type"] == "boolean" else choices(schema)
    if not allowed:
        if not words:
            raise ValueError(f"{name} is no enum or boolean, so it needs words")
        return None
    for choice in allowed:
        if str(choice).lower() == (value or words).lower():
            return choice
    raise ValueError(f"{name} needs =value, one of {allowed}")


def check(files: list[Path]) -> int:
    """Print each file's size and faults, and count the faults."""
    count, exclusions = 0, Exclusions()
    for file in files:
        intents, talk, faults = read_registry(file)
        texts = talk + [text for intent in intents for text in intent.texts()]
        faults += [f"{text!r} is too near a test sentence" for text in exclusions.among(texts)]
        requests = sum(len(intent.sentences) for intent in intents)
        print(f"{file}: {len(intents)} tools, {requests} requests", *faults, sep="\n  ")
        count += len(faults)
    return count


if __name__ == "__main__":
    sys.exit(check([Path(name) for name in sys.argv[1:]]) > 0)
