"""A small kitchen assistant. It reads words, and agent.toml puts Whisper before it."""

import re


def answer(text: str) -> list[dict[str, object]]:
    words = text.lower()
    numbers = [int(digits) for digits in re.findall(r"\d+", words)]
    if "timer" in words and numbers:
        return [{"name": "setTimer", "arguments": {"minutes": numbers[-1]}}]
    if "oven" in words and numbers:
        return [{"name": "heatOven", "arguments": {"degrees": numbers[-1]}}]
    if speed := re.search(r"\bfan\b.*\b(off|low|high)\b", words):
        return [{"name": "setFan", "arguments": {"speed": speed[1]}}]
    return []
