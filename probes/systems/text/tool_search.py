"""Which of a registry's tools a sentence is about, before any argument is looked for.

Three indexes give the evidence. One holds the embeddings of each tool's phrasings. One holds its
words, since a sentence's embedding blurs them together and one rare word often decides the tool.
One tells asking from doing, and up from down, which embeddings hardly tell apart.
"""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import dropwhile

import numpy as np
from numpy.typing import NDArray

from voiceprobe.probes.runtime.devices import single_threaded_numpy
from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.embedding import Embedder, Vectors, embed_once
from voiceprobe.probes.systems.text.identifiers import spoken_form
from voiceprobe.probes.systems.text.slots import slots_of
from voiceprobe.probes.systems.text.words import Words, split_words, stem, text_at, written
from voiceprobe.tools_registry.tools import Registry, Tool

_VALUES_PER_ARGUMENT = 12
_MIN_TOOLS_TO_SEE_A_PREFIX = 3
_DEVICE = "|".join(sorted(lexicon.ANY_DEVICE_WORDS))
_ANY_DEVICE = re.compile(rf"\b(?:{_DEVICE})(?: or (?:{_DEVICE}))?\b", re.IGNORECASE)

# Two words that have nothing to do with each other are about this similar.
_CHANCE_SIMILARITY = 0.3
_MAX_WORDS_PER_CLAUSE = 32

_DIRECTION_WORDS = frozenset(word for scale in lexicon.OPPOSITES for end in scale for word in end)
_DOING_VERBS = (lexicon.COMMAND_VERBS - lexicon.LOOKING_VERBS - {"get", "give"}) | _DIRECTION_WORDS
# A description's verb, and its particle: "Turns off".
_VERB_WORDS = 2
_LONGEST_TERSE_QUESTION_WORDS = 4

# In log odds against the other tools, by a regression on the tuning sets.
_NEARNESS = {
    "nearest_phrasing": 10.9,
    "summary": 10.2,
    "rare_words": 3.8,
    "answers_question": 4.1,
    "reads_state": 2.0,
    "looks_up": 2.8,
    "answers_command": -2.4,
    "opposite_direction": -1.0,
    "opposite_of_pair": -2.0,
    "unsaid_of_pair": -1.1,
    "begins_new_thing": 1.1,
}


@dataclass(frozen=True)
class ToolTexts:
    name: str
    """As it is said, in lower case."""
    description: str
    summary: str
    """The name and the description, with the arguments and their values."""
    phrasings: list[str]
    """What the tool's author wrote of it. There is at least one."""
    variants: list[str]
    """In place of examples: phrasings made for one value or one kind of device."""
    vocabulary: str
    """Every word that may point to the tool."""
    only_makes: bool
    """It sets something up, and has no value by which to take that away."""


def texts_of(tools: Sequence[Tool]) -> list[ToolTexts]:
    return [_texts(tool, name) for tool, name in zip(tools, _spoken_names(tools), strict=True)]


def _spoken_names(tools: Sequence[Tool]) -> list[str]:
    """Without a prefix that all share, such as a product's name, unless it is their verb."""
    names = [spoken_form(tool.name).lower().split() or [tool.name] for tool in tools]
    verbs = lexicon.COMMAND_VERBS | lexicon.TELLING_VERBS
    while len(names) >= _MIN_TOOLS_TO_SEE_A_PREFIX and all(
        len(name) > 1 and name[0] == names[0][0] and name[0] not in verbs for name in names
    ):
        names = [name[1:] for name in names]
    return [" ".join(name) for name in names]


def _texts(tool: Tool, name: str) -> ToolTexts:
    slots = slots_of(tool)
    arguments = [spoken_form(slot.name).lower() for slot in slots]
    values = [[spoken_form(str(value)).lower() for value in slot.choices] for slot in slots]
    first_values = [value for listed in values for value in listed[:_VALUES_PER_ARGUMENT]]
    phrasings = [text for text in (name, tool.description, *tool.examples) if text]
    kinds = [] if tool.examples else _for_each_kind_of_device(tool.description)
    vocabulary = [
        *phrasings,
        *kinds,
        *arguments,
        *(value for listed in values for value in listed),
        *(str(slot.schema.get("description", "")) for slot in slots),
    ]
    return ToolTexts(
        name,
        tool.description,
        summary=f"{name}: {tool.description} {', '.join([*arguments, *first_values])}",
        phrasings=phrasings,
        variants=[] if tool.examples else [*kinds, *(f"{name} {value}" for value in first_values)],
        vocabulary=", ".join(vocabulary),
        only_makes=not lexicon.MAKING_VERBS.isdisjoint(name.split())
        and not any(slot.is_required and (slot.choices or slot.type == "boolean") for slot in slots)
        and lexicon.UNDOING_VERBS.isdisjoint(re.findall(r"[a-z]+", " ".join(vocabulary).lower())),
    )


