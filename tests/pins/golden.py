"""Takes out what differs between machines and runs, and compares the rest with a golden file."""

import difflib
import html
import json
import os
import re
from pathlib import Path

import pytest

GOLDEN = Path(__file__).with_name("golden")
REWRITING = bool(os.environ.get("REWRITE_PINS"))

_UNSTEADY_KEY = re.compile(r"(^|_)(ms|gb)($|_)|^machine$")
_COUNTS = ("count", "utterances", "is_whole")
_UNSTEADY_TEXT = [
    (r"\d{4}-\d\d-\d\d([T ]\d\d:\d\d(:\d\d)?(\.\d+)?(Z|[+-]\d\d:?\d\d| UTC)?)?", "<date>"),
    (r"\b(?=\d*[a-f])[0-9a-f]{7,}\b|(?<![.\d])\d{8,}\b", "<hash>"),
    (r"127\.0\.0\.1:\d+", "<server>"),
    (r"\d\d? [A-Z][a-z]+ 20\d\d", "<date>"),
    (r"voiceprobe \d+\.\d+\.[\w.+]+(, [\w-]+ \d[\w.+]*)*", "<versions>"),
    (r"(?<=Machine: ).*threads?", "<machine>"),
    (r"(<\s?)?\d[\d,.]* ?(ms|[KkMG]B)\b", "<amount>"),
]


def steady_text(text, folder):
    text = text.replace(str(folder), "<folder>").replace(str(GOLDEN.parents[2]), "<checkout>")
    for pattern, mask in _UNSTEADY_TEXT:
        text = re.sub(pattern, mask, text)
    return text


def steady(value, folder, is_measured=False):
    """Of a time or a size, only the shape stays."""
    if isinstance(value, dict):
        kept = {}
        for key, item in value.items():
            name = steady_text(str(key), folder)
            varies = (is_measured and name not in _COUNTS) or bool(_UNSTEADY_KEY.search(name))
            kept[name] = "*" if name == "versions" else steady(item, folder, varies)
        return kept
    if isinstance(value, list | tuple):
        return [steady(item, folder, is_measured) for item in value]
    if is_measured:
        return None if value is None else "*"
    if isinstance(value, float):
        return round(value, 3) + 0.0
    return steady_text(value, folder) if isinstance(value, str) else value


def json_text(value, indent=""):
    """JSON in which whatever is short has one line."""
    flat = json.dumps(value, ensure_ascii=False)
    if len(flat) <= 160 or not isinstance(value, dict | list):
        return flat
    inner = f"{indent} "
    if isinstance(value, list):
        return "[\n" + ",\n".join(inner + json_text(v, inner) for v in value) + f"\n{indent}]"
    lines = (f"{inner}{json.dumps(key)}: {json_text(v, inner)}" for key, v in value.items())
    return "{\n" + ",\n".join(lines) + f"\n{indent}}}"


def words(text):
    """Without the padding and rules of tables, whose widths follow the times in them."""
    lines = (" ".join(re.sub("[─━]+", " ", line).split()) for line in text.splitlines())
    return "".join(f"{line}\n" for line in lines if line)


def page_text(page):
    page = re.sub(r"<(style|script|svg)\b.*?</\1>", "", page, flags=re.DOTALL)
    page = re.sub(r"(</div>\s*)*</t[dh]>", " | ", " ".join(page.split()))
    page = re.sub(r"</(p|h\d|tr|li|div|dd|title|summary|caption|figcaption|pre)>", "\n", page)
    return words(html.unescape(re.sub(r"<[^>]*>", " ", page)))


def check(name, text):
    path = GOLDEN / name
    if REWRITING:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    pinned = path.read_text(encoding="utf-8")
    if text != pinned:
        lines = difflib.unified_diff(
            pinned.splitlines(), text.splitlines(), name, "now", lineterm="", n=1
        )
        hint = "If this is meant: REWRITE_PINS=1 pytest tests/pins"
        pytest.fail("\n".join([*list(lines)[:60], hint]), pytrace=False)
