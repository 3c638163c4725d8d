"""The look of the app, parts of which the report shares."""

from importlib.resources import files


def stylesheet(*names: str) -> str:
    """The named files of `styles`, or all of them."""
    folder = files("voiceprobe.demo").joinpath("styles")
    found = names or sorted(file.name for file in folder.iterdir() if file.name.endswith(".css"))
    return "\n".join(folder.joinpath(name).read_text("utf-8") for name in found)
