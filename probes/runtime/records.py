"""Refusing a record that does not have the shape we need."""

from pydantic import ValidationError

from voiceprobe.tools_registry.errors import VoiceprobeError


def refuse_newer(stored: object, readable_version: int, where: object) -> None:
    """Before its fields are checked, which a newer format would fail for a misleading cause."""
    version = stored.get("format_version") if isinstance(stored, dict) else None
    if isinstance(version, int) and version > readable_version:
        raise VoiceprobeError(
            f"{where} has format version {version}, and this voiceprobe reads up to "
            f"{readable_version}. Upgrade voiceprobe."
        )


def describe_invalid(error: ValidationError) -> str:
    """The first fault, by its field. A misspelt field comes before those that it leaves missing."""
    fault, *others = error.errors()
    if fault["type"] == "missing":
        fault = next((other for other in others if other["type"] == "extra_forbidden"), fault)
    field = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f"{field} is not a known field. Check its spelling."
    if fault["type"] == "missing":
        return f"{field} is missing. Add it."
    if fault["type"] == "union_tag_not_found":
        return f'{field} has no kind. Add one, such as kind = "server".'
    message = fault["msg"].removeprefix("Value error, ").split(" or instance of ")[0]
    return f"{field}: {message}." if field else f"{message}."
