"""Where a clause ends with no punctuation to show it, and the words that mark a repair."""

from voiceprobe.probes.systems.callers.matcher.english import grammar, request_words, sentences
from voiceprobe.probes.systems.callers.matcher.requests.forms import (
    REQUESTS,
    TALK,
    Form,
    form_of,
    plain,
)
from voiceprobe.probes.systems.callers.matcher.words import Words, phrase_length_at, text_at

_SHORTEST_CLAUSE_WORDS = 2
_LONGEST_FRAGMENT_WORDS = 7
# How far the grammar is followed, forwards or back.
_REACH_WORDS = 40


def is_boundary(words: Words, index: int) -> bool:
    if index >= len(words) or words[index].follows_pause:
        return True
    ahead = words[index : index + _REACH_WORDS]
    return (
        bool(phrase_length_at(ahead, 0, request_words.PADDING)) or form_of(ahead[:3]) != "fragment"
    )


def correction_length(words: Words, index: int, so_far: Words) -> int:
    word, before, after = words[index], text_at(words, index - 1), text_at(words, index + 1)
    if length := phrase_length_at(words, index, request_words.CORRECTIONS):
        # "A hold on the card" and "I meant to make that" mend nothing.
        is_verb = word.text in ("make", "change") and (not index or before in ("to", "you"))
        has_object = after == "on" and text_at(words, index + 2) in grammar.DETERMINERS
        is_inside = has_object and not (word.follows_pause or words[index + 2].follows_pause)
        return 0 if is_verb or is_inside else length
    if word.text == "wrong" and not so_far and index:
        return min(2, len(words) - index)
    if word.text not in request_words.DOUBTFUL_CORRECTIONS or before in ("say", "saying", "says"):
        return 0
    if index + 1 == len(words) or words[index + 1].follows_pause:
        return int(not so_far or word.follows_pause or before not in sentences.SUBJECTS)
    if word.text in ("sorry", "actually", "rather") or (word.text != "no" and word.follows_pause):
        is_inside = before in sentences.UNFINISHED | sentences.SUBJECTS | sentences.AUXILIARIES | {
            "it"
        }
        return int(index > 0 and (word.follows_pause or not is_inside))
    # "No ice" and "wait time" mend nothing. Before a number, a new phrase or a word just said,
    # the same words do.
    earlier = {word.text for word in words[max(0, index - _REACH_WORDS) : index]}
    openers = sentences.OBJECT_OPENERS | grammar.PREPOSITIONS | sentences.IMPERATIVES
    if word.text != "no" and before in sentences.UNFINISHED:
        return 0
    if before in sentences.AUXILIARIES | {"there's"} and not word.follows_pause:
        return 0
    return int(
        words[index + 1].number is not None
        or after in openers | sentences.SUBJECTS | earlier | {"don't", "just", "not", "leave", "no"}
    )


def denial_length(words: Words, index: int) -> int:
    """The length of "not the blue one", where blue was said before."""
    if not (length := phrase_length_at(words, index, request_words.DENIALS)):
        return 0
    if text_at(words, index - 1) in sentences.AUXILIARIES | sentences.SUBJECTS:
        return 0
    earlier = {word.stem for word in words[max(0, index - _REACH_WORDS) : index]}
    start = end = index + length + (text_at(words, index + length) in grammar.DETERMINERS)
    while end < len(words) and words[end].stem in earlier and not words[end].follows_pause:
        if words[end].text in grammar.FUNCTION_WORDS | grammar.COMMAND_VERBS:
            break
        end += 1
    return end - index if end > start else 0


def rejection_length(words: Words, index: int) -> int:
    """The length of "instead of the blue one"."""
    if not (length := phrase_length_at(words, index, request_words.REJECTIONS)):
        return 0
    end = index + length + 1
    while end < len(words) and not words[end].follows_pause:
        if words[end].text in grammar.PREPOSITIONS | request_words.JOINERS | grammar.COMMAND_VERBS:
            break
        end += 1
    return end - index


def starts_anew(words: Words, index: int, so_far: Words) -> bool:
    """Whether a clause starts here although nothing marks it."""
    if len(so_far) < _SHORTEST_CLAUSE_WORDS:
        return False
    before, word = so_far[-1].text, words[index].text
    if (
        before
        in sentences.UNFINISHED | sentences.SUBJECTS | sentences.AUXILIARIES | sentences.WH_WORDS
    ):
        return False
    ahead = words[index : index + 6]
    if any(earlier.text in sentences.WH_WORDS for earlier in so_far[-3:]):
        return False
    if word == "same":
        return text_at(ahead, 1) == "for"
    if so_far[0].text in grammar.DETERMINERS and form_of(so_far[:_REACH_WORDS]) == "fragment":
        return False
    if word in ("so", "oh", "just", "please", "okay", "honestly", "now"):
        is_terse = word == "so" and any(other.number is not None for other in ahead[2:])
        starts = is_terse or form_of(ahead[1:]) in REQUESTS or _has_subject(ahead[1:])
        return len(ahead) > 2 and starts
    if _has_subject(ahead) or sentences.ASKS_FOR.match(plain(ahead)):
        return True
    form = form_of(so_far[:_REACH_WORDS])
    if word in ("the", "my", "our", "his", "her"):
        is_complete = form != "question" and len(so_far) > 3 and before not in ("in", "on")
        return is_complete and form_of(ahead[:4]) in TALK and not _has_subject(ahead[2:])
    return _starts_a_request(ahead, so_far, form)


def _starts_a_request(ahead: Words, so_far: Words, form: Form) -> bool:
    word, last_few = ahead[0].text, plain(so_far[-4:])
    is_quoted = sentences.REPORTED.search(last_few) or sentences.IMAGINED.search(last_few)
    if form == "fragment" and len(so_far) > _LONGEST_FRAGMENT_WORDS:
        form = "remark"
    is_noun = so_far[-2].text in ("a", "an") and text_at(ahead, 1) in grammar.PREPOSITIONS
    if is_quoted or is_noun or form in ("prohibition", "fragment", "question"):
        return False
    if word in sentences.WH_WORDS:
        is_direct = word.endswith("'s") or any(w.text in sentences.AUXILIARIES for w in ahead[1:3])
        is_direct = is_direct and text_at(ahead, 1) not in sentences.SUBJECTS | {"it"}
        return form in TALK and is_direct and word not in ("which", "who", "when")
    takes_object = text_at(ahead, 1) in sentences.OBJECT_OPENERS | {"on", "off", "up", "down"}
    if form in TALK:
        takes_object = takes_object or any(other.number is not None for other in ahead[1:4])
    return word in sentences.IMPERATIVES and takes_object and len(so_far) > 2


def _has_subject(words: Words) -> bool:
    first, second = text_at(words, 0), text_at(words, 1)
    if first in ("it", "there", "this", "you"):
        return second in sentences.AUXILIARIES
    return first in sentences.SUBJECTS and not first.endswith(("one", "body"))
