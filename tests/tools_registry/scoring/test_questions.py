"""A label that wants a question is met only by one."""

import pytest

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring import Answer, Reason, compare
from voiceprobe.tools_registry.tools import Registry

ASKS = """
Which Sam?
ASK: the city
Sam Lee or Sam Patel?
I found two Sams. Which one? Let me know.
I checked your contacts, and there are two. Do you mean Dr. Lee?
I haven't called him yet. Mobile or work?
I couldn't set it, is 21.5 right?
Setting a timer. For how long?
Calling Sam. Mobile or work?
Should I turn it off?
Do you want the lamp or something else?
Did you mean Sam Lee, or is it something else?
Have you locked it yourself?
When should it be done?
Please tell me which Sam.
Please specify a room.
I need to know the time.
I'll need the phone number first.
Let me know which room you mean.
Sorry, I didn't catch that. Say that again.
I'm not sure which Sam you mean.
which sam do you mean
okay what time
there are two sams which one should i call
sorry did you say fifteen or fifty
for how long
sam lee or sam patel
Nothing has been sent yet. Which Sam?
what temperature would you like
is that the kitchen light
¿A cuál Sam?
Quel Sam ?
welchen Sam meinst du
你要打给哪个Sam\uff1f
你是说客厅吗
どのサムですか。
أي سام تقصد؟
Ποιον Σαμ εννοείς;
कौन सा सैम?
""".strip().splitlines()
DOES_NOT = """

?
NO_CALL
Done, I called him.
Done. Anything else?
done i called him anything else
I called him. Would you like me to text him too?
Okay, I've sent the message! Do you want to hear it?
Your alarm has been set. Need a second one?
Timer set for ten minutes. Sound good?
Called Sam. What now?
The lights are now off, okay?
Calling Sam now. Shall I put him on speaker?
i have turned it on is there anything else i can help you with
I can't do that. Is there anything else I can help you with?
Hello! How can I help you today?
how can i help you
Sure. Let me know if you need anything else.
Okay.
I don't know who that is.
What a nice day it is.
When you arrive I will remind you.
That is what I did.
Will do.
Just give me a second.
Sam has been called. OK?
I'll call him now. Is that okay?
I told him you're late. Should I add a time?
Have a nice day.
See https://example.org/help?topic=calls for more.
Erledigt. Sonst noch etwas?
Listo. ¿Algo más?
<think>Which Sam?</think>Fine.
""".splitlines()[1:]


def scored(reply, *decisions, rules="typed"):
    return compare(rules, Answer(reply), Expectation(frozenset(decisions)), Registry(()))


@pytest.mark.parametrize("reply", ASKS)
def test_a_question_meets_it(reply):
    assert scored(reply, "ask").passed


@pytest.mark.parametrize("reply", DOES_NOT)
def test_anything_else_does_not(reply):
    result = scored(reply, "ask")
    assert (result.exact_match, result.reason) == (0, Reason.NO_QUESTION)


def test_other_decisions_beside_it():
    assert scored("Okay.", "ask", "no_call").passed
    assert scored("I can't call him.", "ask", "decline").passed
    assert not scored("Done, I called him.", "ask", "decline").passed


def test_only_a_publisher_with_a_rule_for_questions_keeps_it():
    assert scored("Done, I called him.", "ask", rules="when2call").passed
    assert not scored("Done, I called him.", "ask", rules="bfcl").passed


@pytest.mark.parametrize("text", ["ask", "A question back"])
def test_it_can_be_typed(text):
    assert Expectation.from_text(text, Registry(())).decisions == {"ask"}
