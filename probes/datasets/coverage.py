"""The tools and arguments that no label of a data set calls for."""

from voiceprobe.probes.datasets.sample import Dataset
from voiceprobe.tools_registry.schemas import argument_schemas


def untested(dataset: Dataset) -> dict[str, list[str]]:
    """The tools that no label calls for, and as `tool.argument` such arguments of the others."""
    tested: dict[str, set[str]] = {}
    for sample in dataset.samples:
        for calls in sample.expectation.alternatives if sample.expectation else ():
            for call in calls:
                given = (call.arguments or {}).items()
                tested.setdefault(call.name, set()).update(
                    name for name, accepted in given if not accepted.omissible
                )
    registries = {id(sample.tools): sample.tools for sample in dataset.samples}
    tools = {tool.name: tool for registry in registries.values() for tool in registry}
    return {
        "tools": [name for name in tools if name not in tested],
        "arguments": [
            f"{name}.{argument}"
            for name, tool in tools.items()
            if name in tested
            for argument in argument_schemas(tool)
            if argument not in tested[name]
        ],
    }
