"""An utterance cut into clauses, with or without punctuation, and what each does by its grammar."""

import re
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Literal

from voiceprobe.probes.systems.text import lexicon, syntax
from voiceprobe.probes.systems.text.words import Word, Words, phrase_length_at, text_at

Form = Literal["command", "question", "fragment", "need", "remark", "story", "quote", "prohibition"]
"""A `fragment` has no verb. A `need` is a present trouble, a `remark` any other statement about the
present, and a `story` one about the past, other people or things in general. A `quote` is
reported, imagined or over and done with."""

REQUESTS: tuple[Form, ...] = ("command", "question")
TALK: tuple[Form, ...] = ("need", "remark", "story", "quote")

# A verb further in than this belongs to a clause inside a command: "say that dinner is ready".
_LONGEST_SUBJECT_WORDS = 7
_LONGEST_VALUE_WORDS = 3
_INFLECTED = re.compile(r"(?:ly|\w{3}ing|[^e]ed|[^su]s)$")

_SHORTEST_CLAUSE_WORDS = 2
_LONGEST_FRAGMENT_WORDS = 7
# How far the grammar is followed, forwards or back.
_REACH_WORDS = 40

Link = Literal["unmarked", "pause", "and", "sentence", "correction", "cancellation"]
"""From the weakest to the strongest. At an `unmarked` one, only the grammar starts anew."""

_LINKS: tuple[Link, ...] = ("unmarked", "pause", "and", "sentence", "correction", "cancellation")


def plain(words: Words) -> str:
    return " ".join(word.text for word in words)


def form_of(words: Words) -> Form:
    text, first, second = plain(words), text_at(words, 0), text_at(words, 1)
    is_imperative = _is_imperative(words)
    if syntax.NO_LONGER.search(text) and not is_imperative and first != "don't":
        return "need"
    # What a command goes on to say is its own matter: "tell him you don't mind".
    if (forbids := syntax.FORBIDS.search(text)) and not (
        is_imperative and forbids.start() and first != "keep"
    ):
        return "prohibition"
    if first == "not" and second in lexicon.DETERMINERS - {"a", "that"}:
        return "prohibition"
    if syntax.MUSING.match(text):
        return "quote"
    if (
        is_imperative
        or syntax.INDIRECT.match(text)
        or syntax.ASKS_FOR.match(text)
        or syntax.POLITE.search(text)
        or syntax.GARBLED_ASKING.search(text)
    ):
        return "command"
    if _starts_with_a_name(words):
        return "command"
    if first in syntax.WH_WORDS or (first in syntax.AUXILIARIES and second != "not"):
        return _kind_of_question(text)
    if _is_statement(words):
        form = _kind_of_statement(text)
        return "story" if form == "remark" and _has_bare_subject(words) else form
    if len(words) > _LONGEST_VALUE_WORDS and all(word.number is None for word in words):
        if syntax.IMAGINED.match(text):
            return "quote"
        if syntax.GOSSIP.search(plain(words[:2])) or syntax.IN_GENERAL.match(plain(words[1:])):
            return "story"
    return "fragment"


def form_of_opening(words: Words) -> Form:
    """A sentence that runs on after "the" or "my" has a verb, even if none was recognised."""
    has_subject = text_at(words, 0) in ("the", "this", "that", "these", "those", "my", "our")
    if not has_subject or len(words) < _LONGEST_SUBJECT_WORDS:
        return "fragment"
    if any(word.number is not None for word in words):
        return "fragment"
    return "need" if syntax.TROUBLE.search(plain(words)) else "story"


def _kind_of_question(text: str) -> Form:
    if text.startswith(("why ", "when i ", "when we ")):
        return _kind_of_statement(text) if syntax.TROUBLE.search(text) else "story"
    if " would happen" in text or text.startswith("what if"):
        return "quote"
    return "story" if syntax.SOCIAL_QUESTION.search(text) else "question"


def _starts_with_a_name(words: Words) -> bool:
    """Whether a request comes after a wake word. "Set" and "put" could as well be past."""
    name, words = text_at(words, 0), words[1:]
    if name in lexicon.FUNCTION_WORDS | syntax.SUBJECTS or syntax.REPORTED.match(name):
        return False
    if syntax.IMAGINED.match(name):
        return False
    is_verb = text_at(words, 0) in lexicon.COMMAND_VERBS - {"set", "put"}
    has_object = text_at(words, 1) in syntax.OBJECT_OPENERS
    return (is_verb and has_object) or bool(syntax.ASKS_FOR.match(plain(words)))


