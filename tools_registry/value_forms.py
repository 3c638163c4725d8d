"""Labels that describe the right values of an argument, where listing them will not do.

In JSON a form is an object under `$accept`, so no value that a tool takes is mistaken for one.
Typed, it reads like a call: `contains("not coming")`. `scoring/form_matching.py` applies them.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date, datetime
from decimal import Decimal
from difflib import get_close_matches
from typing import Any, Self

from voiceprobe.tools_registry.json_values import TOO_DEEP, is_number, show
from voiceprobe.tools_registry.limits import MAX_NESTING
from voiceprobe.tools_registry.parsing.call_syntax import read_arguments
from voiceprobe.tools_registry.parsing.values import ITEM_END, UnreadableError, ValueReader
from voiceprobe.tools_registry.relative_dates import counted_from, read_date, written

ACCEPT = "$accept"
# Each form, with the one field that may stand beside it.
_OPTIONS = {
    "contains": "example",
    "pattern": "example",
    "about": "within",
    "any_order": None,
    "date": "from",
}
_OTHER_NAMES = {
    **dict.fromkeys(("includes", "has"), "contains"),
    **dict.fromkeys(("regex", "regexp", "matches"), "pattern"),
    **dict.fromkeys(("approx", "near", "around", "within", "tolerance"), "about"),
    **dict.fromkeys(("unordered", "set"), "any_order"),
    **dict.fromkeys(("relative", "relative_date"), "date"),
}
_OPENING = re.compile(r"""(\$?[A-Za-z_]++)\(\s*+(?:r(?=["']))?""")
_PERCENT = re.compile(r"[0-9]{1,9}(?:\.[0-9]{1,9})? ?%")
_ANY_MOMENT = datetime(2000, 1, 1)


@dataclass(frozen=True)
class Form:
    kind: str
    value: Any
    """The phrases, the pattern, the number, the items, or the words for a day."""
    option: Any = None
    """An example of the text, the tolerance, or the date to count from."""

    @classmethod
    def from_json(cls, fields: Mapping[str, Any]) -> Self:
        """Raises `UnreadableError`."""
        kinds = [name for name in fields if name in _OPTIONS]
        if len(kinds) != 1:
            meant = None if kinds else next(filter(None, map(form_meant, fields)), None)
            advice = f' (did you mean "{meant}"?)' if meant else ""
            raise UnreadableError(f"it needs exactly one of {', '.join(_OPTIONS)}{advice}")
        kind, option = kinds[0], _OPTIONS[kinds[0]]
        if stray := [name for name in fields if name not in (kind, option)]:
            known = f', only "{option}"' if option else ""
            raise UnreadableError(f"{kind} takes no {show(stray[0])}{known}")
        value = fields[kind]
        if kind == "contains":
            phrases = value if isinstance(value, list | tuple) else [value]
            value = tuple(str(each) if is_number(each) else each for each in phrases)
        elif kind == "pattern" and isinstance(value, str):
            value = value.replace("\b", r"\b")  # Between quotes, \b has become a backspace.
        form = cls(kind, value, fields.get(option or ""))
        if need := form._lack():
            raise UnreadableError(f"{kind} needs {need}")
        return form

    def _lack(self) -> str | None:
        value, option = self.value, self.option
        if self.kind == "any_order":
            return None if isinstance(value, list | tuple) else "a list"
        if self.kind == "about":
            is_share = isinstance(option, str) and _PERCENT.fullmatch(option)
            is_whole = is_number(value) and (is_share or (is_number(option) and option >= 0))
            return (
                None if is_whole else 'a number, and "within" as a number or a share such as "5%"'
            )
        if not isinstance(option, str | None):
            return f'"{_OPTIONS[self.kind]}" as text in quotes'
        if self.kind == "contains":
            have_words = all(isinstance(each, str) and re.search(r"\w", each) for each in value)
            return None if value and have_words else "one or more phrases, each with a word in it"
        if not (isinstance(value, str) and value):
            return "text in quotes"
        return _pattern_lack(value) if self.kind == "pattern" else _date_lack(value, option)

    def to_json(self) -> dict[str, Any]:
        option = {} if self.option is None else {str(_OPTIONS[self.kind]): self.option}
        return {self.kind: self.value, **option}

    @property
    def examples(self) -> tuple[Any, ...]:
        """One right value, if one is known."""
        if self.kind == "date":
            return (written(day),) if (day := self.day) else ()
        if self.kind in ("about", "any_order"):
            return (self.value,)
        if self.option is not None:
            return (self.option,)
        return (", ".join(self.value),) if self.kind == "contains" else ()

    @property
    def tolerance(self) -> Decimal:
        """In decimal, since by floating point 20.1 is not within 0.1 of 20."""
        if isinstance(self.option, str):
            return abs(Decimal(str(self.value))) * Decimal(self.option.rstrip("% ")) / 100
        return Decimal(str(self.option))

    @property
    def day(self) -> date | None:
        """None while there is no date to count from, or no time of day to count hours from."""
        start = read_date(self.option) if self.option else None
        try:
            return counted_from(start, self.value) if start else None
        except ValueError:  # Past the calendar's end.
            return None

    def counting_from(self, start: date) -> Self:
        return replace(self, option=written(start)) if self.kind == "date" else self

    def typed(self, value: str) -> str:
        """As `LabelReader` reads it. `value` is this form's own, written as JSON is."""
        option = "" if self.option is None else f", {_OPTIONS[self.kind]}={_quoted(self.option)}"
        return f"{self.kind}({value[1:-1] if self.kind == 'contains' else value}{option})"

    def in_words(self, value: str) -> str:
        if self.kind == "contains":
            return f"text that contains {' and '.join(map(_quoted, self.value))}"
        if self.kind == "pattern":
            return f"text that fits the pattern /{self.value}/"
        if self.kind == "about":
            return f"a number within {self.option} of {value}"
        if self.kind == "any_order":
            return f"{value} in any order"
        return f"{self.value} ({next(iter(self.examples), 'with no date to count from')})"


def _quoted(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False)


def _pattern_lack(pattern: str) -> str | None:
    from voiceprobe.tools_registry.schema_checks import pattern_fault

    fault = pattern_fault(pattern)
    return fault and f"a regular expression ({fault})"


def _date_lack(phrase: str, start: str | None) -> str | None:
    try:
        counted_from(_ANY_MOMENT, phrase)
    except ValueError:
        return 'a day such as "tomorrow", "+3 days" or "next Friday at 9:30 am"'
    return None if start is None or read_date(start) else '"from" as a date such as "2026-03-05"'


def form_meant(name: str) -> str | None:
    """The form that a name is, or is a slip for."""
    name = name.lower().lstrip("$")
    close = get_close_matches(name, _OPTIONS, 1, 0.75 if len(name) < 6 else 0.82)
    return _OTHER_NAMES.get(name) or next(iter(close), None)


class LabelReader(ValueReader):
    """Reads `contains("late")`, where it is not in quotes, as its JSON."""

    _level = 0
    """Of the form that is being read, whose own values would start again from 1."""

    def value(self, end: re.Pattern[str] = ITEM_END, level: int = 1) -> Any:
        self.peek()
        opening = _OPENING.match(self.text, self.position)
        if not (opening and (kind := form_meant(opening[1]))):
            return super().value(end, max(level, self._level))
        if opening[1] != kind:
            raise UnreadableError(
                f"{opening[1]}(...) is not known. Write {kind}(...), or put plain text in quotes"
            )
        outer = self._level
        self.position, self._level = opening.end(), max(level, outer) + 1
        if self._level > MAX_NESTING:
            raise UnreadableError(TOO_DEEP)
        given, named = read_arguments(self)
        self._level = outer
        if kind in ("contains", "any_order") and [type(each) for each in given] != [list]:
            given = [given]
        names = [kind, "within"] if kind == "about" else [kind]
        if len(given) > len(names):
            raise UnreadableError(f"{kind}(...) has too many values. Put text in quotes")
        fields = {kind: None} | dict(zip(names, given, strict=False)) | named
        Form.from_json(fields)
        return {ACCEPT: fields}
