"""The forms of an English sentence, and how requests are joined, repaired and followed up.

The patterns are for lower-case words with one space between them.
"""

import re

from voiceprobe.probes.systems.text.lexicon import phrase_list, word_set

# Common verbs of command. Any other is known by the object that follows it.
IMPERATIVES = word_set(
    "set turn switch put make get give go start stop open close shut show tell find take bring "
    "change check add send play run activate deactivate enable disable cancel book order call text "
    "remind read list look search lock unlock raise lower increase decrease reduce move pause "
    "resume skip remove delete clear create save log record report print pay schedule reserve "
    "mute unmute dim drop keep let mark reset restart transfer update ask help kill fetch pull "
    "bump crank adjust begin end wake ring connect pick write note share fill empty"
)
SUBJECTS = word_set(
    "i we he she they i'm i've i'd i'll we're we've we'd we'll he's he'd he'll she's she'd she'll "
    "they're they've they'd they'll it's it'll it'd that's that'll there's you're you'd you'll "
    "you've somebody someone nobody everyone everybody"
)
AUXILIARIES = word_set(
    "is are was were am has have had do does did can could will would should must might may isn't "
    "aren't wasn't weren't hasn't haven't doesn't don't didn't can't couldn't won't wouldn't "
    "shouldn't"
)
WH_WORDS = word_set("what what's how how's which where where's when when's why who who's whose")
OBJECT_OPENERS = word_set("the a an my our your this that these those some all both me us it them")
# These stand before an object as a verb does, and are none.
NOT_VERBS = word_set(
    "yesterday today tonight tomorrow such half quite both even once since after before while "
    "when whenever until under through behind without near around among during between"
)
# A clause cannot end on one of these, so the next word starts none.
UNFINISHED = word_set(
    "the a an my our your his their to of for with from by at about into as than if whether that "
    "like not never just please let's you and or saying say says said know think sure"
)

_REGULAR_PAST = r"\w{2,}[^e\W]ed(?![\w'])"

REMEDY_STATES = {
    "lower": word_set("down lower decrease"),
    "raise": word_set("up raise increase"),
    "stop": word_set("off stop disabled"),
}
OPPOSITE_STATES = (
    ("open", "closed"),
    ("open", "shut"),
    ("locked", "unlocked"),
    ("muted", "unmuted"),
)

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


def _any(text: str) -> str:
    return "(?:" + "|".join(phrase.strip() for phrase in text.split(", ")) + r")(?![\w'])"


def _pattern(*alternatives: str) -> re.Pattern[str]:
    return re.compile(r"(?<![\w'])(?:" + "|".join(alternatives) + ")")


_PAST = _any(
    "was, were, wasn't, weren't, did, didn't, had, went, came, got, gave, took, made, said, told, "
    "saw, sent, bought, brought, thought, found, kept, ran, held, spent, wrote, paid, ate, drank, "
    "met, knew, felt, heard, sold, won, drove, slept, began, sat, stood, fell, grew, caught, rang"
)
_REPORTS = _any(
    "said, say, says, saying, told, tell it, tells, telling, asked, asks, asking it, mentioned, "
    r"writes, (?:shout|yell|scream|whisper|mumbl|mutter)\w*"
)
_OBJECT = _any("the, an?, my, our, his, her, their, all, me, us, it, them, up, out, on, off, down")
_YOU_DO = _any("(?:can|could|would|will) (?:you|we|someone|somebody)")

