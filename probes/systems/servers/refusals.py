"""Why a server refused: its own words, whether to try again, and the way out."""

import json
import re
from typing import Any

from voiceprobe.probes.runtime.http import PASSING_STATUSES, HttpReply
from voiceprobe.probes.systems.servers.keys import Key
from voiceprobe.tools_registry.errors import VoiceprobeError
from voiceprobe.tools_registry.json_values import repair_surrogates

_QUOTED_LENGTH = 500
_SEARCHED_LENGTH = 5000
_FEWER_TOOLS = "Use a smaller registry, or in a cascade the aid tool_shortlist"
TOO_MANY_TOOLS = (
    r"tools.{0,40}(array too long|too many|maximum length)|(at most|maximum of) \d+ (tools|func)"
)
TOO_LONG = r"context[ _](length|size|window)|max(imum)?[ _]model[ _]len|prompt is too long"
UNKNOWN_FIELD = (
    r"(unexpected|unknown|unrecogni[sz]ed|extra) (field|param|name|request arg|input|key)"
    r"|additional propert"
)
LONGER_CONTEXT = (
    f"{_FEWER_TOOLS}; or serve a longer context (vLLM's --max-model-len, llama.cpp's --ctx-size)."
)
# Faults that no retry can mend, though llama.cpp reports some of them as HTTP 500.
_PERMANENT_FAULTS = {
    r"insufficient_quota|exceeded your current quota|quota exceeded|billing_hard_limit": (
        "The account's quota is spent: check its plan and billing."
    ),
    r"enable-auto-tool-choice|tool-call-parser": (
        "Start vLLM with --enable-auto-tool-choice and the model's --tool-call-parser, "
        "or set native_tools = false."
    ),
    r"--jinja": "Start llama.cpp with --jinja, or set native_tools = false.",
    r"mmproj|audio input is not supported": (
        "Serve a model that hears (llama.cpp needs its --mmproj file), or add a recogniser."
    ),
    r"does not support tools": "Set native_tools = false to put the tools in the prompt.",
    TOO_MANY_TOOLS: (
        "There are too many tools for one request (OpenAI takes 128). "
        f"{_FEWER_TOOLS}; or set native_tools = false."
    ),
    TOO_LONG: f"The prompt does not fit the model's context. {LONGER_CONTEXT}",
    r"roles must alternate|system role not supported|jinja exception": (
        "The model's chat template refuses these messages: serve it with another template."
    ),
    r"failed to parse (input|tool call|messages|tools)|schema conversion failed"
    r"|error parsing tool call": (
        "The server cannot read the tools or the model's call: set native_tools = false."
    ),
    r"unsupported (param|content)|unexpected fields": (
        "Remove that setting from the system's decoding or extra_body."
    ),
}


class RefusedError(VoiceprobeError):
    words = ""
    """The server's own, with none of our advice."""
    is_passing = False
    """Whether the same request might yet succeed."""

    def says(self, pattern: str) -> bool:
        return re.search(pattern, self.words, re.IGNORECASE) is not None


def is_permanent(reply: HttpReply) -> bool:
    return known_way_out(reply.body.decode(errors="replace")) is not None


def known_way_out(text: str) -> str | None:
    for pattern, way_out in _PERMANENT_FAULTS.items():
        if re.search(pattern, text[:_SEARCHED_LENGTH], re.IGNORECASE):
            return way_out
    return None


def refusal(name: str, reply: HttpReply, key: Key, key_variable: str | None) -> RefusedError:
    text = reply.body.decode(errors="replace")
    tries = f" after {len(reply.retried) + 1} tries" if reply.retried else ""
    words = quote(_own_message(text), key)
    way_out = known_way_out(text) or _way_out_by_status(reply, key, key_variable)
    error = RefusedError(f"{name} answered HTTP {reply.status}{tries}: {words}. {way_out}")
    error.words = key.hide_in_message(text[:_SEARCHED_LENGTH])
    error.is_passing = reply.status in PASSING_STATUSES and not is_permanent(reply)
    return error


def quote(text: str, key: Key) -> str:
    """A server's words on one short line. The key goes first, or the cut could leave a part."""
    line = " ".join(key.hide_in_message(repair_surrogates(text[:_SEARCHED_LENGTH])).split())
    if len(line) > _QUOTED_LENGTH:
        line = f"{line[:_QUOTED_LENGTH]}..."
    return f'"{line}"' if line else "no reason given"


def _own_message(text: str) -> str:
    try:
        found: Any = json.loads(text)
    except (ValueError, RecursionError):
        return text
    # Gemini wraps its error in a list.
    if isinstance(found, list) and found:
        found = found[0]
    for name in ("error", "detail", "message"):
        if isinstance(found, dict) and found.get(name):
            found = found[name]
    return found if isinstance(found, str) else text


def _way_out_by_status(reply: HttpReply, key: Key, key_variable: str | None) -> str:
    if reply.status in (401, 403):
        if key_variable:
            return f"The key was refused: check the one in {key_variable}."
        return "If it needs a key, name the environment variable that holds it in api_key_env."
    if 300 <= reply.status < 400:
        target = quote(reply.headers.get("location", "").partition("?")[0], key)
        return f"It redirects to {target}, which is not followed. Give the final address."
    if reply.status == 404:
        return "Check the model's name, and that the address is the API's base, often ending /v1."
    if reply.status == 413:
        return "Send shorter audio, or raise the server's limit on a request's size."
    if wait_s := reply.retry_after_s:
        return f"It asks for a wait of {wait_s:.0f} s. Try again then."
    if reply.status == 429:
        return "Try again later, or raise retries."
    return "Look at the server's log." if reply.status >= 500 else "Check the system's settings."
