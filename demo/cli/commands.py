"""Every command, grouped by what one comes to do. Each one's class is imported only when chosen."""

from importlib import import_module
from typing import Any, NamedTuple

from voiceprobe.probes.kinds import KINDS, kind_named


class Listed(NamedTuple):
    about: str
    example: str
    """What follows the command's name."""
    home: str = ""
    """Its class in this package, as module:Name. A kind of run says where its own is."""


_SHOW = {
    "demo": Listed(
        "Open the app in the browser, or share it with a team.", "--port 8501", "machine:Demo"
    ),
    "run": Listed(
        "Send one spoken or typed request to a system, and check the tool calls it makes.",
        "fan.wav --noise highway --snr 5 --expect 'setFanSpeed(level=3)'",
        "takes:Run",
    ),
    "listen": Listed(
        "Listen to this machine's microphone, and check each command as it is spoken.",
        "--noise highway --snr 10",
        "takes:Listen",
    ),
    "mix": Listed(
        "Add noise and effects to a recording, and save it as a model would hear it.",
        "fan.wav --noise babble --snr 0 --out noisy.wav",
        "takes:Mix",
    ),
}
_TEST = {
    "check": Listed(
        "Test a system against the requirements in a file, and exit with 1 if it misses one.",
        "voiceprobe.toml --junit results.xml",
        "runs:CheckSuite",
    ),
    "bench": Listed(
        "Compare a Whisper-based system's speed with that of standard Whisper libraries.",
        "--system instant --limit 8",
        "systems:Bench",
    ),
}
_READ = {
    "report": Listed(
        "Write runs' findings as one HTML file that opens offline, or their results as CSV.",
        "runs/quiet runs/noisy --out report.html",
        "runs:Report",
    ),
    "compare": Listed(
        "Show what changed between two runs, or which of several systems to ship.",
        "runs/before runs/after --fail-on-regression",
        "runs:Compare",
    ),
    "judge": Listed(
        "Have a chat model grade a run's replies and calls, and see how reliable its grades are.",
        "runs/talk --judge http://127.0.0.1:8000/v1",
        "runs:Judge",
    ),
    "submit": Listed(
        "Write a run's answers in the format of the Audio2Tool leaderboard. Nothing is uploaded.",
        "runs/audio2tool --out submission.jsonl",
        "runs:Submit",
    ),
}
_SET_UP = {
    "doctor": Listed(
        "Say what works on this machine, and how to fix what does not.", "--fetch", "machine:Doctor"
    ),
    "tools": Listed(
        "List the tools that an assistant can call, and report mistakes in their file.",
        "tools.json --search temperature",
        "machine:Tools",
    ),
    "systems": Listed(
        "List the models and agents that can be tested, or check that one is connected properly.",
        "--check instant",
        "systems:ListSystems",
    ),
    "dataset": Listed(
        "Summarise a data set, and list expected calls that its tools do not allow.",
        "bundled",
        "datasets:Describe",
    ),
    "draft": Listed(
        "Write test requests for your tools, each with the call that it should lead to.",
        "--tools tools.json --out my-set",
        "datasets:Draft",
    ),
    "speak": Listed(
        "Turn a text data set into an audio one, with synthetic voices.",
        "my-set --out my-spoken-set",
        "datasets:Speak",
    ),
    "import": Listed(
        "Turn recordings of real conversations, and the agent's logs of them, into a test set.",
        "call-logs --tools tools.json --out my-set",
        "call_logs:Import",
    ),
    "mcp": Listed(
        "Serve simulated tools to your agent over MCP, and show whether each call is valid.",
        "--tools tools.json",
        "systems:Mcp",
    ),
}


def groups() -> dict[str, dict[str, Listed]]:
    tests, fixes = (
        {kind.name: Listed(kind.about, kind.example) for kind in KINDS if kind.mends == mends}
        for mends in (False, True)
    )
    return {
        "Show it": _SHOW,
        "Test it": tests | _TEST,
        "Mend it": fixes,
        "Read results": _READ,
        "Set up": _SET_UP,
    }


def commands() -> dict[str, Listed]:
    return {name: listed for group in groups().values() for name, listed in group.items()}


def class_of(command: str) -> Any:
    """A `Command`, or a `Probe`."""
    module, _, name = commands()[command].home.partition(":")
    if name:
        return getattr(import_module(f"{__package__}.{module}"), name)
    from voiceprobe.probes.suite.probe import probe_of

    return probe_of(kind_named(command))


def options_class_of(command: str) -> Any:
    """As `class_of`, but without a probe's work where its options are declared apart."""
    module, _, name = kind_named(command).options.partition(":")
    if not name:
        return class_of(command)
    return getattr(import_module(module, "voiceprobe.probes.suite"), name)
