"""Wording for a record that does not have the shape we need."""

from pydantic import ValidationError


def describe_invalid(error: ValidationError) -> str:
    """The first fault, by its field."""
    fault = error.errors()[0]
    field = ".".join(str(part) for part in fault["loc"])
    if fault["type"] == "extra_forbidden":
        return f"{field} is not a known field. Check its spelling."
    if fault["type"] == "missing":
        return f"{field} is missing. Add it."
    if fault["type"] == "union_tag_not_found":
        return f'{field} has no kind. Add one, such as kind = "server".'
    message = fault["msg"].removeprefix("Value error, ").split(" or instance of ")[0]
    return f"{field}: {message}." if field else f"{message}."
