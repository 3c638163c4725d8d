"""The `typed` rules: values compare by schema type, and all calls count, in any order."""

import contextlib
import math
import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import replace
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from voiceprobe.tools_registry.expectations import Accepted, Expectation, GoldCall
from voiceprobe.tools_registry.json_values import is_number, json_type
from voiceprobe.tools_registry.parsing.values import UnreadableError, read_literal, read_whole_value
from voiceprobe.tools_registry.schema_checks import SlowPatternError, fits_pattern
from voiceprobe.tools_registry.schemas import ValueSchema, item_schema, member_schema
from voiceprobe.tools_registry.scoring.comparison import (
    Answer,
    ArgumentComparison,
    CallComparison,
    Comparison,
    Mark,
    RuleSet,
    accepted_calls,
    argument_f1,
    best,
    right_answers,
    signature,
    tally,
    unpaired_arguments,
    with_unpaired,
)
from voiceprobe.tools_registry.scoring.form_matching import fits_form
from voiceprobe.tools_registry.scoring.time_values import same_time
from voiceprobe.tools_registry.tools import Call, Registry, Schema
from voiceprobe.tools_registry.value_forms import Form
from voiceprobe.tools_registry.words import same_wording

NAME = "typed"

_DECIMAL = re.compile(r"[-+]?(?:[0-9]++(?:\.[0-9]*+)?|\.[0-9]++)(?:[eE][-+]?[0-9]{1,3})?")
_ENUM_FILLER = re.compile(r"[\s_]+")
_SCALARS = (str, int, float, bool)
_ANYTHING = ValueSchema({})
_TIME_FORMATS = ("time", "date", "date-time", "duration", "partial-time", "time-delta")
# By its name's last word, an argument is for a machine to read, letter by letter.
_EXACT_NAME = re.compile(
    r"(?:\b(?:id|uuid|guid|sku|isbn|iban|vin|code|pin|otp|key|token|slug|handle|number|no|num|"
    r"zip|tel|mobile|url|uri|link|host|ip|path|file|ref|reference|serial|plate|version|pattern|"
    r"regex|glob|expression|formula|sql)|phone|e ?mail|pass(?:word|code|phrase)|"
    r"(?:post|zip|bar)code|(?:user|file|host) ?name)s?$"
)
_LENGTH_NAME = re.compile(r"duration|length|elapsed|offset|position|timer|interval|delay|pace")


