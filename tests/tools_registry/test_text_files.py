import pytest

from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.io.text_files import (
    decode_text,
    parse_json,
    parse_yaml,
    read_json,
    read_json_lines,
    read_text,
)


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_encodings_and_line_ends(encoding):
    data = "caf\u00e9\r\n\u20ac\rend".encode(encoding)
    assert decode_text(data, "f") == "caf\u00e9\n\u20ac\nend"


def test_what_is_not_a_text_file(tmp_path):
    (tmp_path / "clip.wav").write_bytes(b"RIFF\x24\x08\x00\x00WAVE")
    for name, cause in [("clip.wav", "not a text file"), ("gone", "no such file"), ("", "folder")]:
        with pytest.raises(VoiceprobeError, match=cause) as error:
            read_text(tmp_path / name)
        assert str(tmp_path / name) in str(error.value)


def test_json_file(tmp_path):
    (tmp_path / "a.json").write_text('{"a": [1]}', encoding="utf-16")
    assert read_json(tmp_path / "a.json") == {"a": [1]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "empty"),
        ('{\n"a": 1,\n}', "Remove the comma"),
        ('{\n"a": 1\n"b": 2}', "line 3, column 1"),
        ('{"a": "b', "ends too soon"),
        ("// note\n{}", "no comments"),
        ("{'a': 1}", "double quotes"),
        ("[NaN]", "NaN"),
        ("[1e999]", "infinite"),
        ('"\\ud800"', "surrogate"),
        pytest.param("9" * 5000, "too many digits", id="long number"),
        pytest.param("[" * 65 + "]" * 65, "64 levels", id="deep"),
        pytest.param("[" * 100_000, "64 levels", id="very deep"),
    ],
)
def test_broken_json(text, cause):
    with pytest.raises(VoiceprobeError, match=f"^f.json.*{cause}"):
        parse_json(text, "f.json")


def test_json_lines(tmp_path):
    path = tmp_path / "rows.jsonl"
    path.write_text('{"a": "x\u2028y"}\n\n\ufeff2\n{"a":\n', encoding="utf-8")
    rows = read_json_lines(path)
    assert [next(rows), next(rows)] == [(1, {"a": "x\u2028y"}), (3, 2)]
    with pytest.raises(VoiceprobeError, match=r"rows\.jsonl, line 4.*cut off"):
        next(rows)


def test_a_json_array_is_not_json_lines(tmp_path):
    (tmp_path / "rows.jsonl").write_text('[\n{"a": 1}\n]')
    with pytest.raises(VoiceprobeError, match="no list around them"):
        list(read_json_lines(tmp_path / "rows.jsonl"))


@pytest.mark.parametrize("parse", [parse_json, parse_yaml])
def test_a_code_fence_around_the_data_is_ignored(parse):
    assert parse('```json\n{"a": 1}\n```\n', "f") == {"a": 1}


def test_yaml_keeps_ambiguous_words_as_text():
    words = ["On", "Off", "yes", "no", "06:30", "16:30", "2025-01-21", "0042", "1_000", ".nan", "="]
    assert parse_yaml(f"[{', '.join(words)}]", "f") == words
    assert parse_yaml("{1: [true, null, -2, 1.5, 1e3]}", "f") == {"1": [True, None, -2, 1.5, 1e3]}


def test_yaml_aliases_and_merges():
    text = "a: &base {x: 1, y: 1}\nb: {<<: *base, y: 2}"
    assert parse_yaml(text, "f")["b"] == {"x": 1, "y": 2}


ALIAS_BOMB = "a0: &a0 [x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12)
)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        pytest.param(ALIAS_BOMB, "aliases expand", id="alias bomb"),
        pytest.param("[" * 100_000, "64 levels", id="very deep"),
        ("&a [*a]", "contains itself"),
        ("a: 1\n\tb: 2", "line 2"),
        ("a: !!python/name:len", "not valid YAML"),
        ("a: !!int x", "not valid YAML"),
        ("a: !!float .inf", "infinite"),
        ("a: !!timestamp 2025-01-21", "no JSON form"),
        ("a: 1\n---\nb: 2", "several YAML documents"),
    ],
)
def test_broken_yaml(text, cause):
    with pytest.raises(VoiceprobeError, match=f"^f.yaml.*{cause}"):
        parse_yaml(text, "f.yaml")


LAYOUTS = ("text,calls\n{},[]\n", '{{"text": "play {} now", "calls": []}}\n')
WORDS = {
    "cp1252": [
        "Muñoz",
        "crème",
        "£5",
        "€5",
        "Straße",
        "it\u2019s",
        "21°C",
        "Hélène",
        "São Paulo",
        "à la carte",
        "La città è lontana",
        "Déjà à côté",
        "Größe à la carte",
        *("Zoë", "Søren", "naïve", "così", "¡hola", "«oui»", "œuf", "Île", "È", "½", "5µm", "¥500"),
    ],
    "cp1250": ["Přehraj hudbu v ložnici", "Włącz światło w kuchni", "Kapcsold fel a fűtést"],
    "iso8859-2": ["Włącz światło w kuchni"],
    "cp1251": ["Включи свет"],
    "koi8-r": ["Включи свет"],
    "cp1254": ["Mutfa\u011f\u0131n \u0131\u015f\u0131\u011f\u0131n\u0131 aç"],
    "cp932": ["キッチンの電気をつけて", "ライト"],
}


@pytest.mark.parametrize("encoding", WORDS)
def test_a_short_file_in_a_code_page_is_read_exactly(encoding):
    for text in (layout.format(word) for word in WORDS[encoding] for layout in LAYOUTS):
        for saved_as in encoding, "utf-8", "utf-16":
            assert decode_text(text.encode(saved_as), "f") == text


@pytest.mark.parametrize("encoding", WORDS)
@pytest.mark.parametrize("plain", ["turn on the lights,[]\n", "turn on the lights, "])
def test_letters_far_into_a_plain_file_are_read_exactly(encoding, plain):
    text = plain * 20_000 + WORDS[encoding][0] + "\n"
    for saved_as in encoding, "utf-8":
        assert decode_text(text.encode(saved_as), "f") == text


@pytest.mark.parametrize("text", ["GIF89a é", "ID3,é", '<meta charset="koi8-r">é', "a+AGE-b"])
def test_utf8_is_utf8_whatever_it_says(text):
    assert decode_text(text.encode(), "f") == text
