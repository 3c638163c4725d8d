"""A command line for each subcommand that reads other people's text."""

import tomlkit

from tests.support import write_rows

RUNS = (
    "eval",
    "converse",
    "sweep",
    "breakpoint",
    "diagnose",
    "voices",
    "wording",
    "false-actions",
    "endpointing",
    "timing",
    "latency",
    "vocabulary",
    "ask-back",
    "descriptions",
)
"""Those that make a run, in `world.run_path`."""

UNTRIED = {
    "demo": "Its pages are tried.",
    "listen": "It needs a microphone, and prints as `run` does.",
    "mcp": "It serves until it is stopped. Its own test sends it an escape.",
}


def _suite(world):
    required = [{"noise": str(world.audio), "min_accuracy": 1}]
    suite = {"dataset": str(world.dataset), "system": str(world.system), "require": required}
    (file := world.folder / "voiceprobe.toml").write_text(tomlkit.dumps(suite), "utf-8")
    return file


def arguments_of(world, command):
    one = ["--system", world.system]
    both = [*one, "--system", world.rival]
    few, tools = [world.dataset, "--limit", 2], ["--tools", world.tools]
    engine = ["--engine", world.url, "--voice", world.text]
    noise, run = ["--noise", world.audio], world.run_path("eval")
    if command in ("vocabulary", "ask-back", "descriptions") and not run.exists():
        world.command(*arguments_of(world, "eval"))
    predictions = [
        {"sample_id": f"../../../{world.text} {number}", "prediction": world.text}
        for number in (0, 9)
    ]
    given = {
        "eval": [world.dataset, *both, "--by", world.text, *noise, "--snr", 20],
        "check": [_suite(world)],
        "converse": [world.script, *both],
        "sweep": [*few, *both, *noise, "--snr", 0, 10, "--seeds", 1],
        "breakpoint": [*few, *one, *noise, "--seeds", 1, "--min-snr", 10],
        "diagnose": [*few, *one],
        "voices": [*few, *one, *engine, "--engine-model", world.text, "--rate", 1],
        "wording": [*few, *one, "--as-text"],
        "false-actions": [world.dataset, *one, "--trials", 4, "--as-text"],
        "endpointing": [*few, *noise, "--snr", 10, "--seeds", 1],
        "timing": [*few, "--system", world.folder / "agent.toml", *noise, "--cancel", world.audio],
        "latency": [*few, *one],
        "vocabulary": [run, *one],
        "ask-back": [run, *one, "--most-asked", 100],
        "descriptions": [run, *one, "--describe", f"setZoneTemperature={world.text} anew"],
        "run": [world.audio, *both, *tools],
        "mix": [world.audio, *noise, "--snr", 5, "--out", world.audio.with_suffix(".wav")],
        "dataset": [world.dataset],
        "tools": [world.tools],
        "systems": [world.system],
        "doctor": [],
        "bench": [*few, *one],
        "draft": [*tools, "--out", f"{world.dataset} drafted", "--per-tool", 2],
        "speak": [*few, *engine, "--no-check", "--out", f"{world.dataset} spoken"],
        "score": [world.dataset, write_rows(world.audio.with_suffix(".jsonl"), predictions)],
        "submit": [run, *one, "--out", world.folder / "submitted.jsonl"],
        "judge": [run, "--judge", world.rival],
        "compare": [run, "--decide"],
        "report": [run, "--out", world.audio.with_suffix(".html")],
    }[command]
    return [command, *given, *["--out", world.run_path(command)] * (command in RUNS)]
