"""The sentences of the false-actions probe."""

from collections.abc import Iterator, Mapping
from typing import Any

from voiceprobe.demo.findings.blocks import Finding, Note
from voiceprobe.demo.findings.titles import label_of
from voiceprobe.demo.wording import Tone
from voiceprobe.probes.suite.false_actions.plan import BACKGROUND_KINDS

Figures = Mapping[str, Any]

KIND_NAMES = {
    "silence": "Silence",
    "noise": "Noise",
    "chatter": "Chatter",
    "negated": "Negated commands",
    "reported": "Reported speech",
    "commands": "Real commands",
}
_COMMAND_ORIGINS = {
    "dataset": "The real commands are from your data set.",
    "bundled": "The real commands are the bundled samples, in synthetic voices.",
    "phrasings": "The real commands are the registry's own phrasings in synthetic voices, and "
    "only their tool is checked. Give a data set to test real speech.",
}


def own_variant(system: Figures) -> Figures:
    variant: Figures = system[f"gate_{system['own_gate']}"]
    return variant


def unanswered(tally: Figures) -> int:
    return int(tally["unparsable"] + tally["failed"])


def audio_in_words(seconds: float) -> str:
    if seconds < 90:
        return f"{seconds:.0f} s"
    return f"{seconds / 60:.1f} min" if seconds < 5400 else f"{seconds / 3600:.1f} h"


def hourly(rate: Figures | None) -> str:
    if rate is None:
        return "n/a"
    value, low, high = (
        f"{n:.1f}" if 0 < n < 10 else f"{n:,.0f}" for n in (rate["value"], *rate["interval"])
    )
    return f"{value} ({low} to {high})"


def system_findings(system: Figures) -> Iterator[Finding]:
    name, own = label_of(system), own_variant(system)
    if own["overall"]["trials"]:
        yield _headline(name, own)
    elif own["by_kind"]:
        yield Finding(f"{name} gave no readable answer, so nothing is known of it.", "doubtful")
    if (background := own["background"])["per_hour"]:
        kinds = [kind for kind in BACKGROUND_KINDS if own["by_kind"].get(kind, {}).get("audio_s")]
        yield Finding(
            f"On {audio_in_words(background['audio_s'])} of {_listed(kinds)}, "
            f"its false actions per hour were {hourly(background['per_hour'])}."
        )
    on, off = system["gate_on"]["heard"], system["gate_off"]["heard"]
    if on["trials"] and off["trials"]:
        text = (
            f"It acted on {on['actions']} of {on['trials']} clips with the speech gate on, and on "
            f"{off['actions']} of {off['trials']} with it off."
        )
        if unanswered(on) or unanswered(off):
            text += f" Another {unanswered(on)} and {unanswered(off)} had no readable answer."
        yield Finding(f"{text} Your setting is {system['own_gate']}.")
    if (cost := system["commands"]) and cost["trials"]:
        lost = cost["dropped_right_off"]
        dropped = cost["dropped"] or "none"
        text = f"The gate shut out {dropped} of {cost['trials']} trials of real commands"
        ending = (
            f"; {lost or 'none'} of those came out right with it off." if cost["dropped"] else "."
        )
        yield Finding(text + ending, "bad" if lost else "neutral")


def warnings(found: Figures, piper_fault: str | None) -> Iterator[Note]:
    if found["done"] < found["planned"]:
        yield Note(f"The run is unfinished: {found['done']} of {found['planned']} trials.", True)
    fed = found["fed"]
    if texts := [KIND_NAMES[kind].lower() for kind in fed if fed[kind]["as_text"]]:
        cause = f" {piper_fault}" if found["speech"] == "no_piper" and piper_fault else ""
        text = f"The sentences of {_listed(texts)} went as text"
        yield Note(f"{text}, so they have no gate figures and no hours.{cause}", True)
    if missing := [
        KIND_NAMES[k].lower() for k in ("negated", "reported") if k in fed and not fed[k]["samples"]
    ]:
        yield Note(
            f"Not tested: {_listed(missing)}. No tool has a plain English command as an example, "
            "description or name. Add examples such as 'open the door'.",
            True,
        )
    if "commands" in fed and not fed["commands"]["samples"]:
        yield Note("What the gate drops was not tested. Give a data set of spoken commands.", True)
    for system in found["systems"]:
        sides = [system[side]["overall"] for side in ("gate_on", "gate_off")]
        unparsable = sum(side["unparsable"] for side in sides)
        failed = sum(side["failed"] for side in sides) + (system["commands"] or {}).get("failed", 0)
        if failed or unparsable:
            yield Note(
                f"{label_of(system)}: there are {failed} trials that failed to run and "
                f"{unparsable} whose output could not be parsed. The intervals of false actions "
                "allow that each idle one was an action.",
                True,
            )


def method(found: Figures) -> Iterator[Note]:
    fed = found["fed"]
    yield Note(
        "A false action is a trial with any call, valid or not. Ranges are 95% intervals. An hour "
        "means an hour of such clips, back to back, and totals depend on the mix of kinds."
    )
    own = [kind for kind in ("noise", "chatter") if fed.get(kind, {}).get("own")]
    counts = _listed([f"{fed[kind]['own']} of the {kind} trials" for kind in own])
    yield Note(
        f"{f'Your own material made {counts}. All other' if own else 'The'} noises and voices "
        "that ask for nothing are synthetic, and our chatter is model-written."
    )
    if any(fed.get(kind, {}).get("samples") for kind in ("negated", "reported")):
        yield Note(
            "Negated and reported commands are made by templates from the registry's examples, "
            "descriptions or names, all of which are in a system's view."
        )
    if origin := found["commands_from"]:
        yield Note(_COMMAND_ORIGINS[origin])


def _headline(name: str, own: Figures) -> Finding:
    overall = own["overall"]
    low, high = overall["per_trial"]["interval"]
    trials = f"{overall['trials']} trials that called for no action"
    doubt = ""
    if unknown := unanswered(overall):
        doubt = f" In {unknown} more it failed or could not be parsed, and may have acted."
    if not overall["actions"]:
        tone: Tone = "doubtful" if unknown else "good"
        return Finding(
            f"{name} acted in none of {trials}.{doubt} The true rate may be up to {high:.0%}.", tone
        )
    text = f"{name} acted in {overall['actions']} of {trials} ({low:.0%} to {high:.0%})"
    kinds = sorted(own["by_kind"].items(), key=lambda pair: -pair[1]["actions"])
    where = [
        f"{each['actions']} on {KIND_NAMES[kind].lower()}"
        for kind, each in kinds
        if each["actions"]
    ]
    text += f": {_listed(where)}."
    if risky := [tool["tool"] for tool in own["by_tool"] if tool["risk"] == "high"]:
        text += f" {overall['high_risk']} of these called a high-risk tool, such as {risky[0]}."
    return Finding(text + doubt, "bad")


def _listed(names: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))
