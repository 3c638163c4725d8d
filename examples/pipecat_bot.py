"""A Pipecat bot that takes its tools from an MCP server, such as voiceprobe's.

.venv-agents/bin/python examples/pipecat_bot.py --host 127.0.0.1
"""

import argparse

from mcp.client.session_group import StreamableHttpParameters
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.evals.transport import EvalTransportParams
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.runner.run import main
from pipecat.runner.utils import create_transport
from pipecat.serializers.protobuf import ProtobufFrameSerializer
from pipecat.services.mcp_service import MCPClient
from pipecat.services.openai.llm import OpenAILLMService
from pipecat.services.openai.stt import OpenAISTTService
from pipecat.services.openai.tts import OpenAITTSService
from pipecat.transports.websocket.fastapi import FastAPIWebsocketParams
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.workers.runner import WorkerRunner

AUDIO = {"audio_in_enabled": True, "audio_out_enabled": True}
TRANSPORTS = {
    "eval": lambda: EvalTransportParams(**AUDIO),  # at /ws
    "websocket": lambda: FastAPIWebsocketParams(**AUDIO, serializer=ProtobufFrameSerializer()),
}


async def bot(runner_args):
    flags = runner_args.cli_args
    transport = await create_transport(runner_args, TRANSPORTS)
    local = {"base_url": flags.models, "api_key": "none"}
    stt, llm, tts = OpenAISTTService(**local), OpenAILLMService(**local), OpenAITTSService(**local)

    # A turn ends once the VAD has heard --stop-secs of silence, and the words are in.
    turns = LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=flags.stop_secs, min_volume=0)),
        user_turn_strategies=UserTurnStrategies(
            stop=[SpeechTimeoutUserTurnStopStrategy(user_speech_timeout=0)]
        ),
        user_turn_stop_timeout=30,  # Whisper can be slow on a busy CPU.
    )
    async with MCPClient(StreamableHttpParameters(url=flags.mcp)) as mcp:
        context = LLMContext(tools=await mcp.tools())
        user, assistant = LLMContextAggregatorPair(context, user_params=turns)
        pipeline = Pipeline([transport.input(), stt, user, llm, tts, transport.output(), assistant])
        runner = WorkerRunner(handle_sigint=runner_args.handle_sigint)
        await runner.add_workers(PipelineWorker(pipeline))

        @transport.event_handler("on_client_disconnected")
        async def on_client_disconnected(transport, client):
            await runner.cancel()

        await runner.run()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--models", default="http://127.0.0.1:8100/v1", help="local_models.py")
    parser.add_argument("--mcp", default="http://127.0.0.1:8765/mcp", help="where its tools are")
    parser.add_argument("--stop-secs", type=float, default=0.8, help="the silence that ends a turn")
    main(parser)
