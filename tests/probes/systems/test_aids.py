"""A vocabulary, asking again, confidence and each row's language."""

import pytest

import voiceprobe
from tests.mock_server import MODEL, MockServer, Raw, failure
from tests.support import sample_audio
from voiceprobe.probes.audio import tts
from voiceprobe.probes.audio.condition import Condition
from voiceprobe.probes.audio.decoding import decode_file
from voiceprobe.probes.audio.mixing import mix
from voiceprobe.probes.exchange import Prediction, Request, Turn
from voiceprobe.probes.runs.repro_command import system_options
from voiceprobe.probes.systems.asr.own_words import Vocabulary
from voiceprobe.probes.systems.asr.vocabulary_file import read_vocabulary, write_vocabulary
from voiceprobe.probes.systems.asr_stage import sharing_transcripts
from voiceprobe.probes.systems.catalogue import catalogue, find_specs, presets, save_settings
from voiceprobe.probes.systems.confidence import asking_if_unsure, writing_confidence
from voiceprobe.probes.systems.definitions import revise
from voiceprobe.probes.systems.pipeline import build_system
from voiceprobe.probes.systems.spec.languages import language_code
from voiceprobe.tools_registry.bundled import bundled_registry
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.tools import Call

NAMES = ("Siobhan", "Niamh", "Joaquin", "Loughborough")
FAN = "setFanSpeed(level=3)"


def spec(name="instant", **changes):
    return revise(presets()[name], changes, name)


def predict(system, *turns):
    built = build_system(system)
    built.load(bundled_registry(), hears=any(turn.audio for turn in turns))
    return built.predict(Request(turns, bundled_registry()))


@pytest.fixture(scope="module")
def clip():
    return decode_file(sample_audio("direct/02"))


def test_a_file_is_read_as_people_save_it_and_written_plain(tmp_path):
    saved = '# contacts\r\n\r\nSiobhán \r\n"Smith, Jo";\r\nsiobhán\r\nC# minor # a key\r\n'
    (path := tmp_path / "words.txt").write_bytes(saved.encode("utf-16"))
    write_vocabulary(path, read_vocabulary(path))
    assert path.read_bytes() == "Siobhán\nSmith, Jo\nC# minor\n".encode()
    path.write_text("# none yet\n")
    with pytest.raises(VoiceprobeError, match="has no words"):
        read_vocabulary(path)


def test_unused_they_leave_stored_settings_alone_and_plain_keeps_those_given():
    assert not {"vocabulary", "ask_below"} & spec().settings().keys()
    (given,) = find_specs(plain=True, vocabulary=NAMES, ask_below=0)
    assert given.aids_shown == ["vocabulary of 4 entries", "ask below 0"]
    assert given.plain().aids_on == []


@pytest.mark.parametrize(
    ("name", "aid", "words"),
    [
        ("voxtral", {"vocabulary": NAMES}, "only Whisper and a transcription server"),
        ("gemini-live", {"ask_below": 0.5}, "gives no confidence"),
    ],
)
def test_a_system_that_cannot_have_the_aid_is_refused(name, aid, words):
    with pytest.raises(VoiceprobeError, match=words):
        find_specs([name], **aid)


def test_toml_names_a_file_beside_it(tmp_path):
    (tmp_path / "words.txt").write_text("Siobhan\n")
    (toml := tmp_path / "s.toml").write_text('[a]\nbase = "instant"\nvocabulary = "words.txt"')
    assert find_specs([str(toml)])[0].vocabulary == ("Siobhan",)


def test_they_are_saved_and_taken_off_again():
    for wanted in spec(vocabulary=NAMES, ask_below=0.6), spec():
        save_settings(wanted)
        assert catalogue()["instant"] == wanted


def test_the_command_that_repeats_a_run_has_both():
    options = system_options(find_specs(plain=True, vocabulary=NAMES, ask_below=0.6)[0])
    assert (options["plain"], options["ask_below"]) == (True, 0.6)
    assert read_vocabulary(options["vocabulary"]) == NAMES


def test_a_list_too_long_for_the_prompt_gives_the_nearest_and_says_so():
    vocabulary = Vocabulary([*(f"Item{number}" for number in range(500)), "Kowalczyk"])
    prompt, (note,) = vocabulary.prompt(lambda text: 3, "en", heard="Call Kovalchick.")
    assert "Kowalczyk" in prompt
    assert "501 entries are too many" in note


@pytest.mark.parametrize(
    "recogniser",
    [
        {},
        pytest.param(
            {"kind": "transformers", "model": "openai/whisper-base"}, marks=pytest.mark.acceptance
        ),
    ],
)
def test_a_listed_name_is_heard_and_none_is_made_up(recogniser):
    if not tts.installed_piper():
        pytest.skip("Piper is not installed")
    listed, other = tts.speak(["Call Siobhan.", "Send a message to Neil."], tts.VOICES[0])
    noise = mix(other, Condition(noise="babble", snr_db=-20)).clip
    unaided = spec(recogniser=recogniser, aids={"speech_gate": False})
    aided = revise(unaided, {"vocabulary": NAMES}, "aided")
    with sharing_transcripts():
        assert "Siobhan" not in predict(unaided, Turn("user", listed)).transcript
        assert "Siobhan" in predict(aided, Turn("user", listed)).transcript
    for audio in other, noise:
        heard = predict(aided, Turn("user", audio)).transcript
        assert not any(name in heard for name in NAMES)


