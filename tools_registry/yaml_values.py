"""YAML read as JSON values, without YAML 1.1's guesses about unquoted text."""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, ClassVar

import yaml

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import show, too_deep_error
from voiceprobe.tools_registry.limits import MAX_NESTING, MAX_YAML_ALIASED_VALUES

if TYPE_CHECKING or not yaml.__with_libyaml__:
    from yaml import SafeLoader
else:
    from yaml import CSafeLoader as SafeLoader

# A long text counts as one value for each so many characters: every alias repeats it in a prompt.
_CHARACTERS_A_VALUE = 100
_TAG = "tag:yaml.org,2002:"
_NULL = f"{_TAG}null"
_UNQUOTED_TYPES = {
    "null": r"~|null|Null|NULL|",
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(?:0|[1-9][0-9]*)",
    "float": r"[-+]?(?:(?:0|[1-9][0-9]*)(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?",
    "merge": r"<<",
}


class _SlipError(Exception):
    def __init__(self, key: yaml.Node, cause: str) -> None:
        super().__init__(f"line {key.start_mark.line + 1}: {cause}")


class _Loader(SafeLoader):
    yaml_implicit_resolvers: ClassVar[dict[Any, Any]] = {  # type: ignore[misc]
        None: [(_TAG + name, re.compile(f"(?:{form})$")) for name, form in _UNQUOTED_TYPES.items()]
    }

    def __init__(self, stream: str) -> None:
        super().__init__(stream)
        self._checked: set[yaml.Node] = set()

    def flatten_mapping(self, node: yaml.MappingNode) -> None:
        # Once, and before merging, which repeats keys on purpose.
        if node not in self._checked:
            self._checked.add(node)
            _refuse_slips(node)
        super().flatten_mapping(node)

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        """Keys are always text, as in JSON."""
        self.flatten_mapping(node)
        return {
            self.construct_scalar(key): self.construct_object(value, deep=deep)
            for key, value in node.value
        }


def _refuse_slips(node: yaml.MappingNode) -> None:
    names = set()
    for key, value in node.value:
        if not isinstance(key, yaml.ScalarNode) or key.tag == f"{_TAG}merge":
            continue
        if node.flow_style and key.value.isdigit() and value.tag == _NULL and not value.value:
            advice = "Write numbers like 21.5 and 1250, with no comma."
            raise _SlipError(key, f"{show(key.value)} stands alone after a comma. {advice}")
        if key.value in names:
            advice = 'Remove one, or begin a new item with "- ".'
            raise _SlipError(key, f"{show(key.value)} is given twice. {advice}")
        names.add(key.value)


def load_yaml(text: str, source: str) -> Any:
    """The text's one document, or None if it has none."""
    try:
        _check_growth(text, source)
        documents = [item for item in yaml.load_all(text, _Loader) if item is not None]
    except _SlipError as error:
        raise VoiceprobeError(f"{source}, {error}") from None
    except yaml.MarkedYAMLError as error:
        if "nesting depth" in str(error.problem):  # Newer parsers reach their own limit first.
            raise too_deep_error(source) from None
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise VoiceprobeError(
            f"{source}{line}: not valid YAML ({error.problem}). "
            "Use plain spaces, not tabs or no-break spaces, "
            "and quote text that holds a colon or a bracket."
        ) from None
    # PyYAML lets Python's own errors through for a value that does not fit its explicit tag.
    except (yaml.YAMLError, ValueError, LookupError, AttributeError, TypeError) as error:
        cause = str(error).partition("\n")[0]
        raise VoiceprobeError(
            f"{source}: not valid YAML ({cause[:100]}). Quote or remove that value."
        ) from None
    if len(documents) > 1:
        raise VoiceprobeError(f"{source}: holds several YAML documents. Join them into one.")
    return documents[0] if documents else None


def yaml_events(text: str) -> Iterator[Any]:
    """The parser's events, which build no values."""
    yield from yaml.parse(text, _Loader)


def _check_growth(text: str, source: str) -> None:
    """Measure depth and alias growth on the event stream, before any value is built."""
    open_nodes: list[tuple[str | None, int]] = []
    anchor_sizes: dict[str | None, int] = {}
    values = aliased = 0
    for event in yaml_events(text):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, values))
            values += 1
            if len(open_nodes) > MAX_NESTING:
                raise too_deep_error(source)
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, values_before = open_nodes.pop()
            anchor_sizes[anchor] = values - values_before
        elif isinstance(event, yaml.ScalarEvent):
            anchor_sizes[event.anchor] = 1 + len(event.value) // _CHARACTERS_A_VALUE
            values += anchor_sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _ in open_nodes):
                raise VoiceprobeError(
                    f"{source}: the alias *{event.anchor} contains itself. Write the value out."
                )
            size = anchor_sizes.get(event.anchor, 1)
            values, aliased = values + size, aliased + size
            if aliased > MAX_YAML_ALIASED_VALUES:
                raise VoiceprobeError(
                    f"{source}: its aliases expand to more than {MAX_YAML_ALIASED_VALUES:,} "
                    "values. Use fewer aliases."
                )
