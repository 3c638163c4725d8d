"""A message is written once, for the terminal. Here its flags become keywords or controls' names.

This happens as it is shown, since a note that a command stored may later be read on a page.
"""

import re
from collections.abc import Mapping

_FLAG = re.compile(r"(?<![\w/.=-])--[a-z]+(?:-[a-z]+)*(?![\w/-]|\.\w)")
_WHOLE_COMMAND = re.compile(
    r"(`voiceprobe [^`]*`|(?:^|(?<=: ))voiceprobe [a-z-]+ .*)", re.MULTILINE
)

ON_A_PAGE = {
    "with --at-noise and --at-snr": "under “Accuracy in this noise”",
    "with --system": "in the list of systems",
    "with --model": "in its form",
    "with --tools": "as your tools",
    "as --tools": "as your tools",
    "or --as-text": "or switch off “Send sentences as text”",
    "with --must-state TOOL.ARG": "under “Values that must be stated”",
    "with --cabin": "under “Your own cabin's recordings”",
    "with --voice": "under “Synthetic voices”",
    "with --api-key-env": "under “The variable with the engine's key”",
    "pass --yes, or set": "set",
    "Add --fresh": "Start a new run",
    "add --fresh": "start a new run",
    "or --fresh": "or start a new run",
    "its command, with --out,": "the run",
    "its command with --out": "the run",
    "with `converse --preamble FILE`": "under “The system prompt's opening, with today's date”",
    "made by `voiceprobe speak`": "made by voiceprobe",
    "with `voiceprobe eval`": "on the Benchmark page",
    "with `voiceprobe run`": "on the Live page",
    "with `voiceprobe report`": "in its report",
    "`voiceprobe speak`": "the Collect page",
    "`voiceprobe judge`": "judging",
    "`voiceprobe score`": "“Scored predictions”",
    "`voiceprobe systems`": "the Systems page",
    ". `voiceprobe dataset` lists them": "",
}
"""What a page says for each. A name in quotes is a control's. A flag has a word of its sentence
with it, so that a name or a transcript of the user's is not taken for it."""

_PHRASE = re.compile(rf"(?:{'|'.join(map(re.escape, ON_A_PAGE))})(?![\w/-]|\.\w)")
_IN_PYTHON = r" \(\w+=True in Python\)"
_PATTERNS = {
    rf"{_IN_PYTHON}| \(--[a-z-]+\)": "",
    r": voiceprobe score .* --out NEW$": ".",
    r"run it again with --out .*": "open the run and click “Resume”.",
}


def for_page(text: str) -> str:
    if "--" not in text and "`" not in text:
        return text

    def reworded(phrase: re.Match[str]) -> str:
        shown, before = ON_A_PAGE[phrase[0]], phrase.string[: phrase.start()].rstrip()
        return shown[:1].upper() + shown[1:] if before[-1:] in ("", ".") else shown

    for pattern, shown in _PATTERNS.items():
        text = re.sub(pattern, shown, text)
    return _PHRASE.sub(reworded, text)


def for_python(text: str, keywords: Mapping[str, str]) -> str:
    """`keywords` has what stands for each flag. A whole command, to be copied, keeps its own."""
    parts = _WHOLE_COMMAND.split(re.sub(_IN_PYTHON, "", text))
    parts[::2] = [_FLAG.sub(lambda flag: keywords.get(flag[0], flag[0]), p) for p in parts[::2]]
    return "".join(parts)