def _is_imperative(words: Words) -> bool:
    first, second = text_at(words, 0), text_at(words, 1)
    if first in syntax.IMPERATIVES:
        return second not in ("is", "are", "was", "were", "has")
    if first == "have":
        return second in syntax.OBJECT_OPENERS | {"someone", "somebody"}
    is_verb = first.isalpha() and not _INFLECTED.search(first)
    is_closed = first in lexicon.FUNCTION_WORDS | syntax.SUBJECTS | syntax.NOT_VERBS
    return (
        is_verb
        and not (is_closed or first in syntax.WH_WORDS or syntax.IMAGINED.match(first))
        and second in syntax.OBJECT_OPENERS
        and first not in syntax.AUXILIARIES
        and (second in ("that", "it", "me") or not _is_statement(words[1:5]))
    )


def _is_statement(words: Words) -> bool:
    start = words[:_LONGEST_SUBJECT_WORDS]
    for index, word in enumerate(start):
        is_inner = word.text in ("that", "saying", "if", "whether", *syntax.WH_WORDS)
        if index and is_inner and words[0].text not in lexicon.DETERMINERS:
            start = start[:index]
            break
    return (
        any(word.text in syntax.SUBJECTS for word in start[:3])
        or (text_at(words, 0) in ("it", "you", "there") and len(words) > 1)
        or any(word.text in syntax.AUXILIARIES - {"am", "do", "may", "can"} for word in start)
        or bool(syntax.HAS_VERB.search(plain(start)))
    )


def _has_bare_subject(words: Words) -> bool:
    """A noun alone, as in "pumps are noisy", speaks in general."""
    particular = lexicon.FUNCTION_WORDS | syntax.SUBJECTS
    return words[0].text not in particular and all(word.number is None for word in words)


def _kind_of_statement(text: str) -> Form:
    if syntax.WORRY.search(text) and not syntax.IN_THE_PAST.search(text):
        return "need"
    if any(cue.search(text) for cue in (syntax.REPORTED, syntax.IMAGINED, syntax.LONG_AGO)):
        return "quote"
    if syntax.NAMES_AN_ACTION.search(text) or syntax.IN_GENERAL.search(text):
        return "story"
    if syntax.TROUBLE.search(text):
        return "need"
    if syntax.GOSSIP.search(text):
        return "story"
    if syntax.HERE_AND_NOW.search(text):
        return "need"
    return "story" if syntax.IN_THE_PAST.search(text) else "remark"


def is_boundary(words: Words, index: int) -> bool:
    if index >= len(words) or words[index].follows_pause:
        return True
    ahead = words[index : index + _REACH_WORDS]
    return bool(phrase_length_at(ahead, 0, syntax.PADDING)) or form_of(ahead[:3]) != "fragment"


def correction_length(words: Words, index: int, so_far: Words) -> int:
    word, before, after = words[index], text_at(words, index - 1), text_at(words, index + 1)
    if length := phrase_length_at(words, index, syntax.CORRECTIONS):
        # "A hold on the card" and "I meant to make that" mend nothing.
        is_verb = word.text in ("make", "change") and (not index or before in ("to", "you"))
        has_object = after == "on" and text_at(words, index + 2) in lexicon.DETERMINERS
        is_inside = has_object and not (word.follows_pause or words[index + 2].follows_pause)
        return 0 if is_verb or is_inside else length
    if word.text == "wrong" and not so_far and index:
        return min(2, len(words) - index)
    if word.text not in syntax.DOUBTFUL_CORRECTIONS or before in ("say", "saying", "says"):
        return 0
    if index + 1 == len(words) or words[index + 1].follows_pause:
        return int(not so_far or word.follows_pause or before not in syntax.SUBJECTS)
    if word.text in ("sorry", "actually", "rather") or (word.text != "no" and word.follows_pause):
        is_inside = before in syntax.UNFINISHED | syntax.SUBJECTS | syntax.AUXILIARIES | {"it"}
        return int(index > 0 and (word.follows_pause or not is_inside))
    # "No ice" and "wait time" mend nothing. Before a number, a new phrase or a word just said,
    # the same words do.
    earlier = {word.text for word in words[max(0, index - _REACH_WORDS) : index]}
    openers = syntax.OBJECT_OPENERS | lexicon.PREPOSITIONS | syntax.IMPERATIVES
    if word.text != "no" and before in syntax.UNFINISHED:
        return 0
    if before in syntax.AUXILIARIES | {"there's"} and not word.follows_pause:
        return 0
    return int(
        words[index + 1].number is not None
        or after in openers | syntax.SUBJECTS | earlier | {"don't", "just", "not", "leave", "no"}
    )


