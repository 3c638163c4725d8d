"""A LiveKit agent that takes coffee orders. voiceprobe starts it, with no room and no server."""

import json
import os
from pathlib import Path

from livekit.agents import Agent, AgentServer, AgentSession, JobContext, function_tool
from livekit.plugins import openai, silero

LOCAL = {"base_url": os.getenv("MODELS_URL", "http://127.0.0.1:8100/v1"), "api_key": "none"}
STOP_SECS = float(os.getenv("STOP_SECS", "0.8"))
TOOLS_FILE = Path(os.getenv("TOOLS_FILE", Path(__file__).with_name("coffee_tools.json")))


async def order(raw_arguments: dict[str, object]):
    """Where a real agent would place the order."""
    return "Ordered."


def prewarm(process):
    process.userdata["vad"] = silero.VAD.load(min_silence_duration=STOP_SECS)


server = AgentServer(setup_fnc=prewarm)


@server.rtc_session()
async def entrypoint(ctx: JobContext):
    session = AgentSession(
        vad=ctx.proc.userdata["vad"],
        stt=openai.STT(model="whisper", **LOCAL),
        llm=openai.LLM(model="matcher", **LOCAL),
        tts=openai.TTS(model="piper", response_format="pcm", **LOCAL),
        # Left to itself, LiveKit may find turns and interruptions with its hosted models.
        turn_handling={
            "turn_detection": "vad",
            "endpointing": {"min_delay": 0},
            "interruption": {"mode": "vad"},
        },
        # By default it ignores the user for the first 3 s of its speech, for a browser's sake.
        aec_warmup_duration=0,
    )
    schemas = [tool["function"] for tool in json.loads(TOOLS_FILE.read_text())]
    tools = [function_tool(order, raw_schema=schema) for schema in schemas]
    await session.start(Agent(instructions="Take coffee orders.", tools=tools), room=ctx.room)
