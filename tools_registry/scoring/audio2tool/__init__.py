"""The `audio2tool` rules: the official parser and scorer, quirks included."""

from voiceprobe.tools_registry.scoring.audio2tool.primary import NAME, compare
from voiceprobe.tools_registry.scoring.audio2tool.summary import figures
from voiceprobe.tools_registry.scoring.audio2tool.text import leaderboard_text, parse_text

__all__ = ["CAVEAT", "DESCRIPTION", "NAME", "compare", "figures", "leaderboard_text", "parse_text"]

DESCRIPTION = "Audio2Tool's official rules: the first call counts, and values compare as text."
CAVEAT = (
    "Param F1 is 0 for a wrong tool, as the leaderboard states; its own parser is not public. "
    "A sample that failed to run counts as wrong, where the official code leaves it out."
)