def _for_each_kind_of_device(description: str) -> list[str]:
    if not _ANY_DEVICE.search(description):
        return []
    return [_ANY_DEVICE.sub(kind, description) for kind in lexicon.DEVICE_KINDS]


class ToolIndex:
    def __init__(self, tools: Sequence[ToolTexts], embedder: Embedder) -> None:
        by_tool = [[tool.summary, *tool.phrasings, *tool.variants] for tool in tools]
        texts = list(dict.fromkeys(text for listed in by_tool for text in listed))
        row_of = {text: row for row, text in enumerate(texts)}
        self._vectors = embed_once(texts, embedder)
        self._summary_rows = np.array([row_of[tool.summary] for tool in tools])
        self._rows = np.array([row_of[text] for listed in by_tool for text in listed[1:]])
        self._starts = np.cumsum([0, *(len(listed) - 1 for listed in by_tool)])[:-1]

    def evidence(self, sentence: Vectors) -> dict[str, Vectors]:
        """Cosine similarities, one for each tool."""
        similarities = self._vectors @ sentence
        return {
            "nearest_phrasing": np.maximum.reduceat(similarities[self._rows], self._starts),
            "summary": similarities[self._summary_rows],
        }


def telling_words(words: Words) -> list[str]:
    """The words that may point to a tool, once each."""
    return _content(words)[:_MAX_WORDS_PER_CLAUSE]


class WordIndex:
    def __init__(self, tools: Sequence[ToolTexts], embedder: Embedder) -> None:
        self._embedder = embedder
        by_tool = [
            _content(split_words(spoken_form(tool.vocabulary))) or [tool.name] for tool in tools
        ]
        vocabulary = sorted({word for words in by_tool for word in words})
        self._vectors = embed_once(vocabulary, embedder)
        self._row_of = {word: row for row, word in enumerate(vocabulary)}
        self._rows_of_stem: dict[str, list[int]] = defaultdict(list)
        for word, row in self._row_of.items():
            self._rows_of_stem[stem(word)].append(row)
        self._rows = np.array([self._row_of[word] for words in by_tool for word in words])
        self._starts = np.cumsum([0, *map(len, by_tool)])[:-1]

    def vectors_of(self, said: Sequence[str]) -> dict[str, Vectors]:
        """Only the words that the registry lacks go through the model."""
        known = {word: self._vectors[self._row_of[word]] for word in said if word in self._row_of}
        new = [word for word in dict.fromkeys(said) if word not in known]
        return known | dict(zip(new, self._embedder.embed(new) if new else (), strict=True))

    def evidence(self, said: Sequence[str], vectors: dict[str, Vectors]) -> dict[str, Vectors]:
        """For each tool. A word counts for more, the fewer tools account for it."""
        tool_count = len(self._starts)
        rare, plain = np.zeros((2, tool_count), np.float32)
        for word in said:
            match = self._match_by_tool(word, vectors[word])
            rarity = np.log((tool_count + 1) / (match @ match + 0.5)) / np.log(2 * tool_count + 2)
            rare += rarity * match
            plain += match
        # One word more is counted, so that a lone word is never full proof.
        share = np.asarray(plain / (len(said) + 1), np.float32)
        return {"rare_words": np.asarray(rare, np.float32), "share_of_words": share}

    def _match_by_tool(self, word: str, vector: Vectors) -> Vectors:
        """From 0 for no likeness to 1 for the same stem."""
        likeness = (self._vectors @ vector - _CHANCE_SIMILARITY) / (1 - _CHANCE_SIMILARITY)
        likeness[self._rows_of_stem.get(stem(word), [])] = 1
        match: Vectors = np.maximum.reduceat(likeness[self._rows], self._starts).clip(0, 1)
        return match


def _content(words: Words) -> list[str]:
    content = (w.text for w in words if w.text not in lexicon.FUNCTION_WORDS and w.number is None)
    return list(dict.fromkeys(content))


