"""Writes the reference of commands and functions from their options: python -m tests.reference"""

import inspect
import re
from collections import Counter
from dataclasses import MISSING
from pathlib import Path

import voiceprobe
from voiceprobe.demo.cli.commands import class_of, commands, groups
from voiceprobe.demo.cli.flags import Command, Printing
from voiceprobe.probes.kinds import KINDS
from voiceprobe.probes.options import options_in_order, options_of, written

FOLDER = Path(__file__).parents[1] / "docs" / "reference"
MADE = "<!-- Made from the options by `python -m tests.reference`. Edit those, not this page. -->"
FEWEST_SHARING = 3


def function_of(command):
    renamed = {kind.name: kind.function_name for kind in KINDS} | {"import": "import_calls"}
    name = renamed.get(command, command)
    return name if name in voiceprobe.__all__ else None


def keywords_of(function):
    return options_of(getattr(voiceprobe, function).options) if function else {}


def meaning(option):
    text = option.explained[:1].upper() + option.explained[1:]
    if option.bounds and option.bounds[1] is not None:
        text += ". From {} to {}".format(*map(written, option.bounds))
    return f"{text}."


def flag(option):
    if option.is_positional and option.flags is None:
        return f"`{option.metavar}`"
    value = "|".join(option.choices) or option.metavar or option.name.upper()
    return f"`{', '.join(option.spellings)}{'' if option.kind is bool else f' {value}'}`"


def table(headings, rows):
    lines = [headings, ["---"] * len(headings), *rows]
    text = ("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)
    return "\n".join(text) if rows else ""


def rows_of(command):
    """Each as its heading, its first flag, and its cells."""
    group = class_of(command)
    listed = [*options_in_order(group)]
    listed += [] if issubclass(group, Command) else options_in_order(Printing)
    for heading, option in sorted(listed, key=lambda pair: not pair[1].is_positional):
        if option.spellings:
            needed = " Required." if option.default is MISSING else ""
            cells = flag(option), f"`{option.name}`", meaning(option) + needed
            yield heading or "general", None if option.is_positional else option.spellings[0], cells


def shared_rows():
    """Of each flag that many commands have, its most usual form."""
    counts = Counter(row for command in commands() for row in rows_of(command) if row[1])
    usual = {}
    for row, count in counts.most_common():
        if count >= FEWEST_SHARING:
            usual.setdefault(row[:2], row)
    return [row for row in counts if row in usual.values()]


def option_table(rows, keywords):
    cells = [(a, b if b.strip("`") in keywords else "", c) for _, _, (a, b, c) in rows]
    return table(["Option", "In Python", "Meaning"], cells)


def by_heading(rows):
    return {heading: [row for row in rows if row[0] == heading] for heading, _, _ in rows}


def command_section(name, shared):
    listed, function, rows = commands()[name], function_of(name), [*rows_of(name)]
    link = f" In Python: [`{function}`](python.md#{function})." if function else ""
    yield from (f"### {name}", listed.about + link)
    yield f"```sh\nvoiceprobe {name} {listed.example}\n```"
    yield option_table([row for row in rows if row not in shared], keywords_of(function))
    yield "\n".join(
        f"- [{heading[0].upper()}{heading[1:]}](#options-{anchor(heading)}): "
        + ", ".join(f"`{row[1]}`" for row in own)
        for heading, own in by_heading([row for row in rows if row in shared]).items()
    )


def anchor(title):
    return re.sub(r"[^\w -]", "", title).lower().replace(" ", "-")


def commands_page():
    shared = shared_rows()
    yield from ("# Commands", MADE)
    yield (
        "`voiceprobe COMMAND --help` prints the same. Under each command stand its own options, "
        "and then the [shared options](#shared-options) that it takes."
    )
    yield "\n".join(
        f"- **{title}:** " + ", ".join(f"[{name}](#{name})" for name in group)
        for title, group in groups().items()
    )
    for title, group in groups().items():
        yield f"## {title}"
        for name in group:
            yield from command_section(name, shared)
    yield "## Shared options"
    keywords = {name for command in commands() for name in keywords_of(function_of(command))}
    for heading, rows in by_heading(shared).items():
        yield from (f"### Options: {heading}", option_table(rows, keywords))


def function_section(name):
    function, keywords = getattr(voiceprobe, name), keywords_of(name)
    command = next((each for each in commands() if function_of(each) == name), "compare")
    flags = {key for key, option in options_of(class_of(command)).items() if option.spellings}
    first = [
        key + ("" if option.default is MISSING else f"={option.default!r}")
        for key, option in keywords.items()
        if option.is_positional
    ]
    needed = [k for k, o in keywords.items() if o.default is MISSING and not o.is_positional]
    signature = ", ".join([*first, *(["*", *needed] if needed else []), "**options"])
    returned = inspect.formatannotation(inspect.signature(function).return_annotation)
    returned = "numpy.ndarray" if "ndarray" in returned else re.sub(r"(\w+\.)+", "", returned)
    yield from (f"### {name}", f"`voiceprobe.{name}({signature}) -> {returned}`")
    yield function.__doc__.rpartition("\n\n")[0]
    others = ", ".join(f"`{key}`" for key in keywords if key in flags)
    yield f"As in [`voiceprobe {command}`](commands.md#{command}): {others}."
    own = [(f"`{key}`", meaning(option)) for key, option in keywords.items() if key not in flags]
    yield table(["Only in Python", "Meaning"], own)


def python_page():
    yield from ("# Python", MADE)
    yield (
        "These are all the public names. A repeatable option takes one value or a list, and one "
        "written as `NAME=VALUE` takes a dict. Bad input raises `VoiceprobeError`."
    )
    functions = [n for n in voiceprobe.__all__ if inspect.isfunction(getattr(voiceprobe, n))]
    yield "## Functions"
    for name in functions:
        yield from function_section(name)
    yield "## Classes"
    for name in (name for name in voiceprobe.__all__ if name not in functions):
        source = inspect.getsource(kind := getattr(voiceprobe, name))
        members = re.findall(r"(?:^    (?:def )?(?=\w+[:(])|self\.)([a-z]\w*)", source, re.M)
        names = ", ".join(f"`{each}`" for each in dict.fromkeys(members) if each != "of")
        yield from (f"### {name}", inspect.getdoc(kind), names and f"It has {names}.")


def pages():
    made = {"commands.md": commands_page(), "python.md": python_page()}
    return {FOLDER / name: "\n\n".join(filter(None, parts)) + "\n" for name, parts in made.items()}


def write():
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    write()