def test_confidence_falls_in_noise(clip):
    noisy = mix(clip, Condition(noise="babble", snr_db=-5)).clip
    system = spec(aids={"speech_gate": False})
    clean, drowned = (predict(system, Turn("user", audio)) for audio in (clip, noisy))
    assert drowned.transcript_confidence < 0.5 < clean.confidence < clean.transcript_confidence


def test_a_follow_up_has_a_confidence():
    said = Turn("user", text="Set the fan to 2."), Turn("user", text="Make it 3.")
    answer = predict(spec(), *said)
    assert answer.raw == FAN
    assert 0.5 < answer.confidence < 1


def test_a_models_thinking_does_not_count_towards_its_confidence():
    assert writing_confidence([("hm", -9), ("</think>", 0), ("f(", -0.1), ("3", -0.693)]) == 0.5


@pytest.mark.parametrize(
    ("raw", "confidence", "asks"), [(FAN, 0.59, True), (FAN, 0.6, False), ("", 0.1, False)]
)
def test_it_asks_only_in_place_of_calls_below_the_threshold(raw, confidence, asks):
    given = Prediction(raw, confidence=confidence)
    answer = asking_if_unsure(given, spec(ask_below=0.6), bundled_registry())
    assert answer.raw == ("ASK: Sorry, could you say that again?" if asks else raw)


def test_an_agents_record_says_what_was_withheld_or_that_nothing_could_be():
    calls = [{"name": "setFanSpeed", "arguments": {"level": 3}}]

    def unsure(text):
        return {"calls": calls, "confidence": 0.4}

    def silent(text):
        return {"calls": calls}

    asked, made = (
        voiceprobe.run(text="Fan to 3.", system=agent, ask_below=0.6) for agent in (unsure, silent)
    )
    assert (asked.calls, asked.confidence, asked.to_dict()["aids"]) == ([], 0.4, ["ask_below"])
    assert asked.withheld == made.calls == [Call("setFanSpeed", {"level": 3})]
    assert "was not stopped" in asked.notes[-1]
    assert "gave no confidence" in made.notes[-1]


@pytest.mark.parametrize(
    ("name", "code"),
    [
        *((name, "de") for name in ("German", " de-DE", "deu", "Deutsch", "de_AT")),
        *((name, "zh") for name in ("zho", "Mandarin Chinese", "zh-Hans")),
        ("Brazilian Portuguese", "pt"),
        ("gsw-DE", "gsw"),
    ],
)
def test_a_language_goes_by_many_names(name, code):
    assert language_code(name) == code


def test_a_batch_of_mixed_languages_hears_each_in_its_own(clip):
    built = build_system(spec(aids={"vocabulary_hints": False}))
    turns = [Turn("user", clip, language=name) for name in ("English", "ru-RU", None, "Elvish")]
    english, russian, unstated, unknown = built.predict_batch(
        [Request((turn,), bundled_registry()) for turn in turns]
    )
    assert english.transcript == unstated.transcript != russian.transcript
    assert "The matcher reads English, not 'ru'." in russian.notes
    assert "no language 'elvish'" in str(unknown)


def test_a_server_gets_each_language_and_the_words_and_gives_a_confidence(clip):
    weighed = Raw({"text": "Fan to 3.", "segments": [{"avg_logprob": -1, "tokens": [0] * 5}]})
    replies = [weighed, failure(400, "verbose_json is not supported"), "Fan to 3."]
    with MockServer(replies, ["whisper-1"]) as server, sharing_transcripts():
        recogniser = {"kind": "server", "url": server.url, "model": "whisper-1"}
        system = spec(recogniser=recogniser, vocabulary=NAMES[:2])
        answers = [predict(system, Turn("user", clip, language=n)) for n in ("German", "fra")]
    forms = [request.form for request in server.requests]
    assert [form["language"] for form in forms] == [b"de", b"fr", b"fr"]
    assert forms[0]["prompt"] == b"Siobhan, Niamh."
    assert [answer.transcript_confidence for answer in answers] == [0.5, None]


def test_a_chat_servers_log_probabilities_give_its_confidence():
    tokens = {"content": [{"token": FAN, "logprob": -0.693}]}
    reply = Raw({"choices": [{"message": {"content": FAN}, "logprobs": tokens}]})
    with MockServer([reply]) as server:
        (system,) = find_specs([server.url], models=[MODEL])
        answer = predict(system, Turn("user", text="Lüfter auf 3.", language="German"))
    assert answer.confidence == 0.5
    assert "language has the code de." in answer.prompt
