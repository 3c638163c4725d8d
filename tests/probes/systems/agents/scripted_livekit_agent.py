"""A real AgentSession around a model that does as it is told: `TOOL JSON` makes that call."""

import os
import subprocess
import uuid
from pathlib import Path

from greeting import GREETING
from livekit.agents import Agent, AgentSession, function_tool, llm

HERE = Path(__file__).parent


class Unused(llm.LLM):
    def chat(self, **_):
        raise NotImplementedError


class Obedient(Agent):
    async def llm_node(self, chat_ctx, tools, model_settings):
        last = chat_ctx.items[-1]
        if last.type == "function_call_output":
            yield f"Result: {last.output}"
        elif last.text_content == "count":
            turns = sum(message.role == "user" for message in chat_ctx.messages())
            yield f"{GREETING} Turn {turns}, load {self.session.userdata}."
        elif last.text_content == "raise":
            raise KeyError("the menu")
        elif last.text_content == "die":
            print("Out of beans", flush=True)
            os._exit(3)
        elif last.text_content == "spawn":
            yield f"{os.getpid()} {subprocess.Popen(['sleep', '600']).pid}"
        else:
            name, _, arguments = last.text_content.partition(" ")
            call = llm.FunctionToolCall(name=name, arguments=arguments, call_id=uuid.uuid4().hex)
            yield llm.ChatChunk(id="1", delta=llm.ChoiceDelta(tool_calls=[call]))

    @function_tool
    async def unlock(self, door: str):
        """Unlock a door."""
        (HERE / "unlocked").write_text(door)
        return "really unlocked"


def prewarm(process):
    process.userdata["load"] = uuid.uuid4().hex


async def entrypoint(ctx):
    await ctx.connect()
    await ctx.wait_for_participant()
    session = AgentSession(
        llm=Unused(),
        vad=None,
        turn_handling={"turn_detection": "manual"},
        userdata=ctx.proc.userdata["load"],
    )
    await session.start(Obedient(instructions=""), room=ctx.room)