class ActIndex:
    def __init__(self, tools: Sequence[ToolTexts]) -> None:
        self._tells = np.array([_tells(tool) for tool in tools])
        self._reads_state = self._tells & [_is_for_any_state(tool) for tool in tools]
        self._reminds = np.array([_reminds(tool) for tool in tools])
        self._only_makes = np.array([tool.only_makes for tool in tools])
        self._changes = np.array([_changes(tool) for tool in tools]) & ~self._tells
        self._directions = np.array([_tool_directions(tool) for tool in tools])
        plain, other = np.split(self._directions, [len(lexicon.BEGINNINGS_AND_ENDS)], axis=1)
        self._needs_direction = (plain < 0).any(axis=1) | other.any(axis=1)
        self._has_opposite = _have_opposites(tools, self._directions)
        self._begins = (plain > 0).any(axis=1) & ~self._needs_direction

    def evidence(self, words: Words) -> dict[str, Vectors]:
        """1 or 0 for each tool."""
        said = [word.text for word in words]
        opening = from_first_telling_word(words)
        is_question = _is_question(opening)
        wants_to_know = is_question or opening[0] in lexicon.LOOKING_VERBS
        # "Is the heating off?" names a state, and no way to go.
        accord = self._directions * np.array(_said_directions(words)) * (not is_question)
        agrees = (accord > 0).any(axis=1)
        opposes = (accord < 0).any(axis=1) & (accord.sum(axis=1) <= 0)
        names_new_thing = not (wants_to_know or lexicon.NEW_THING_WORDS.isdisjoint(said))
        found = {
            "answers_question": self._tells & is_question,
            "acts_on_question": ~self._tells & is_question,
            "acts_unasked": self._changes
            & (
                _asks_how_things_stand(words)
                | (~self._reminds & (opening[0] == "remind" and "to" in opening[:3]))
                | (self._only_makes & (opening[0] in lexicon.UNDOING_VERBS))
            ),
            "reads_state": self._reads_state & is_question,
            "looks_up": self._tells & wants_to_know,
            "answers_command": self._tells & (not wants_to_know and opening[0] in _DOING_VERBS),
            "opposite_direction": opposes,
            "opposite_of_pair": opposes & self._has_opposite,
            "unsaid_of_pair": self._needs_direction & ~agrees & self._has_opposite,
            "begins_new_thing": self._begins & names_new_thing,
        }
        return {name: holds.astype(np.float32) for name, holds in found.items()}


def from_first_telling_word(words: Words) -> list[str]:
    """The words after any "could you please". In a command, the first is the verb."""
    said = (word.text for word in words)
    return list(dropwhile(lexicon.POLITE_OPENERS.__contains__, said)) or [""]


def _is_question(opening: Sequence[str]) -> bool:
    first, second = [*opening, ""][:2]
    if second == "about":  # "How about ..." suggests.
        return False
    return (
        first in lexicon.ASKING_OPENERS
        or (first in lexicon.ASKING_AUXILIARIES and second in lexicon.ASKED_SUBJECTS)
        or not lexicon.ASKING_WORDS.isdisjoint(opening)
    )


def _asks_how_things_stand(words: Words) -> bool:
    """As "did I lock it", "is the oven off" and "gate locked?" do."""
    opening = from_first_telling_word(words)
    is_terse = len(opening) <= _LONGEST_TERSE_QUESTION_WORDS and len(opening) == len(words) > 1
    if is_terse and words[-1].text.endswith("ed") and "?" in words[-1].tail:
        return opening[0] not in syntax.IMPERATIVES
    return bool(syntax.ASKS_ABOUT_STATE.match(" ".join(opening)))


def _reminds(tool: ToolTexts) -> bool:
    return not lexicon.REMINDING_WORDS.isdisjoint(re.findall(r"[a-z]+", tool.summary.lower()))


def _is_for_any_state(tool: ToolTexts) -> bool:
    """Such a tool answers questions with which it shares no word."""
    return tool.name.endswith(("state", "status")) and bool(_ANY_DEVICE.search(tool.description))


def _changes(tool: ToolTexts) -> bool:
    """Whether it only does something. One that may "check or set" is not known to."""
    name, described = tool.name.split(), _plain_forms(tool.description)
    tells = lexicon.TELLING_VERBS | lexicon.INFORMING_WORDS
    is_known = bool(described) or not _DOING_VERBS.isdisjoint(name)
    return is_known and tells.isdisjoint(word.removesuffix("s") for word in (*name, *described[:4]))


def _tells(tool: ToolTexts) -> bool:
    name = tool.name.split() or [""]
    if not lexicon.SETTING_VERBS.isdisjoint(name):
        return False
    return (
        "get" in name
        or not lexicon.TELLING_VERBS.isdisjoint([name[0], *_plain_forms(tool.description)[:1]])
        or not lexicon.TELLING_NAMES.isdisjoint([name[0], name[-1]])
    )


