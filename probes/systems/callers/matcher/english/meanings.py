"""What tells one tool from another, or from none."""

from voiceprobe.probes.systems.callers.matcher.english.notation import word_set

# What people say when they want nothing done. A request nearer to these than to any tool gets
# no call.
SMALL_TALK = (
    "Hello there.",
    "Thank you.",
    "Thanks for watching.",
    "Okay, goodbye.",
    "Yeah, I know.",
    "I'm not sure about that.",
    "How are you doing today?",
    "Tell me something funny.",
    "That was a lovely evening.",
    "My sister is coming to visit us next month.",
    "He said that he would think about it.",
    "Did you see what happened in the match?",
    "Who wrote that novel?",
    "We should get together some time.",
    "Coming up after the news, here on this station.",
    "Message received, over.",
    "What's your opinion of it?",
    "Look after yourself, and give them my love.",
)

# Opposites lie side by side in an embedding, so they are told apart by word. Each pair is the two
# ends of one scale.
_RUNNING = (
    word_set("on start begin enable activate engage launch resume continue restart open unpause"),
    word_set(
        "off stop end disable deactivate disengage halt pause suspend close shut kill cut cancel "
        "abort quit finish"
    ),
)
_EXISTING = (
    word_set("add create new make book schedule reserve order save put"),
    word_set("remove delete cancel clear erase discard scrap drop rid"),
)
# The first ends of these are what a request means when it names no direction.
BEGINNINGS_AND_ENDS = (_RUNNING, _EXISTING)
OPPOSITES = (
    *BEGINNINGS_AND_ENDS,
    (
        word_set("up raise increase lift boost extend more higher louder brighter add"),
        word_set("down lower decrease reduce drop shorten less quieter dim remove subtract"),
    ),
    (
        word_set("lock block freeze secure arm mute silence"),
        word_set("unlock unblock unfreeze release disarm unmute"),
    ),
    (word_set("next forward ahead"), word_set("previous back backward rewind")),
)
NEW_THING_WORDS = word_set("a an new another")
SETTING_VERBS = word_set("set adjust change")

# A tool whose name or description starts with one of these answers a question.
TELLING_VERBS = word_set(
    "get list read report find search look lookup query fetch retrieve view describe estimate "
    "calculate"
)
# These say so only in a name: a description may "check off an item" or "tell the driver".
TELLING_NAMES = word_set("check show count is has status info information history")
# Words that make a question: anywhere, as the first word, or as the first before a subject.
ASKING_WORDS = word_set(
    "what what's whats which when's where's who's how how's hows whether status"
)
ASKING_OPENERS = word_set("is are was were did does has am any anything when where who why")
ASKING_AUXILIARIES = word_set("do have will should")
ASKED_SUBJECTS = word_set("i we you they it there any")
LOOKING_VERBS = word_set("check list read show tell find look search see")
# What may come before the first word that says something.
POLITE_OPENERS = word_set(
    "please can could would you i i'd like want need to just hey hi ok okay um uh er oh so and "
    "well yeah now let's let me"
)

# A tool for "a device" is asked for by the kind of device.
ANY_DEVICE_WORDS = word_set("device devices entity entities appliance appliances")
DEVICE_KINDS = ("light", "fan", "door", "window", "switch", "television")