def denial_length(words: Words, index: int) -> int:
    """The length of "not the blue one", where blue was said before."""
    if not (length := phrase_length_at(words, index, syntax.DENIALS)):
        return 0
    if text_at(words, index - 1) in syntax.AUXILIARIES | syntax.SUBJECTS:
        return 0
    earlier = {word.stem for word in words[max(0, index - _REACH_WORDS) : index]}
    start = end = index + length + (text_at(words, index + length) in lexicon.DETERMINERS)
    while end < len(words) and words[end].stem in earlier and not words[end].follows_pause:
        if words[end].text in lexicon.FUNCTION_WORDS | lexicon.COMMAND_VERBS:
            break
        end += 1
    return end - index if end > start else 0


def rejection_length(words: Words, index: int) -> int:
    """The length of "instead of the blue one"."""
    if not (length := phrase_length_at(words, index, syntax.REJECTIONS)):
        return 0
    end = index + length + 1
    while end < len(words) and not words[end].follows_pause:
        if words[end].text in lexicon.PREPOSITIONS | syntax.JOINERS | lexicon.COMMAND_VERBS:
            break
        end += 1
    return end - index


def starts_anew(words: Words, index: int, so_far: Words) -> bool:
    """Whether a clause starts here although nothing marks it."""
    if len(so_far) < _SHORTEST_CLAUSE_WORDS:
        return False
    before, word = so_far[-1].text, words[index].text
    if before in syntax.UNFINISHED | syntax.SUBJECTS | syntax.AUXILIARIES | syntax.WH_WORDS:
        return False
    ahead = words[index : index + 6]
    if any(earlier.text in syntax.WH_WORDS for earlier in so_far[-3:]):
        return False
    if word == "same":
        return text_at(ahead, 1) == "for"
    if so_far[0].text in lexicon.DETERMINERS and form_of(so_far[:_REACH_WORDS]) == "fragment":
        return False
    if word in ("so", "oh", "just", "please", "okay", "honestly", "now"):
        is_terse = word == "so" and any(other.number is not None for other in ahead[2:])
        starts = is_terse or form_of(ahead[1:]) in REQUESTS or _has_subject(ahead[1:])
        return len(ahead) > 2 and starts
    if _has_subject(ahead) or syntax.ASKS_FOR.match(plain(ahead)):
        return True
    form = form_of(so_far[:_REACH_WORDS])
    if word in ("the", "my", "our", "his", "her"):
        is_complete = form != "question" and len(so_far) > 3 and before not in ("in", "on")
        return is_complete and form_of(ahead[:4]) in TALK and not _has_subject(ahead[2:])
    return _starts_a_request(ahead, so_far, form)


def _starts_a_request(ahead: Words, so_far: Words, form: Form) -> bool:
    word, last_few = ahead[0].text, plain(so_far[-4:])
    is_quoted = syntax.REPORTED.search(last_few) or syntax.IMAGINED.search(last_few)
    if form == "fragment" and len(so_far) > _LONGEST_FRAGMENT_WORDS:
        form = "remark"
    is_noun = so_far[-2].text in ("a", "an") and text_at(ahead, 1) in lexicon.PREPOSITIONS
    if is_quoted or is_noun or form in ("prohibition", "fragment", "question"):
        return False
    if word in syntax.WH_WORDS:
        is_direct = word.endswith("'s") or any(w.text in syntax.AUXILIARIES for w in ahead[1:3])
        is_direct = is_direct and text_at(ahead, 1) not in syntax.SUBJECTS | {"it"}
        return form in TALK and is_direct and word not in ("which", "who", "when")
    takes_object = text_at(ahead, 1) in syntax.OBJECT_OPENERS | {"on", "off", "up", "down"}
    if form in TALK:
        takes_object = takes_object or any(other.number is not None for other in ahead[1:4])
    return word in syntax.IMPERATIVES and takes_object and len(so_far) > 2


def _has_subject(words: Words) -> bool:
    first, second = text_at(words, 0), text_at(words, 1)
    if first in ("it", "there", "this", "you"):
        return second in syntax.AUXILIARIES
    return first in syntax.SUBJECTS and not first.endswith(("one", "body"))


@dataclass
class Clause:
    link: Link
    """How it follows the clause before."""
    marker: list[Word] = field(default_factory=list)
    """The words that make the link, such as "and then" or "no, wait"."""
    words: list[Word] = field(default_factory=list)
    form: Form = "fragment"

    @property
    def said(self) -> list[Word]:
        return [*self.marker, *self.words]

    @property
    def is_request(self) -> bool:
        return self.form in REQUESTS

    @property
    def is_repair(self) -> bool:
        return self.link in ("correction", "cancellation")

    @property
    def starts_sentence(self) -> bool:
        return any(word.starts_sentence for word in self.said[: len(self.marker) + 1])

    @property
    def is_addition(self) -> bool:
        said = self.said
        return any(phrase_length_at(said, at, syntax.ADDITIONS) for at in range(len(said)))


