"""Closed classes of words."""

from voiceprobe.probes.systems.callers.matcher.english.notation import word_set

DETERMINERS = word_set("a an the my our your his her their its this that these those some any all")
PREPOSITIONS = word_set("to of in on at for from with by about into onto as up down off out over")
FUNCTION_WORDS = (
    DETERMINERS
    | PREPOSITIONS
    | word_set(
        "i me we us you it he she they them i'm i'd i'll i've it's that's what's let's is are was "
        "were be been am do does did have has had can could would will should may might shall "
        "and or but so then also too just please now there here what which who when where how if "
        "not no um uh er hey hi ok okay oh well yes yeah thanks want need like let right again"
    )
)
# Verbs that start a command of any kind, and so are never part of a free-text value.
COMMAND_VERBS = word_set(
    "set turn switch put make get give go start stop open close show tell find take bring change "
    "check add send play run activate cancel"
)
SUBJECT_PRONOUNS = word_set("i we you he she they i'll we'll i'd we'd i've we've let's")
MODALS = word_set(
    "do does did can could would will should shall must might don't doesn't didn't can't cannot "
    "couldn't won't wouldn't"
)
COPULAS = word_set(
    "is are was were am be been it's that's i'm we're they're he's she's there's its im"
)
NEGATORS = word_set(
    "no not non without never don't dont doesn't isn't aren't won't shouldn't needn't nor neither "
    "wasn't weren't didn't hasn't haven't"
)
# A "to" after these starts a verb, and leads to no place or person.
BEFORE_AN_INFINITIVE = word_set(
    "want wants need needs like love have has had got going trying how time able forget remember me"
)
# With the function words, these never begin or end a name or a thing.
MINOR_WORDS = (
    SUBJECT_PRONOUNS
    | MODALS
    | COPULAS
    | NEGATORS
    | word_set(
        "him mine ours myself someone somebody something anyone anybody anything everyone "
        "everybody everything nothing anywhere somewhere everywhere every each both either another "
        "other more most much many few less enough one ones lot lots bit kind sort than because "
        "since while until till unless whether though although after before during between through "
        "under above below behind near around across towards toward via per within along away back "
        "why whose where's who's how's when's you're whats dont cant wont ive id lets thats theres "
        "haven't hasn't wasn't being having getting going gonna wanna gotta wants needs wanted "
        "really very quite actually maybe perhaps probably possibly possible kindly only even "
        "still already yet ever always soon later currently quickly immediately asap instead "
        "anyway honestly completely totally exactly today tomorrow tonight yesterday hello hmm erm "
        "know least twice ah sorry thank cheers mate alright ahead chance "
        "called named titled saying says"
    )
)
# Where a verb can stand, these are verbs. Many are nouns after "the".
VERBS = COMMAND_VERBS | word_set(
    "adjust announce apply approve arrange ask assign begin book borrow buy call cast charge "
    "choose clear come complete confirm connect contact convert copy count create cross cut "
    "decrease delete deliver dial disable dispatch display download drive drop email enable end "
    "enter fancy feed feel fetch file fill finish fix flag follow forward grab guide hand head "
    "hear help hold increase inform install invite join keep know launch leave list listen load "
    "locate lock log look lower mark mean message mind move name navigate note notify order page "
    "pause pay phone pick ping place plan plot post prepare print pull push queue raise reach read "
    "record refill register remind remove rename renew reorder repeat replace report request "
    "reserve reset restart restock resume return ring route save say scan schedule search see "
    "select sell share ship sign skip speak stick stream submit suggest swap talk text think throw "
    "tick track transfer translate try unlock update upload use view visit wake watch wonder write"
)
PARTICIPLES = word_set("sent brought put taken done made gone left set got given shown run found")
# Forms that the stemmer does not bring together.
STEM_ALIKE = {
    "children": "child",
    "colour": "color",
    "colours": "color",
    "tyre": "tire",
    "tyres": "tire",
}
# Before "of", these say how much of a thing there is, and are not the thing.
MEASURE_NOUNS = word_set(
    "box boxes bottle bag pack packet case can tin jar cup glass glasses roll piece pair slice "
    "bowl plate portion order unit carton crate pallet dose copy copies share"
)
TITLES = word_set("mr mrs ms dr prof st mt")
IRREGULAR_PLURALS = word_set("people children men women feet staff")