def best_pairs(gains: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
    """(row, column) pairs that cover the shorter side and have the greatest total gain.

    By the Hungarian method. SciPy's would bring numpy and half a second of imports into scoring.
    """
    if not gains or not gains[0]:
        return []
    if len(gains) > len(gains[0]):
        return sorted((row, column) for column, row in best_pairs(list(zip(*gains, strict=True))))
    assignment = _Assignment(gains)
    for row in range(len(gains)):
        assignment.add(row)
    return sorted((row, column) for column, row in assignment.owners.items())


class _Assignment:
    """Rows join one at a time. Prices keep every detour's cost from being negative."""

    def __init__(self, gains: Sequence[Sequence[int]]) -> None:
        self._gains = gains
        self._row_prices = [0.0] * len(gains)
        self._column_prices = [0.0] * len(gains[0])
        self.owners: dict[int, int] = {}

    def add(self, new_row: int) -> None:
        column, came_from = self._cheapest_path(new_row)
        while (previous := came_from[column]) is not None:
            self.owners[column] = self.owners[previous]
            column = previous
        self.owners[column] = new_row

    def _cheapest_path(self, new_row: int) -> tuple[int, dict[int, int | None]]:
        """Dijkstra's search for a free column, through rows that give theirs up."""
        unreached = dict.fromkeys(range(len(self._column_prices)), math.inf)
        reached: dict[int, float] = {}
        came_from: dict[int, int | None] = {}
        row, previous, distance = new_row, None, 0.0
        while True:
            for column, known in unreached.items():
                prices = self._row_prices[row] + self._column_prices[column]
                if (cost := distance - self._gains[row][column] - prices) < known:
                    unreached[column], came_from[column] = cost, previous
            nearest = min(unreached, key=lambda column: (unreached[column], column in self.owners))
            distance = unreached.pop(nearest)
            if nearest not in self.owners:
                break
            reached[nearest] = distance
            row, previous = self.owners[nearest], nearest
        self._row_prices[new_row] += distance
        for column, cost in reached.items():
            self._row_prices[self.owners[column]] += distance - cost
            self._column_prices[column] -= distance - cost
        return nearest, came_from


def compare(answer: Answer, expectation: Expectation, registry: Registry) -> Comparison:
    """The answer against whichever accepted alternative suits it best."""
    if answer.failed or answer.crashed:
        nothing_made = _compare_calls((), expectation.calls, registry)
        return replace(nothing_made, tool_accuracy=0, exact_match=0, param_f1=0.0)
    if answer.calls and "any_call" in expectation.decisions:
        return Comparison(NAME, accepted_calls(answer.calls), 1, 1, 1.0)
    if not (alternatives := right_answers(expectation)):
        return Comparison(NAME, _compare_calls(answer.calls, (), registry).calls, 0, 0, 0.0)
    return best([_compare_calls(answer.calls, wanted, registry) for wanted in alternatives])


TYPED = RuleSet(NAME, "Values compare by schema type, and all calls count, in any order.", compare)


def _compare_calls(
    made: Sequence[Call], wanted: Sequence[GoldCall], registry: Registry
) -> Comparison:
    paired: dict[int, CallComparison] = {}
    for name in dict.fromkeys(gold.name for gold in wanted):
        paired |= _pair_calls_to(name, made, wanted, signature(registry, name).parameters)
    calls = with_unpaired(paired, made, wanted)
    is_exact = all(call.mark is Mark.RIGHT for call in calls)
    return Comparison(
        rules=NAME,
        calls=calls,
        tool_accuracy=int(len(paired) == len(made) == len(wanted)),
        exact_match=int(is_exact),
        param_f1=1.0 if is_exact else argument_f1(calls),
    )


def _pair_calls_to(
    name: str, made: Sequence[Call], wanted: Sequence[GoldCall], parameters: ValueSchema
) -> dict[int, CallComparison]:
    """The best pairs among one tool's calls, keyed by the gold call's position."""
    gold_indices = [index for index, gold in enumerate(wanted) if gold.name == name]
    made_indices = [index for index, call in enumerate(made) if call.name == name]
    table = [
        [_compare_pair(made[index], index, wanted[gold], parameters) for index in made_indices]
        for gold in gold_indices
    ]
    if len(gold_indices) == len(made_indices) == 1:
        return {gold_indices[0]: table[0][0]}
    # With optional gold arguments, the most right arguments can hide a flawless pairing.
    pairs = best_pairs([[pair.mark is Mark.RIGHT for pair in row] for row in table])
    is_flawless = all(table[row][column].mark is Mark.RIGHT for row, column in pairs)
    if not is_flawless or len(gold_indices) != len(made_indices):
        pairs = best_pairs(_gains(table))
    return {gold_indices[row]: table[row][column] for row, column in pairs}


def _gains(table: Sequence[Sequence[CallComparison]]) -> list[list[int]]:
    """Right arguments decide. Ties go to the pair that leaves the fewest faults, then no fault."""
    most = max((len(pair.arguments) for row in table for pair in row), default=0)
    weight = 4 * (most + 1) * len(table)
    return [[_gain(pair, weight) for pair in row] for row in table]


def _gain(pair: CallComparison, weight: int) -> int:
    right, faults = tally(pair.arguments)
    # Unpaired, both calls' arguments would all be faults; pairing removes some of them.
    faults_apart = sum(tally(unpaired_arguments(pair.made, pair.wanted)))
    return (right * weight + faults_apart - faults) * weight + (pair.mark is Mark.RIGHT)


def _compare_pair(
    call: Call, index: int, gold: GoldCall, parameters: ValueSchema
) -> CallComparison:
    if gold.arguments is None:
        return CallComparison(Mark.RIGHT, call, index, gold)
    arguments = compare_arguments(call.arguments, gold.arguments, parameters)
    is_right = all(argument.mark is Mark.RIGHT for argument in arguments)
    return CallComparison(Mark.RIGHT if is_right else Mark.WRONG, call, index, gold, arguments)


def compare_arguments(
    made: Mapping[str, Any], wanted: Mapping[str, Accepted], parameters: ValueSchema
) -> tuple[ArgumentComparison, ...]:
    """A mark for each argument that either side names, except omissible ones left out."""
    return _compare_members(made, wanted, _own_forms(made, wanted, parameters)[0])


def values_match(made: Any, wanted: Any, schema: Schema, name: str = "") -> bool:
    """Whether a value is right. `wanted` is a JSON value or an `Accepted`."""
    return _matches(made, wanted, ValueSchema(schema), name)


def _compare_members(
    made: Mapping[str, Any], wanted: Mapping[str, Accepted], form: Schema
) -> tuple[ArgumentComparison, ...]:
    comparisons = []
    for name in dict.fromkeys([*wanted, *made]):
        schema = member_schema(form, name, _ANYTHING)
        # An entry of a free mapping has no default: it is there or it is not.
        defaults = schema.defaults if name in form.get("properties", ()) else ()
        if name not in wanted:
            comparisons.append(_compare_unwanted(name, made[name], schema, defaults))
        elif name in made:
            comparisons.append(_compare_given(name, made[name], wanted[name], schema, defaults))
        elif not wanted[name].omissible:
            comparisons.append(_compare_omitted(name, wanted[name], schema, defaults))
    return tuple(comparisons)


def _compare_given(
    name: str, value: Any, wanted: Accepted, schema: ValueSchema, defaults: Sequence[Any]
) -> ArgumentComparison:
    if _matches(value, wanted, schema, name):
        return ArgumentComparison(name, Mark.RIGHT, value, wanted)
    is_default = any(_matches(value, default, schema, name) for default in defaults)
    if is_default and wanted.omissible:
        default = Accepted.of(defaults[0])
        return ArgumentComparison(name, Mark.RIGHT, value, default, wanted_by_default=True)
    mark = Mark.MISSING if is_default and value is None else Mark.WRONG
    return ArgumentComparison(name, mark, value, wanted)


def _compare_omitted(
    name: str, wanted: Accepted, schema: ValueSchema, defaults: Sequence[Any]
) -> ArgumentComparison:
    default = defaults[0] if defaults else None
    if defaults and _matches(default, wanted, schema, name):
        return ArgumentComparison(name, Mark.RIGHT, default, wanted, made_by_default=True)
    if default is None:
        return ArgumentComparison(name, Mark.MISSING, None, wanted)
    return ArgumentComparison(name, Mark.WRONG, default, wanted, made_by_default=True)


def _compare_unwanted(
    name: str, value: Any, schema: ValueSchema, defaults: Sequence[Any]
) -> ArgumentComparison:
    default = defaults[0] if defaults else None
    is_default = bool(defaults) and _matches(value, default, schema, name)
    if default is None and not is_default:
        return ArgumentComparison(name, Mark.EXTRA, value)
    mark = Mark.RIGHT if is_default else Mark.WRONG
    return ArgumentComparison(name, mark, value, Accepted.of(default), wanted_by_default=True)


def _matches(made: Any, wanted: Any, schema: ValueSchema, name: str) -> bool:
    if isinstance(wanted, Accepted):
        if wanted.form:
            return _is_described(made, wanted.form, schema, name)
        matches = (_matches(made, value, schema, name) for value in wanted.values)
        return wanted.takes_as_free_text(made) or any(matches)
    if type(made) is type(wanted) and type(made) in _SCALARS and made == wanted:
        return True
    forms = _own_forms(made, wanted, schema)
    if forms[0].get("type") in ("array", "object"):
        made, wanted = _unpacked(made), _unpacked(wanted)
    if isinstance(wanted, list | tuple):
        return isinstance(made, list | tuple) and _lists_match(made, wanted, forms[0], name)
    if isinstance(wanted, Mapping):
        return isinstance(made, Mapping) and _objects_match(made, wanted, forms[0])
    if isinstance(wanted, str) and wanted in schema.choices and made in schema.choices:
        return False  # An enum may tell "mW" from "MW".
    return any(_scalars_match(made, wanted, form, name) for form in forms)


def _is_described(made: Any, form: Form, schema: ValueSchema, name: str) -> bool:
    if form.kind == "about":
        number, wanted = _as_number(made, is_numeric=True), Decimal(str(form.value))
        return number is not None and abs(number - wanted) <= form.tolerance
    if form.kind == "any_order":
        made = _unpacked(made)
        items = _own_forms(made, form.value, schema)[0].get("items", _ANYTHING)
        as_set = {"uniqueItems": True, "items": items}
        return isinstance(made, list | tuple) and _lists_match(made, form.value, as_set, name)
    return fits_form(made, form)


def _own_forms(made: Any, wanted: Any, schema: ValueSchema) -> list[Schema]:
    """The branches of a union that the label belongs to. The answer settles a tie."""
    if len(schema.forms) == 1:
        return schema.forms
    ranks = [(_misfits(wanted, form), _misfits(made, form)) for form in schema.forms]
    least = min(ranks)
    return [form for form, rank in zip(schema.forms, ranks, strict=True) if rank == least]


def _misfits(value: Any, form: Schema, depth: int = 2) -> tuple[int, int]:
    """How many types and choices it breaks, then how loosely it fits in other ways."""
    if isinstance(value, Accepted):
        return min((_misfits(each, form, depth) for each in value.values), default=(0, 0))
    kind = form.get("type") or ("object" if "properties" in form else None)
    if kind in ("array", "object"):
        value = _unpacked(value)
    if value is None:
        return int(not form.get("nullable") and bool(kind)), 0
    if isinstance(value, list | tuple | Mapping):
        return _inner_misfits(value, form, depth) if kind in (None, json_type(value)) else (99, 0)
    if choices := form.get("enum"):
        is_choice = value in choices or any(_scalars_match(value, c, form, "") for c in choices)
        return (0, -1) if is_choice else (2, 0)
    if kind not in (None, json_type(value)) and not (kind == "number" and is_number(value)):
        return 1, 0
    if isinstance(value, str) and "pattern" in form:
        return (0, -1) if _fits(value, form["pattern"]) else (0, 1)
    lowest, highest = form.get("minimum", value), form.get("maximum", value)
    return 0, int(all(map(is_number, (lowest, value, highest))) and not lowest <= value <= highest)


def _inner_misfits(value: Any, form: Schema, depth: int) -> tuple[int, int]:
    if isinstance(value, Mapping):
        parts = [(item, member_schema(form, name, _ANYTHING)) for name, item in value.items()]
        strays = sum(schema is _ANYTHING for _, schema in parts)
        strays += sum(name not in value for name in form.get("required", ()))
    else:
        parts = [(item, item_schema(form, index, _ANYTHING)) for index, item in enumerate(value)]
        strays = int(len(form.get("prefixItems", value)) != len(value))
    inner = [
        min(_misfits(item, each, depth - 1) for each in schema.forms)
        for item, schema in (parts if depth else ())
    ]
    return sum(broken for broken, _ in inner), strays + sum(loose > 0 for _, loose in inner)


def _fits(text: str, pattern: str) -> bool:
    try:
        return fits_pattern(text, pattern)
    except (re.error, SlowPatternError):  # Validation reports these.
        return False


def _unpacked(value: Any) -> Any:
    """A list or object that was written inside a string."""
    if isinstance(value, str) and value.lstrip().startswith(("[", "{")):
        with contextlib.suppress(UnreadableError):
            return read_whole_value(value)
    return value


def _lists_match(made: Sequence[Any], wanted: Sequence[Any], form: Schema, name: str) -> bool:
    if len(made) != len(wanted):
        return False
    if not form.get("uniqueItems") or "prefixItems" in form:
        return all(
            _matches(ours, gold, item_schema(form, index, _ANYTHING), name)
            for index, (ours, gold) in enumerate(zip(made, wanted, strict=True))
        )
    same = partial(_matches, schema=form.get("items", _ANYTHING), name=name)
    in_place = list(map(same, made, wanted))
    if all(in_place):
        return True
    matches = [
        [in_place[i] if i == j else same(ours, gold) for j, gold in enumerate(wanted)]
        for i, ours in enumerate(made)
    ]
    return all(matches[row][column] for row, column in best_pairs(matches))


def _objects_match(made: Mapping[str, Any], wanted: Mapping[str, Any], form: Schema) -> bool:
    accepted = {
        name: value if isinstance(value, Accepted) else Accepted.of(value)
        for name, value in wanted.items()
    }
    return all(member.mark is Mark.RIGHT for member in _compare_members(made, accepted, form))


def _scalars_match(made: Any, wanted: Any, form: Schema, name: str) -> bool:
    if made is None or wanted is None:
        return made is wanted
    if isinstance(made, bool) or isinstance(wanted, bool):
        return _as_boolean(made) is _as_boolean(wanted)
    is_numeric = form.get("type") in ("integer", "number")
    if is_numeric or is_number(made) or is_number(wanted):
        number = _as_number(made, is_numeric)
        if number is not None and number == _as_number(wanted, is_numeric):
            return True
    are_texts = isinstance(made, str) and isinstance(wanted, str)
    return are_texts and _texts_match(made, wanted, form, name)


def _as_boolean(value: Any) -> bool | None:
    if isinstance(value, str):
        return {"true": True, "false": False}.get(value.strip().lower())
    return value if isinstance(value, bool) else None


def _as_number(value: Any, is_numeric: bool) -> Decimal | None:
    if isinstance(value, str):
        if is_numeric and _DECIMAL.fullmatch(value.strip()):
            return Decimal(value.strip())
        # Where the schema does not ask for a number, "0042" is a code and differs from 42.
        value = read_literal(value.strip())
    return Decimal(str(value)) if is_number(value) else None


def _texts_match(made: str, wanted: str, form: Schema, name: str) -> bool:
    if form.get("enum"):
        return _ENUM_FILLER.sub("", _folded(made)) == _ENUM_FILLER.sub("", _folded(wanted))
    if _folded(made) == _folded(wanted):
        return True
    name, stated = _in_words(name), form.get("format")
    is_length = stated == "duration" or (not stated and bool(_LENGTH_NAME.search(name)))
    if stated in _TIME_FORMATS:
        return same_time(made, wanted, is_length=is_length)
    if stated or form.get("type", "string") != "string" or _EXACT_NAME.search(name):
        return False
    if pattern := form.get("pattern"):
        is_same = same_time(made, wanted, is_length=is_length)
        return is_same and _fits(made, pattern) and _fits(wanted, pattern)
    return same_time(made, wanted, is_length=is_length) or same_wording(made, wanted)


@lru_cache(maxsize=1024)
def _in_words(name: str) -> str:
    words = re.sub(r"(?<=[a-z])(?=[A-Z])|[\W\d_]+", " ", name).lower().strip()
    return re.sub(r"^(e ?mail|ip|mac) address(?:es)?$", "id", words)


def _folded(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\N{NO-BREAK SPACE}", " ").strip().casefold()
