"""Whisper, voiceprobe's default caller and Piper behind OpenAI's API, for the example agents.

    .venv/bin/python examples/local_models.py

It stands where your agent has its providers, and sends nothing off this machine.
"""

import argparse
import functools
import json
import subprocess
import sys
import uuid

import numpy as np
import soxr
import uvicorn
from huggingface_hub import hf_hub_download
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

import voiceprobe

VOICE = "en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx"
VOICE_RATE_HZ, OPENAI_RATE_HZ = 22050, 24000
# Long enough to be interrupted.
DONE = "All right, I have taken care of that, so tell me if you need anything else."
NOT_DONE = "Sorry, I cannot help with that."
# A run needs a tool. This one gives Whisper no hint of what will be said.
NO_TOOLS = [{"name": "wait", "parameters": {"type": "object", "properties": {}}}]


def transcribe(audio):
    return voiceprobe.run(audio, tools=NO_TOOLS).transcript or ""


def answer(messages, tools):
    if messages[-1]["role"] != "user":
        return {"content": DONE if messages[-1]["role"] == "tool" else NOT_DONE}
    # A pause may have split the request, so read all that was said since the last answer.
    start = max((i + 1 for i, m in enumerate(messages) if m["role"] != "user"), default=0)
    said = " ".join(message["content"] for message in messages[start:])
    calls = [
        {
            "index": index,
            "id": uuid.uuid4().hex,
            "type": "function",
            "function": {"name": call.name, "arguments": json.dumps(dict(call.arguments))},
        }
        for index, call in enumerate(voiceprobe.run(text=said, tools=tools or NO_TOOLS).calls)
    ]
    return {"tool_calls": calls} if calls else {"content": NOT_DONE}


@functools.cache
def speak(text):
    hf_hub_download("rhasspy/piper-voices", f"{VOICE}.json")
    piper = [sys.executable, "-m", "piper", "-m", hf_hub_download("rhasspy/piper-voices", VOICE)]
    pcm = subprocess.check_output([*piper, "--output-raw"], input=text.encode())
    return soxr.resample(np.frombuffer(pcm, np.int16), VOICE_RATE_HZ, OPENAI_RATE_HZ).tobytes()


async def transcriptions(request):
    async with request.form() as form:
        return JSONResponse(
            {"text": await run_in_threadpool(transcribe, await form["file"].read())}
        )


async def completions(request):
    body = await request.json()
    delta = await run_in_threadpool(answer, body["messages"], body.get("tools"))
    finish = "tool_calls" if "tool_calls" in delta else "stop"
    choice = {"index": 0, "delta": {"role": "assistant", **delta}, "finish_reason": finish}
    chunk = json.dumps({"id": uuid.uuid4().hex, "model": body["model"], "choices": [choice]})
    return Response(f"data: {chunk}\n\ndata: [DONE]\n\n", media_type="text/event-stream")


async def speech(request):
    text = (await request.json())["input"].strip()
    return Response(await run_in_threadpool(speak, text), media_type="audio/pcm")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--port", type=int, default=8100)
    port = parser.parse_args().port
    # Load the models before the first request. Pipecat gives up on speech that takes 3 s.
    speak(NOT_DONE)
    voiceprobe.run(
        np.frombuffer(speak(DONE), np.int16), sample_rate_hz=OPENAI_RATE_HZ, tools=NO_TOOLS
    )
    routes = [
        Route("/v1/audio/transcriptions", transcriptions, methods=["POST"]),
        Route("/v1/chat/completions", completions, methods=["POST"]),
        Route("/v1/audio/speech", speech, methods=["POST"]),
    ]
    uvicorn.run(Starlette(routes=routes), host="127.0.0.1", port=port)
