"""Options that are declared once, as typed fields with their help and bounds.

Flags, keyword arguments, forms and the command that repeats a run are all made from them.
"""

import shlex
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import MISSING, dataclass, field, fields, replace
from functools import cache, cached_property
from numbers import Integral, Real
from operator import attrgetter
from os import PathLike
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    ClassVar,
    Literal,
    Self,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
)

from voiceprobe.probes.runtime.naming import for_page
from voiceprobe.tools_registry.errors import VoiceprobeError

FilePath = str | PathLike[str]
PathKind = Literal["data set", "folder", "recording", "sound", "any"]
"""A sound is a recording or a folder of them."""
Naming = Literal["keywords", "flags", "labels"]

_Value = TypeVar("_Value")
_naming = ContextVar[Naming]("naming", default="keywords")


@dataclass(frozen=True)
class Option:
    """All that is known of one field. `option` takes these by name."""

    help: str = ""
    """Written for all of the terminal, a tooltip and a docstring, so it names no flag."""
    metavar: str | None = None
    otherwise: str = ""
    """What holds if it is left out, where the field's default does not say."""
    flags: Sequence[str] | None = None
    """Where they are not the name with dashes. With none, only Python has the option."""
    many: bool = False
    """The flag may be repeated, and Python takes one value or a list. The field holds a tuple."""
    nargs: str | None = None
    from_flags: Callable[[list[str]], Any] | None = None
    """Makes the value from the texts of a repeated flag, where Python gives a dict."""
    bounds: tuple[float, float | None] | None = None
    unit: str = ""
    what: str = ""
    """What an error calls it, where its name is not clear enough."""

    label: str = ""
    """On the page."""
    place: Literal["main", "more", "nowhere"] = "more"
    placeholder: str = ""
    offers: Mapping[Any, str] | None = None
    """What the page lists, with labels."""
    path: PathKind | None = None
    for_visitors: bool | None = None
    """Of a shared server. Unless this says otherwise, they get all but boxes of free text."""

    # These come from the field itself.
    name: str = ""
    default: Any = None
    """`MISSING` if it has to be given."""
    is_positional: bool = False
    types: tuple[Any, ...] = ()

    @cached_property
    def choices(self) -> tuple[Any, ...]:
        return tuple(c for t in self.types if get_origin(t) is Literal for c in get_args(t))

    @cached_property
    def kind(self) -> type:
        """What a flag or a box gives."""
        return next((kind for kind in (str, float, int, bool, Path) if kind in self.types), str)

    @property
    def spellings(self) -> Sequence[str]:
        return [f"--{self.name.replace('_', '-')}"] if self.flags is None else self.flags

    @property
    def explained(self) -> str:
        """Its help, with what the field itself says: that it repeats, and its default."""
        notes = ["repeatable"] if self.many and not self.is_positional else []
        is_said = type(self.default) in (str, int, float)
        if default := self.otherwise or (written(self.default) if is_said else ""):
            notes.append(f"default: {default}")
        return f"{self.help} ({'; '.join(notes)})" if notes else self.help

    @property
    def tooltip(self) -> str:
        """A page's control shows its own default, unless that is to be left empty."""
        text = for_page(self.help[:1].upper() + self.help[1:])
        return f"{text}. Default: {self.otherwise}." if self.otherwise else f"{text}."

    @property
    def is_for_visitors(self) -> bool:
        is_free_text = self.kind is str and not (self.choices or self.offers or self.path)
        return not is_free_text if self.for_visitors is None else self.for_visitors

    def checked(self, value: Any) -> Any:
        """Only plain values are checked here. Whoever converts another kind says what is wrong."""
        if not self.many or self.from_flags:
            return None if value is None and NoneType in self.types else self._checked(value)
        values = () if value is None else listed(value)
        is_text = set(self.types) <= {str, NoneType}
        return tuple(str(each) if is_text else self._checked(each) for each in values)

    def _checked(self, value: Any) -> Any:
        types = set(self.types) - {NoneType}
        if self.choices and value not in self.choices:
            raise self._refusal(f"one of {', '.join(self.choices)}", value)
        if types == {str} and not isinstance(value, str):
            example = f", such as {self.placeholder}" if self.placeholder else ""
            raise VoiceprobeError(f"{self._subject} is not text. Give a string{example}.")
        if types == {bool}:
            if value not in (True, False):
                raise self._refusal("true or false", value)
            return bool(value)
        return self._number(value) if types in ({int}, {float}) else value

    def _number(self, value: Any) -> float:
        is_whole = self.kind is int
        lowest, highest = self.bounds or (None, None)
        if (
            isinstance(value, Integral if is_whole else Real)
            and not isinstance(value, bool)
            and (lowest is None or lowest <= value)  # type: ignore[operator]
            and (highest is None or value <= highest)
        ):
            # Adding zero turns -0.0 into 0.0, or the two would be stored as different conditions.
            return int(value) if is_whole else float(value) + 0.0  # type: ignore[call-overload]
        wanted = "a whole number" if is_whole else "a number"
        if highest is not None:
            wanted += f" from {lowest:,g} to {highest:,g} {self.unit}".rstrip()
        elif lowest is not None:
            wanted += f", {lowest:g} or more"
        raise self._refusal(wanted, value)

    def _refusal(self, wanted: str, value: object) -> VoiceprobeError:
        return VoiceprobeError(f"{self._subject} must be {wanted}, not {value!r}.")

    @property
    def _subject(self) -> str:
        return self.what or self.as_written

    @property
    def as_written(self) -> str:
        if _naming.get() == "labels":
            return f"“{self.label or self.name.replace('_', ' ').capitalize()}”"
        return self.spellings[0] if uses_flags() and self.spellings else self.name