def split_clauses(words: Words) -> list[Clause]:
    clauses = [Clause("sentence")]
    index = 0
    while index < len(words):
        if length := rejection_length(words, index):
            index += length
            continue
        link, length = _link_at(words, index, clauses[-1].words)
        if link and clauses[-1].words:
            clauses.append(Clause(link))
        elif link:
            clauses[-1].link = max(clauses[-1].link, link, key=_LINKS.index)
        if not (length or clauses[-1].words):
            length = phrase_length_at(words, index, syntax.PADDING)
        if length:
            clauses[-1].marker += words[index : index + length]
        else:
            clauses[-1].words.append(words[index])
        index += length or 1
    last = clauses[-1]
    if last.is_repair and not last.words and last.marker[-1].text in ("no", "nah", "nope"):
        last.link = "cancellation"
    _mark_forms(clauses)
    return clauses


def _mark_forms(clauses: list[Clause]) -> None:
    for clause in clauses:
        clause.form = form_of(clause.words)
        if clause.form == "fragment" and clause.link == "sentence":
            clause.form = form_of_opening(clause.words)
        if clause.form == "command" and (frame := syntax.INDIRECT.match(plain(clause.words))):
            length = min(len(frame[0].split()), len(clause.words) - 1)
            clause.marker, clause.words = (
                clause.said[: length - len(clause.words)],
                clause.words[length:],
            )
    for before, clause in pairwise(clauses):
        if text_at(clause.words, len(clause.words) - 1) == "instead" and clause.link != "and":
            clause.link = max(clause.link, "correction", key=_LINKS.index)
        if not (clause.starts_sentence or syntax.ASKS_FOR.match(plain(clause.words))):
            _read_together(before, clause)


def _read_together(before: Clause, clause: Clause) -> None:
    """Within a sentence, a clause's form may depend on its neighbour's."""
    was_said = plain(before.marker).endswith("said") and clause.form in ("story", "quote")
    is_dictation = before.form == "fragment" and plain(before.words).endswith(("say", "saying"))
    may_report = before.form in (*TALK, "fragment") and not is_dictation
    if may_report and syntax.OPENS_A_QUOTE.search(plain(before.words)):
        before.form = clause.form = "quote"
    elif was_said or (clause.link == "pause" and syntax.ATTRIBUTION.match(plain(clause.words))):
        before.form = "quote"
    elif before.form == "quote" and clause.link == "unmarked" and clause.form in TALK:
        clause.form = "quote"
    elif clause.form == "question" and not clause.marker and _is_relative(clause.words):
        clause.form = "story"
    elif before.form in TALK and clause.link == "and":
        # "He came in and shut the door": the subject carries on.
        is_told = before.form in ("story", "quote") and plain(clause.marker) == "and"
        is_told = is_told and clause.form == "command" and not clause.marker[0].follows_pause
        if is_told or clause.form == "fragment":
            clause.form = before.form


def _is_relative(words: Words) -> bool:
    """Whether what starts like a question only goes on with a statement: ", which was odd"."""
    second = text_at(words, 1)
    follows = syntax.SUBJECTS | syntax.AUXILIARIES | lexicon.PREPOSITIONS | {"it"}
    return words[0].text in ("which", "who") and second in follows


def _link_at(words: Words, index: int, so_far: Words) -> tuple[Link | None, int]:
    """The link that starts at the index, if any, and how many words make it."""
    word = words[index]
    if length := denial_length(words, index):
        return "correction", length
    length = phrase_length_at(words, index, syntax.CANCELLATIONS)
    # With an object these take nothing back: "cancel that order", "don't bother checking".
    may_take_object = word.text in ("cancel", "don't", "never")
    if length and (not may_take_object or is_boundary(words, index + length)):
        return "cancellation", length
    if length := correction_length(words, index, so_far):
        return "correction", length
    if word.text in syntax.JOINERS and text_at(words, index - 1) not in syntax.SUBJECTS | {"you"}:
        return ("sentence" if word.starts_sentence else "and"), 1
    if length := phrase_length_at(words, index, syntax.TURNS):
        return ("pause" if word.text == "but" and not word.starts_sentence else "sentence"), length
    if word.starts_sentence:
        return "sentence", 0
    if word.follows_pause:
        return "pause", 0
    return ("unmarked" if starts_anew(words, index, so_far) else None), 0
