"""Our `bfcl` rules against the publisher's checker, on each row's gold and on spoiled answers."""

import ast
import json
import re
import subprocess
import sys
import zipfile
from collections import Counter
from enum import Enum
from types import SimpleNamespace

import pytest

from tests.support import require
from voiceprobe.probes.datasets.opening import open_dataset

pytestmark = pytest.mark.acceptance

RELEASE = "bfcl-eval==2026.3.23"
# The package imports every vendor's client, so its checker is taken out of it by name.
DEFINITIONS = {
    "constants/enums.py": "Language|ReturnFormat",
    "utils.py": "is_empty_output|is_function_calling_format_output",
    "model_handler/utils.py": "ast_parse|resolve_ast_.*|default_decode_ast_prompting",
    "eval_checker/ast_eval/ast_checker.py": ".*",
    "eval_checker/eval_runner.py": "_evaluate_single_(relevance|ast)_entry",
}
OTHER_VALUES = (None, "", "other", 0, 1, 1.0, True, False, [], [""], [1], {}, [{}], {"other": 1})


@pytest.fixture(scope="module")
def publisher(tmp_path_factory):
    folder = tmp_path_factory.mktemp("bfcl-eval")
    command = [sys.executable, "-m", "pip", "download", "--no-deps", "-d", folder, RELEASE]
    require(
        not subprocess.run(command, capture_output=True).returncode, f"{RELEASE} is not at hand"
    )
    models = {
        name: SimpleNamespace(underscore_to_dot=name == "native") for name in ("native", "text")
    }
    names = {
        "ast": ast,
        "re": re,
        "Enum": Enum,
        "BaseHandler": None,
        "MODEL_CONFIG_MAPPING": models,
    }
    with zipfile.ZipFile(next(folder.glob("*.whl"))) as wheel:
        for path, wanted in DEFINITIONS.items():
            module = ast.parse(wheel.read(f"bfcl_eval/{path}"))
            module.body = [
                node
                for node in module.body
                if not isinstance(node, ast.Import | ast.ImportFrom)
                and re.fullmatch(wanted, getattr(node, "name", ""))
            ]
            exec(compile(module, path, "exec"), names)
    return SimpleNamespace(**names)


def passes(publisher, row, truth, output):
    """The publisher's verdict on text, or on decoded native calls."""
    is_text = isinstance(output, str)
    decode = publisher.default_decode_ast_prompting if is_text else lambda calls, *_, **__: calls
    start = SimpleNamespace(decode_ast=decode), row["id"], output
    about = row, "text" if is_text else "native", row["id"].rpartition("_")[0]
    if truth is None:
        return publisher._evaluate_single_relevance_entry(*start, *about)["valid"]
    forms = publisher.Language.PYTHON, publisher.ReturnFormat.PYTHON
    try:
        return publisher._evaluate_single_ast_entry(*start, truth, *about, *forms)["valid"]
    except (TypeError, AttributeError):
        return None  # It gives no verdict on some values, such as a number among objects.


def chosen(accepted, index):
    """The arguments made of each one's accepted value at this index, or its last."""

    def plain(value):
        if isinstance(value, dict) and all(isinstance(each, list) for each in value.values()):
            return chosen(value, index)
        return [plain(item) for item in value] if isinstance(value, list) else value

    picked = {
        key: values[min(index, len(values) - 1)] for key, values in accepted.items() if values
    }
    return {key: plain(value) for key, value in picked.items() if value != ""}


def spoiled(value, depth=0):
    """Values that differ from this one in one way, at any depth."""
    yield from OTHER_VALUES if depth < 2 else OTHER_VALUES[:5]
    yield from (str(value), [value])
    if isinstance(value, str):
        yield from (value.upper(), f" {value}.", value.replace(" ", "_"), f"{value}s", f"{value}\t")
        yield from (value.replace("'", '"'), list(value[:3]))
    elif isinstance(value, int | float):
        yield from (value + 1, -value, float(value), int(value), bool(value))
    elif isinstance(value, list):
        yield from (value[::-1], value[:-1], value + value[:1])
        for index in {0, len(value) - 1} if value else ():
            for other in spoiled(value[index], depth + 1):
                yield [*value[:index], other, *value[index + 1 :]]
    elif isinstance(value, dict):
        yield value | {"other": 1}
        for key in value:
            yield {k: v for k, v in value.items() if k != key}
            yield from (value | {key: other} for other in spoiled(value[key], depth + 1))


def answers(row, truth):
    """Lists of calls, each call a name and its arguments."""
    names = [tool["name"] for tool in row["function"]]
    yield from ([], [("other", {})], [("other", {"a": 1})] * 2, *([(name, {})] for name in names))
    for index in range(4) if truth else ():
        calls = [(name, chosen(given, index)) for call in truth for name, given in call.items()]
        yield from (calls, calls[::-1], calls[1:] + calls[:1], calls[1:], calls + calls[:1])
        yield calls[:1] * len(calls)
        # A call that suits two gold calls shows whether they are paired in the same way.
        gold = [pair for call in truth for pair in call.items()]
        mixed = [(name, chosen(given, (index + n) % 2)) for n, (name, given) in enumerate(gold)]
        yield from (mixed, mixed[::-1])
        for place, (name, given) in enumerate(calls if index < 2 else ()):
            (tool,) = [tool for tool in row["function"] if tool["name"] == name][:1]
            others = [(other, given) for other in (*names, name.upper(), f"a.{name}")]
            others += [(name, other) for other in spoiled(given, -1) if isinstance(other, dict)]
            for key, schema in tool["parameters"]["properties"].items():
                values = (schema.get("default"), *OTHER_VALUES) if key not in given else ()
                others += [(name, given | {key: value}) for value in values]
            yield from ([*calls[:place], other, *calls[place + 1 :]] for other in others)


def as_text(calls):
    written = (
        f"{name}({', '.join(f'{k}={v!r}' for k, v in given.items())})" for name, given in calls
    )
    return f"[{', '.join(written)}]"


def rows_of(path):
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else ()
    return {row["id"]: row for row in map(json.loads, lines)}


def test_the_verdicts_are_the_publishers(publisher, shared_data, score):
    counts, disagreements = Counter(), []
    paths = sorted((shared_data / "bfcl").glob("*.json"))
    for path in paths:
        rows, truths = rows_of(path), rows_of(path.parent / "possible_answer" / path.name)
        for sample in open_dataset(path).samples:
            row = rows[sample.sample_id]
            truth = truths[sample.sample_id]["ground_truth"] if truths else None
            counts["rows"] += 1
            outputs = [] if truth else ["", "I cannot.", "Which one?", "[other(a=1"]
            for index, calls in enumerate(
                {repr(each): each for each in answers(row, truth)}.values()
            ):
                outputs.append([{name.replace(".", "_"): given} for name, given in calls])
                if index < 12 or not index % 10:
                    outputs.append(as_text(calls))
            for output in outputs:
                raw, native = output, []
                if not isinstance(output, str):
                    pairs = (pair for call in output for pair in call.items())
                    raw, native = "", [{"name": name, "arguments": given} for name, given in pairs]
                theirs = passes(publisher, row, truth, output)
                ours = score("bfcl", raw, sample.expectation, sample.tools, native).passed
                counts[theirs] += 1
                if ours != bool(theirs):
                    disagreements.append((sample.sample_id, theirs, output))
    print(counts, f"{len(disagreements)} disagreements")
    assert min(counts[True], counts[False]) > counts["rows"] > 0
    assert counts["rows"] == sum(len(rows_of(path)) for path in paths)
    assert disagreements == []
