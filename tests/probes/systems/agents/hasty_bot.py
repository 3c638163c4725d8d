"""The example bot, whose turns now end with its VAD and do not wait for Whisper.

The pause that it tolerates is then --stop-secs, however busy the machine is.
"""

import runpy
from functools import partialmethod
from pathlib import Path

from pipecat.services.openai.stt import OpenAISTTService
from pipecat.turns.user_stop import SpeechTimeoutUserTurnStopStrategy as Strategy

Strategy.__init__ = partialmethod(Strategy.__init__, wait_for_transcript=False)
OpenAISTTService.__init__ = partialmethod(OpenAISTTService.__init__, ttfs_p99_latency=0.01)
runpy.run_path(str(Path(__file__).parents[4] / "examples/pipecat_bot.py"), run_name="__main__")
