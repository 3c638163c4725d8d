"""Word errors, whatever way a number is written."""

import jiwer
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voiceprobe.tools_registry.expectations import Expectation
from voiceprobe.tools_registry.scoring.replies import answer_fault
from voiceprobe.tools_registry.words import compared_words, count_word_errors, same_wording

SAME = """
set an alarm for seven thirty | Set an alarm for 7:30. | set an alarm for 7.30
seven thirty | 07:30 | 730 | 7 30 | seven-thirty
half past seven | 7:30 | half past 7
a quarter to eight | 7:45
wake me at ten am | Wake me at 10:00 AM. | wake me at 10am | wake me at 10 a.m. | wake me at ten a m
at six oh five pm | At 6:05 p.m. | at 6.05pm | at six o five p.m.
twelve fifteen | 12:15
ten o'clock | 10:00 | 10 o\u2019clock
fourteen hundred | 14:00 | 1400
oh eight hundred | 08:00 | 0800
nineteen forty five | 19:45 | 1945
twenty twenty four | 2024
two thousand and five | 2005 | 2,005
a hundred and one | 101 | one hundred one
room one oh one | room 101
twelve thousand five hundred | 12,500 | 12500
one point five million | 1.5 million | 1,500,000
two million | 2 million | 2,000,000
twenty one point five | 21.5 | 21.50 | twenty-one and a half | 21½ | 21 1/2
point five | 0.5 | .5 | zero point five
one point oh five | 1.05
three point fourteen | 3.14 | three point one four
version one point two point three | version 1.2.3
half an hour | 1/2 an hour | ½ an hour
three quarters of a cup | 3/4 of a cup
two thirds | 2/3
minus five degrees | -5 degrees | \u22125° | negative 5 degrees
twenty one degrees celsius | 21°C | 21 °C | 21 degrees C
fifty percent | 50% | 50 % | fifty per cent
five dollars and fifty cents | $5.50 | five dollars fifty | 5 dollars 50 cents
a five dollar bill | a $5 bill | a $5.00 bill
fifty cents | $0.50 | 50¢
minus twenty euros | -€20 | -20 € | €-20
two million pounds | £2 million | £2,000,000
ten pounds | 10 lbs
a five kilometre run | a 5 km run | a 5km run | a 5-kilometer run
five millimeters | 5 mm
sixty miles per hour | 60 mph
fifty kilometers per hour | 50 km/h
a ten minute timer | a 10-minute timer | a ten-minute timer | a 10 min timer
a thirty second timer | a 30-second timer | a 30 second timer | a 30 sec timer
one second | 1 second
the twenty second floor | the 22nd floor
the second one | the 2nd one
the twenty-first of may | the 21st of May
march third twenty twenty four | March 3, 2024 | March 3rd, 2024
june twenty second | June 22 | June 22nd
the nineteen eighties | the 1980s | the 1980's
five five five oh one two three | 555-0123 | 5550123 | 555 0123 | triple five zero one two three
four one five five five five oh one nine nine | (415) 555-0199 | 415-555-0199
plus four four two oh | +44 20
double oh seven | 007 | zero zero seven
one two three | 1, 2, 3 | 1-2-3
gate b twelve | gate B12 | gate B-12
five to ten minutes | 5-10 minutes | 5 to 10 minutes
between twenty and five | between 20 and 5
from nine to five | from 9:00-5:00
one eight hundred five five five oh one two three | 1-800-555-0123
nineteen ninety nine | $19.99
a dollar fifty | $1.50
two hundred fifty thousand dollars | $250k
ten thousand | 10 000
one and a quarter cups | 1 1/4 cups | 1.25 cups
oh seven thirty | 07:30
number five | #5
ten dot one dot one dot twelve | 10.1.1.12
"""
ONE_ERROR = """
minus five | five
-5 | 5
set it to -5 degrees | set it to 5 degrees
set it to minus five | set it to 5
-$5 | $5
one point five | 15
1.5 | 15
1.50 | 150
one point five | one five
seven thirty | 7:13
7:30 | seven hundred thirty
two five | twenty five
7:00 | 19:00
seven am | 7:00 PM
ten o'clock | ten
10:00 | one thousand
six oh five | 6:50
fifteen | 50
1,000 | 100
007 | 7
555-0123 | five five five oh one two four
five dollars | £5
$5.50 | £5.50
fifty percent | 50
third | 3
five km | five miles
ten minutes | ten minute
1/2 | 12
"""


def rows(table):
    return [line.split(" | ") for line in table.strip().splitlines()]


@pytest.mark.parametrize("texts", rows(SAME), ids=lambda texts: texts[0])
def test_the_way_a_number_is_written_is_no_error(texts):
    spoken, *written = texts
    for text in written:
        there, back = count_word_errors(spoken, text), count_word_errors(text, spoken)
        assert there == back == (0, there[1]), compared_words(spoken, text)


@pytest.mark.parametrize(("said", "heard"), rows(ONE_ERROR))
def test_another_number_is_an_error(said, heard):
    assert count_word_errors(said, heard)[0] == count_word_errors(heard, said)[0] == 1


@pytest.mark.parametrize(
    ("language", "said", "heard", "errors"),
    [
        ("de", "minus einundzwanzig komma fünf grad", "-21,5 Grad", 0),
        ("de", "zweitausend euro", "2.000 €", 0),
        ("fr", "cinquante pour cent", "50 %", 0),
        ("es", "menos cinco grados", "5 grados", 1),
        ("ru", "до -5", "до 5", 1),
        ("zh", "调到-5度", "调到5度", 1),
    ],
)
def test_other_languages(language, said, heard, errors):
    assert count_word_errors(said, heard, language)[0] == errors


def test_the_count_agrees_with_jiwer():
    pairs = [
        (f"well {a} now please", f"{b} know please") for a, b, *_ in rows(SAME + ONE_ERROR[1:])
    ]
    errors, words = map(sum, zip(*(count_word_errors(*pair) for pair in pairs), strict=True))
    said, heard = zip(*(map(" ".join, compared_words(*pair)) for pair in pairs), strict=True)
    assert errors / words == pytest.approx(jiwer.wer(list(said), list(heard)))


@pytest.mark.parametrize(
    ("answer", "reply", "is_right"),
    [
        ("-40", "It is minus forty.", True),
        ("-40", "It is 40.", False),
        ("40", "It is -40.", False),
        ("40", "It is minus forty.", False),
        ("1969", "From 1960-1969.", True),
    ],
)
def test_a_closed_answer_keeps_its_sign(answer, reply, is_right):
    assert (answer_fault(reply, Expectation(answer=answer)) is None) == is_right


PIECES = [*" -.,:/$%°½²٣()'\ue000", "0", "12", "one", "oh", "point", "million", "nd", "past", "km"]


@settings(max_examples=100, deadline=None, derandomize=True)
@given(st.lists(st.sampled_from([*PIECES, " ", "9" * 5000]), max_size=10).map("".join))
def test_any_text_equals_itself(text):
    assert count_word_errors(text, text)[0] == 0
    assert same_wording(f"a {text}", f"A {text}")