ASKS_FOR = _pattern(
    _YOU_DO,
    _any(
        "(?:can|could|may) i, let's, let me, why don't you, how about, what about, any chance, "
        "(?:i|we)(?: really| just| also| still)? (?:want|need|wanna)(?! to be)"
        "(?<!still need)(?<!still want), "
        "(?:i|we)(?:'d| would)(?: also| really)? (?:like|love|prefer|appreciate), "
        "i(?:'ll| will) (?:have|take|get|do|go with|go for), "
        "i was (?:wondering|hoping), do you mind, is it possible, "
        "it(?:'d| would) be (?:great|good|nice) to have, (?:it's )?time to, make sure, gimme"
    ),
)
# Roundabout ways into a command. They would read as a question or a remark, so they are cut off.
INDIRECT = _pattern(
    _any(
        "(?:i was wondering|i wonder|i'm wondering) (?:if|whether) you (?:could|would|can), "
        "(?:do you think|i was hoping|(?:is there )?any chance) you (?:could|can), i said, "
        "(?:are you|would you be) able to, (?:is it|would it be) possible (?:for you )?to, "
        "(?:i think |maybe )?you (?:should|need to|had better)(?! (?:have|see|not|be|know)), "
        "you (?:can|may|could)(?= (?:turn|switch|start|stop|open|close|cancel|put|set|go ahead) ), "
        "(?:i|we)(?: need| want|'d like| would like) you to, (?:don't forget|remember|be sure) to, "
        "it(?:'d| would) be (?:great|good|nice|lovely) if you(?: could)?, maybe(?= \\w+ the)"
    )
)
# These have the form of a command, and leave the listener nothing to do.
MUSING = _pattern(_any("^let me (?:think|guess|finish), ^let's .* (?:later|some ?time|one day)$"))
# No sentence runs like this. It is a misheard "may I have".
GARBLED_ASKING = _pattern(_any("(?:is|are) (?:have|get|want|need|give|make|take)"))
POLITE = _pattern(_any("please, kindly"))
FORBIDS = _pattern(
    "^(?:please |whatever you do |make sure (?:that )?you )?"
    + _any(
        "(?:don't|do not|never)(?! (?:forget|disturb|let|mind|know|you think)), let's not, "
        "(?:best|better|try) not, refrain from, (?:let's )?hold off, forget(?! to), neither, "
        r"not (?:yet|now), (?:nobody|no one) (?![\w']*(?:s|ed|n't|can|will)\b)\w+, "
        r"no (?:(?!more)\w+ ){1,3}(?:today|tonight|tomorrow|yet|until|till|for now|this time)"
    ),
    _any(
        f"{_YOU_DO}(?: please)? not, no (?:need|point|reason|wish|sense|call (?:to|for)), "
        "under no circumstances?, on no account, hands off, hate (?:for you|it if), "
        "(?:must not|mustn't|should not|shouldn't|not to|need not|needn't) be \\w+(?:ed|en|t), "
        "(?:rather|sooner|prefer) (?:you|we) (?:left|kept|not), (?:isn't|aren't|not) needed, "
        "(?:won't|not) be (?:needing|wanting)(?!.* after all), "
        f"{_YOU_DO}(?: please)? (?:avoid|refrain|hold off), ^resist, "
        "^(?:stop|quit) (?:asking|trying), "
        "^make sure .* (?:doesn't|don't|isn't|aren't) (?:get|being), "
        "^(?:keep|let) .* (?:as|the way|how|where)(?: (?:it is|they are))?$, "
        "stays? as (?:it|they), "
        "(?:i|we) (?:don't|do not|didn't|never|no longer) (?:want|need|say|said|ask), "
        "you (?:don't|do not|didn't|needn't|mustn't|shouldn't|must not|should not|need not), "
        "(?:i|we) (?:don't think|wouldn't|shouldn't|don't have to), not (?:asking|that i), "
        "^(?:let's|better|best) leave, you not to, (?:don't|doesn't) need, i'd rather not, "
        "(?:not|won't be|isn't) necessary, "
        r"decided (?:against|not), ^(?:please )?avoid \w+ing, do without, "
        r"leave (?:\w+ ){1,4}(?:alone|be$|as (?:it is|they are|is)), leave (?:it|them|that)$"
    ),
)
# What is no longer wanted is to be stopped, and is not forbidden.
NO_LONGER = _pattern(_any("any ?more$, ^no more, no longer"))
# Questions about the listener's own life, and those that expect no answer.
SOCIAL_QUESTION = _pattern(
    _any(
        "^(?:did|didn't|have|haven't|were|are|aren't) you, ^do you (?!know|have|mind|think)\\w+, "
        "^(?:isn't|wasn't|aren't), ^what an?, (?:was|were) your, ^\\w+ (?:\\w+ )?(?:he|she), "
        "ever, ^(?!what )\\w+ (?:did|were) you, ^who \\w+ you, "
        "^(?:what|how|which \\w+) (?:do|would) you (?:want|like|prefer|\\w+ (?:of|about)), "
        "^(?:did|has) (?:\\w+ ){1,3}(?:your|his|her)"
    )
)
# These want to know how things stand or what was done, and want nothing changed.
_THING = _any("i, we, you, it, they, the, my, our, all, any(?:one|body), some(?:one|body), that")
ASKS_ABOUT_STATE = _pattern(
    f"(?:(?:when|why|what time|how long ago) )?(?:did|didn't|was|were|has|hasn't|haven't) {_THING}",
    _any(
        "have (?:i|we|you|they), (?:is|are|isn't|aren't) (?:the|my|our|all|they|any of), who \\w+ed"
    ),
    _any("did, (?:how (?:do|would|should)|should) (?:i|we) (?:(?:un)?lock|open|close|disarm|turn)"),
    r"(?:is|isn't) it (?:still )?" + _any(r"on, off, open, shut, running, \w+ed"),
    _any(
        "(?:do you know|know|tell me|check|see|wonder|remember) (?:if|whether)(?! (?:you|i|we) c)"
    ),
)
HAS_VERB = _pattern(
    rf"(?<=. ){_PAST}",
    rf"(?<=. ){_REGULAR_PAST} " + _OBJECT,
    r"(?<=. )(?:make|take|give|get|sell|cost|mean|help|like|love|hate)s " + r"(?=\w)",
    r"^(?:\w+ )?\w+[^su']s (?:give|make|take|cost|taste|hate|love) (?!it|that|them)",
    r"\w+'s " + _any(r"\w+ing, an?, all, so, too, not, been, got, just, still, gone, \w+ly"),
    "(?<=. )" + _any("keeps?, looks?, feels?, seems?, needs?, thinks, wants, says, hurts?"),
    rf"(?<=. )(?:never|just|already) {_REGULAR_PAST}",
    r"^(?:nothing|everything|something) \w+s\b",
    # A plural, and then a verb with its object.
    r"^\w+[^su']s (?!for|to|near|around|with)\w+ (?:me|us)\b",
)
REPORTED = _pattern(_REPORTS)
OPENS_A_QUOTE = _pattern(rf"(?:{_REPORTS}|goes|went|was|were|was like)(?: (?:it|him|her|them))?$")
IMAGINED = _pattern(
    _any(
        "^(?:if|suppose|supposing), (?:was|were) (?:going|about) to, i (?:almost|nearly), "
        "^(?:i|we)(?:'ll| will)(?! (?:be|need|lose)), (?<!hear )myself$, later$, "
        "used to, some ?day, one (?:day|of these), some ?times?, might, maybe, perhaps, i wish, "
        r"(?:i'm|we're) (?:going to|gonna) .* (?:on \w+day|next \w+|weekend), "
        "eventually, (?:hoping|planning|plan|intend) to, "
        "[cw]ould(?:'ve| have (?!an? |the |some )\\w+), would have, i'd never, "
        "meaning to, thinking (?:about|of), what if, imagine, "
        "if (?:i|we) (?:had|were|ever)"
    )
)
ATTRIBUTION = _pattern(r"^(?:\w+ ){1,2}" + _any("said, says, told (?:me|us), shouted, asked") + "$")
# A statement that names an action is about doing it. One that cannot or must be done is a need.
NAMES_AN_ACTION = _pattern(
    r"(?<!can't )(?<!won't )(?<!forgot to )(?<!need to )(?<!keeps )(?<!keep )(?<!is )(?<!'s )"
    r"(?:turn|switch|set|open|clos|shut|(?:un)?lock|start|stop|activat|enabl|disabl|call|text|"
    r"sen[dt]|book|order|cancel|play|pa(?:y|id)|mut|schedul|chang|check|reset|ad(?:just|d))"
    rf"(?:e|[pl]?ed)? {_OBJECT}"
)
IN_THE_PAST = _pattern(_PAST, rf"(?:^|(?<=^\w )|(?<=^\w\w )){_REGULAR_PAST}")
LONG_AGO = _pattern(_any("already, yesterday, ago, once, last (?:night|week|month|year|time)"))
WORRY = _pattern(_any("worried, nervous, afraid, concerned, scared"))
# What is wrong, lacking or unknown just now.
TROUBLE = _pattern(
    _any(
        r"can't(?! believe| wait| stand| say), cannot, won't, (?:doesn't|don't) work, haven't, "
        r"(?:isn't|aren't|not) (?:(?!ask|say|go)\w+ing|sure|right|on|there), isn't (?:an?|any), "
        "didn't (?:mean|catch|hear|work|come|arrive), don't know, no (?:idea|clue|more), nothing, "
        "nowhere, barely, hardly, too \\w+, enough, "
        r"keeps? \w+ing, still, needs?, ha(?:ve|s) to, got to, must, in here, "
        r"a bit(?! of), a little, "
        "worried, nervous, afraid, wonder, curious, hope, forgot, forgotten, lost, missing, gone, "
        "broken?, stuck, dead, empty, wrong, run(?:ning)? (?:out|low), out of, all over, "
        r"left (?:my|\w+ (?:\w+ ){0,2}(?:on|open|unlocked|\w+ing)), (?:have|has|\w+'ve) left, "
        "driving me, killing me, hurts?, dying, could (?:use|do with), i want, i feel, feels, "
        "cold, freezing, chilly, hot, boiling, stuffy, dark, loud, noisy, dry, "
        r"wet, dirty, filthy, mess, hungry, starving, thirsty, tired, "
        r"(?:is|are|\w+'s|getting) low, about to, leak\w*"
    )
)
# What is going on just now, to the speaker or around them.
HERE_AND_NOW = _pattern(
    _any(r"^(?:i'm|i am|we're|we are|i've|we've|i just|there's|there is|there are)"),
    r"(?:\w+'s|\w+'re|is|are) (?:just |all )?\w{2,}ing\b",
    rf"(?:has|have|it's) (?:just |all )?{_REGULAR_PAST}",
)
IN_GENERAL = _pattern(
    _any(
        "people, these days, nowadays, usually, in general, ^you (?:look|seem), ^you're \\w+ing to"
    )
)
# General truths, opinions and other people's affairs.
GOSSIP = _pattern(
    _any(
        "he|she|they|he's|she's|they're|his|their, everybody, (?:an? \\w+|talking) about, "
        "ugly, awful, terrible, overrated, "
        "fun, worth, "
        "(?:sister|brother|cousin|uncle|aunt|mum|mom|dad|friend|neighbou?r|boss)(?:s|'s)?, "
        "always, never, every, apparently, love[ds]?, lovely, nice, great, best, better, funny, "
        "amazing, beautiful, favou?rite, pretty, cheap, expensive, price, i think, i like"
    )
)

# Kinds of trouble, and the command that mends each.
REMEDIES = (
    (_pattern(_any("too (?:loud|bright|fast|high|strong), deafening, blinding")), "lower"),
    (
        _pattern(_any("too (?:quiet|dim|slow|low|weak), (?:can't|barely|hardly) hear(?! myself)")),
        "raise",
    ),
    (NO_LONGER, "stop"),
    (_pattern(_any("(?:can't|cannot|won't(?: be able to)?) (?:make|attend)")), "cancel"),
    (
        _pattern(
            _any(
                r"keeps \w+ing, still (?:on(?! the)|\w+ing), won't (?:stop|shut up), "
                r"left (?:\w+ ){1,3}(?:on|\w+ing)(?! (?:the|my|a)), driving me, annoying, "
                "sick of, tired of, fed up, on my nerves, enough of, distracting"
            )
        ),
        "stop",
    ),
)
