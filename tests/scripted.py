"""A system that answers from a script, for faults that real models do not make on demand."""

from voiceprobe.probes.exchange import Prediction
from voiceprobe.probes.systems.base import System
from voiceprobe.probes.systems.catalogue import presets


class Scripted(System):
    """Gives the answers in turn, then the last one for ever. An exception is raised."""

    def __init__(self, *answers):
        super().__init__(presets()["instant"].model_copy(update={"name": "scripted"}))
        self.answers = list(answers)
        self.requests = []

    def predict(self, request):
        self.requests.append(request)
        answer = self.answers.pop(0) if len(self.answers) > 1 else self.answers[0]
        if isinstance(answer, BaseException):
            raise answer
        return answer if isinstance(answer, Prediction) else Prediction(raw=answer)