def option(default: _Value, help: str = "", metavar: str | None = None, **about: Any) -> _Value:
    return field(default=default, metadata={"option": Option(help, metavar, **about)})


def argument(
    help: str, metavar: str, *, kw_only: bool, default: Any = MISSING, **about: Any
) -> Any:
    """An option that is given by its position, or one that has to be given."""
    described = Option(help, metavar, is_positional=not kw_only, **about)
    return field(default=default, kw_only=kw_only, metadata={"option": described})


class derived(cached_property[_Value]):  # noqa: N801 (a decorator, like `property`)
    """A value that is worked out as the options are made, so that a mistake precedes any work."""


@dataclass_transform(kw_only_default=True, frozen_default=True, field_specifiers=(argument,))
class Options:
    """A subclass is a frozen dataclass that checks its fields. Groups combine by inheritance."""

    _identity: ClassVar["attrgetter[Any]"]

    def __init_subclass__(
        cls,
        kw_only: bool = True,
        like: "type[Options] | None" = None,
        all_but: Collection[str] | None = None,
    ) -> None:
        """Fields that the class `like` has too take their help and bounds from there.

        With `all_but`, its other fields are taken over whole.
        """
        for each in fields(like) if like else ():  # type: ignore[arg-type]
            if all_but is not None and each.name not in (*all_but, *cls.__annotations__):
                cls.__annotations__[each.name] = each.type
            if each.name in cls.__annotations__:
                default = cls.__dict__.get(each.name, each.default)
                setattr(cls, each.name, field(default=default, metadata=each.metadata))
        # A command has dozens of groups, and whatever is generated for each slows its `--help`.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(frozen=True, kw_only=kw_only, eq=False, repr=False)(cls)
        names = [each.name for each in fields(cls)]  # type: ignore[arg-type]
        cls._identity = attrgetter("__class__", *names)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Options) and self._identity(self) == other._identity(other)

    def __hash__(self) -> int:
        return hash(self._identity(self))

    def __repr__(self) -> str:
        values = (f"{name}={getattr(self, name)!r}" for name in options_of(type(self)))
        return f"{type(self).__qualname__}({', '.join(values)})"

    def __post_init__(self) -> None:
        for name, described in options_of(type(self)).items():
            if (value := getattr(self, name)) is not described.default:
                self._set(name, described.checked(value))
        for name in _derived_in(self.__class__.__mro__):
            getattr(self, name)

    def _set(self, name: str, value: object) -> None:
        """For `__post_init__`, to put a value in its usual form."""
        object.__setattr__(self, name, value)

    def named(self, name: str) -> str:
        """An option as the user writes it, for an error: a flag, a keyword or a label."""
        return options_of(type(self))[name].as_written

    def changed(self) -> dict[str, Any]:
        """The values that are not the defaults."""
        return {
            name: value
            for name, described in options_of(type(self)).items()
            if not _is_default(value := getattr(self, name), described)
        }

    def to_dict(self) -> dict[str, Any]:
        return {name: plain(getattr(self, name)) for name in options_of(type(self))}

    @classmethod
    def from_dict(cls, stored: Any) -> Self:
        """The inverse of `to_dict`. Keys may be left out, and a text stands for the first field."""
        known = options_of(cls)
        if isinstance(stored, cls):
            return stored
        if isinstance(stored, str) and (first := next(iter(known.values()))).default is MISSING:
            stored = {first.name: stored}
        cls.check_keys(stored)
        required = dict.fromkeys(name for name, each in known.items() if each.default is MISSING)
        return cls(**{**required, **stored})

    @classmethod
    def check_keys(cls, given: object) -> None:
        known = options_of(cls)
        if isinstance(given, Mapping) and given.keys() <= known.keys():
            return
        noun = "".join(f" {c.lower()}" if c.isupper() else c for c in cls.__name__)
        if not isinstance(given, Mapping):
            raise VoiceprobeError(f"The{noun} must be an object with the keys {', '.join(known)}.")
        unknown = next(key for key in given if key not in known)
        raise VoiceprobeError(f"The{noun} has no {unknown!r}. Its keys are {', '.join(known)}.")


