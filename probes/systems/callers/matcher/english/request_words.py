"""How requests are joined, repaired, withdrawn and followed up."""

from voiceprobe.probes.systems.callers.matcher.english.notation import phrase_list, word_set

HESITATIONS = word_set("um umm uh uhh uhm er erm hm hmm hmmm mm ah")
# These are hesitations only between two pauses.
HEDGES = phrase_list("like, you know, kind of, sort of, let me see, let me think, let's see")
CONTRACTIONS = {
    word.replace("'", ""): word
    for word in word_set(
        "don't doesn't didn't can't won't isn't aren't wasn't haven't hasn't couldn't shouldn't "
        "wouldn't i'm i've we've you've you're they're he's she's that's there's what's where's"
    )
}

JOINERS = word_set("and then also plus")
# These start a clause, and make it no part of a list.
TURNS = phrase_list("but, because, cause, though, although, anyway, anyhow, by the way")
# These lead into a clause or trail after it, and say nothing.
PADDING = phrase_list(
    "so, oh, well, ok, okay, alright, all right, hey, hi, hello, yeah, yes, just, now, honestly, "
    "first of all, after that, afterwards, finally, go ahead, or, thanks, "
    "thank you, cheers, while you're at it, before i forget, do me a favour, do me a favor, "
    "when you get a chance, if you can, if you could, if you would, if you don't mind, ugh"
)
ADDITIONS = phrase_list("too, also, as well, another, plus")

CORRECTIONS = phrase_list(
    "no wait, wait no, no no, oh no, oh wait, no sorry, no actually, actually no, or no, i mean, "
    "i meant, or rather, or better, or better yet, or better still, better yet, better still, "
    "or maybe, or actually, make that, nah, nope, whoops, better say, better make, "
    "hang on, hold on, on second thought, on second thoughts, second thoughts, my mistake, my bad, "
    "changed my mind, change of plan, change of plans, change that to, "
    "you know what, that's wrong, that should be, let me rephrase, come to think of it, oops"
)
# These have other uses, so they mark a repair only after a request, or beside a pause.
DOUBTFUL_CORRECTIONS = word_set("no wait sorry actually rather correction")
CANCELLATIONS = phrase_list(
    "scratch that, scrap that, strike that, never mind, nevermind, forget that, forget it, "
    "forget about it, cancel that, ignore that, disregard that, belay that, don't bother"
)
# Before words that were said already, these take them back.
DENIALS = phrase_list("not, scratch, scrap, forget, forget about, never mind")
REJECTIONS = phrase_list("instead of, rather than")
# What may stand before a new value: "let's make it six".
VALUE_FRAMES = phrase_list(
    "let's, better, make it, make that, make them, go with, go for, do, say, try, use, it's, "
    "it should be, i want, i need, i'd like, i said, change it to, i'll take, i'll have, maybe, "
    "it's for, that's for, call it, keep it, how about, what about, same for, the same for, only, "
    "can you, could you"
)

# An "and" inside the value of such an argument is part of it: "rock and roll".
WHOLE_NAMES = word_set("query search title name label song artist destination place address")

BACK_REFERENCES = word_set("it that them those")
OBJECT_PRONOUNS = word_set("it them its their him her")
SAME_AGAIN = word_set("same there")
QUESTION_OPENERS = word_set("what what's how how's is are was were did does which where when why")
AGREEMENTS = word_set("yes yeah yep sure ok okay please correct right absolutely")
# Beside a new value, these say nothing about what it is a value of.
FOLLOW_UP_WORDS = word_set(
    "actually instead rather sorry wait mean meant maybe try same back bit little touch slightly "
    "much even still way degree degrees percent one ones only really better after another"
)
_GREATER = word_set("more higher warmer hotter louder brighter faster stronger longer")
_SMALLER = word_set("less lower cooler colder quieter softer dimmer darker slower weaker shorter")
COMPARATIVES = _GREATER | _SMALLER
MORE_WORDS = _GREATER | word_set("up raise increase")
LESS_WORDS = _SMALLER | word_set("down reduce decrease")
VAGUE_AMOUNTS = word_set("up down half halfway quarter way back couple few dozen double")
# A number after these is where to end up, and not how far to go.
BEFORE_A_LEVEL = word_set("to at")
# No sentence has one of these straight after "is" or "are".
BARE_VERBS_OF_ASKING = word_set("have get want need give make take")
