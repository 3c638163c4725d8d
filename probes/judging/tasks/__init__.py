"""The questions that a judge can be asked. Each module has its `TASKS` and their `figures`."""

from collections.abc import Sequence

from voiceprobe.probes.judging.judge import Task
from voiceprobe.probes.judging.tasks import calls, conversation, replies
from voiceprobe.probes.runs.saved import SavedRun
from voiceprobe.tools_registry.errors import VoiceprobeError

TASKS: dict[str, Task] = {
    task.name: task for task in (*conversation.TASKS, *calls.TASKS, *replies.TASKS)
}
FIGURES = (conversation.figures, calls.figures, replies.figures)


def require_judgeable(run: SavedRun) -> None:
    if not run.traits.has_one_condition:
        raise VoiceprobeError(
            f"{run.path} is a run of `{run.kind}`. Only those of converse, eval and score can be "
            "judged."
        )


def chosen_tasks(names: Sequence[str] | None) -> list[Task]:
    """With no names, all of them."""
    for name in names or ():
        if name not in TASKS:
            raise VoiceprobeError(f"No task is named {name!r}. Use {', '.join(TASKS)}.")
    return [task for name, task in TASKS.items() if not names or name in names]