def options_of(group: Any) -> dict[str, Option]:
    """By name. Those of the bases come first."""
    return _options_of(group)


@cache
def _options_of(group: Any) -> dict[str, Option]:
    return {
        each.name: replace(
            each.metadata.get("option", Option()),
            name=each.name,
            default=each.default,
            types=tuple(_members(each.type)),
        )
        for each in fields(group)
    }


def options_in_order(group: type) -> Iterator[tuple[str | None, Option]]:
    """Its own first, then each group's, with the heading of the class that declares it."""
    waiting = dict(options_of(group))
    for owner in group.__mro__:
        for name in vars(owner).get("__annotations__", ()):
            if name in waiting:
                yield vars(owner).get("heading"), waiting.pop(name)


@contextmanager
def naming(options_by: Naming) -> Iterator[None]:
    """How errors name options: by flags on the command line, and by labels on a page."""
    token = _naming.set(options_by)
    try:
        yield
    finally:
        _naming.reset(token)


def uses_flags() -> bool:
    return _naming.get() == "flags"


def command_line(command: str, group: type[Options], values: Mapping[str, Any]) -> str:
    """The command that gives these values, in their order. Defaults are left out."""
    words = ["voiceprobe", command]
    for name, value in values.items():
        described = options_of(group)[name]
        if value is None or _is_default(value, described):
            continue
        pairs = [f"{k}={v}" for k, v in value.items()] if isinstance(value, Mapping) else None
        for each in pairs or listed(value):
            text, flag = written(each), next(iter(described.spellings))
            if described.is_positional or each is True:
                words.append(flag if each is True else text)
            else:
                # With a space, a negative number would be taken for a flag.
                is_numeric = text[:1] == "-" or text[:1].isdigit()
                words += [f"{flag}={text}"] if is_numeric else [flag, text]
    return shlex.join(words)


def written(value: object) -> str:
    """As a user would type it."""
    return str(value).removesuffix(".0") if isinstance(value, float) else str(value)


def listed(one_or_several: object) -> list[Any]:
    return list(one_or_several) if isinstance(one_or_several, list | tuple) else [one_or_several]


def path_from(value: object, argument: str) -> Path:
    if not isinstance(value, str | PathLike):
        raise VoiceprobeError(f"{argument} is a {type(value).__name__}. Give a name or a path.")
    return Path(value)


def name_from(value: object, argument: str) -> str | Path:
    """A string may be a name, such as `highway` or `hf://owner/name`, which a path is not."""
    return value if isinstance(value, str) else path_from(value, argument)


def _is_default(value: object, described: Option) -> bool:
    default = described.default
    if described.many and isinstance(value, list | tuple | dict) and not value:
        return True
    # An array cannot be compared with `==`.
    return value is default or (isinstance(value, str | Real | tuple) and value == default)


def plain(value: object) -> object:
    """In JSON's types."""
    if isinstance(value, tuple):
        return [plain(each) for each in value]
    return value.to_dict() if isinstance(value, Options) else value


def _members(annotation: Any) -> Iterator[Any]:
    """Of a union, and of the lists in it."""
    if get_origin(annotation) in (Union, UnionType, Sequence):
        for member in get_args(annotation):
            yield from _members(member)
    else:
        yield annotation


@cache
def _derived_in(classes: tuple[type, ...]) -> list[str]:
    return [name for each in classes for name, kept in vars(each).items() if type(kept) is derived]