def _tool_directions(tool: ToolTexts) -> list[int]:
    """By its name, or else by its description's verb. "Open or close" has none."""
    name = tool.name.split()
    if not lexicon.SETTING_VERBS.isdisjoint(name):
        # `setLockState` goes either way, and `setLightOff` one.
        return _ends_among([word for word in name[-1:] if word in lexicon.PREPOSITIONS])
    for word in name:
        if any(named := _ends_among([word])):
            return named
    described = _plain_forms(tool.description)
    by_verb, in_all = _ends_among(described[:_VERB_WORDS]), _ends_among(described)
    return [end if is_one_sided else 0 for end, is_one_sided in zip(by_verb, in_all, strict=True)]


def _have_opposites(tools: Sequence[ToolTexts], directions: NDArray[np.int_]) -> NDArray[np.bool_]:
    """Whether another tool does the reverse to the same thing, as `stopPump` for `startPump`."""
    things = [frozenset(tool.name.split()) - _DIRECTION_WORDS for tool in tools]
    ways = [
        {(thing, scale, end) for scale, end in enumerate(ends) if end}
        for thing, ends in zip(things, directions.tolist(), strict=True)
    ]
    reversed_ways = {(thing, scale, -end) for own in ways for thing, scale, end in own}
    return np.array([not own.isdisjoint(reversed_ways) for own in ways])


def _plain_forms(description: str) -> list[str]:
    """A description's words, with "Starts" as "start"."""
    words = [word.text for word in split_words(description)]
    verbs = _DOING_VERBS | lexicon.TELLING_VERBS
    return [
        next(
            (form for form in (word.removesuffix("s"), word.removesuffix("es")) if form in verbs),
            word,
        )
        for word in words
    ]


def _ends_among(words: Sequence[str]) -> list[int]:
    """For each scale, 1 or -1 for the one end that the words name, or else 0."""
    return [
        int(not first.isdisjoint(words)) - int(not second.isdisjoint(words))
        for first, second in lexicon.OPPOSITES
    ]


def _said_directions(words: Words) -> list[int]:
    """The first word on each scale counts, but "off" overrules any verb."""
    said = [word.text for index, word in enumerate(words) if not _is_place(words, index)]
    said.sort(key=lambda text: text != "off")
    return [
        next((1 if text in first else -1 for text in said if text in first or text in second), 0)
        for first, second in lexicon.OPPOSITES
    ]


def _is_place(words: Words, index: int) -> bool:
    """Whether this is the "on" of "the lamp on the desk"."""
    return (
        words[index].text == "on"
        and text_at(words, index + 1) in lexicon.DETERMINERS
        and text_at(words, index - 1) not in lexicon.COMMAND_VERBS
    )


@dataclass(frozen=True)
class Survey:
    """What can be said of a clause for all tools at once."""

    by_tool: dict[str, Vectors]

    def best(self, count: int) -> list[tuple[int, float]]:
        """Positions in the registry with their scores, best first."""
        scores = np.asarray(
            sum(_NEARNESS.get(name, 0.0) * each for name, each in self.by_tool.items())
        )
        return [(int(at), float(scores[at])) for at in np.argsort(-scores, kind="stable")[:count]]


class ToolSearch:
    def __init__(self, registry: Registry, embedder: Embedder) -> None:
        self._embedder = embedder
        self.tools = list(registry)
        texts = texts_of(self.tools)
        self._sentences = ToolIndex(texts, embedder)
        self._words = WordIndex(texts, embedder)
        self._acts = ActIndex(texts)
        self.phrasing_count = sum(len(tool.phrasings) for tool in texts)

    def nearest_tools(self, texts: Sequence[str], count: int) -> list[list[tuple[Tool, float]]]:
        """For each text, the likeliest tools with their scores, best first."""
        surveys = map(self.survey, map(split_words, texts), self._embedder.embed(texts))
        return [[(self.tools[at], score) for at, score in s.best(count)] for s in surveys]

    def survey(self, words: Words, sentence: Vectors | None = None) -> Survey:
        """`sentence` is the words' embedding, if that is at hand."""
        sentence = self._embedder.embed([written(words)])[0] if sentence is None else sentence
        said = telling_words(words)
        word_vectors = self._words.vectors_of(said)
        with single_threaded_numpy():
            return Survey(
                self._sentences.evidence(sentence)
                | self._words.evidence(said, word_vectors)
                | self._acts.evidence(words)
            )
