"""Looking at all that a page sends to the browser, in each state of its controls."""

import json

from google.protobuf.message import Message
from streamlit.testing.v1 import AppTest

from tests.hostile.marker import assert_inert_html, assert_inert_markdown, assert_inert_vega

# Streamlit draws these as plain text, or not at all. Any other field is taken for Markdown.
_PLAIN = {
    "Code.code_text",
    "Json.body",
    "Selectbox.options",
    "Selectbox.raw_value",
    "MultiSelect.options",
    "MultiSelect.raw_values",
    "TextInput.default",
    "TextInput.value",
    "TextArea.default",
    "TextArea.value",
    "BidiComponent.json",
    "NamedDataSet.name",
}
_NEVER_DRAWN = ("id", "form_id", "fragment_id", "query_param_key")
_MOST_OPTIONS = 8


def open_page(name, query=None, **state):
    source = f"from voiceprobe.demo.app.pages import {name}\n{name}.show()"
    app = AppTest.from_string(source, default_timeout=300)
    app.query_params.update(query or {})
    for key, value in state.items():
        app.session_state[key] = value
    return app


def inspect(app):
    """Run the page, and count the pieces of HTML in which the marker is shown."""
    app.run()
    assert not app.exception, [app.exception[0].message, *app.exception[0].stack_trace[-3:]]
    nodes = (*app.main, *app.sidebar, *app.toast)
    protos = (node.proto for node in nodes if isinstance(getattr(node, "proto", None), Message))
    return sum(_inspect_field(*field) for proto in protos for field in _texts(proto))


def inspect_every_view(app, leaving=()):
    """As `inspect`, with each option of each row of choices and each list chosen in turn."""
    shown, seen = inspect(app), set(leaving)
    while control := next((c for c in _controls(app) if c.label not in seen), None):
        seen.add(label := control.label)
        for index in range(min(len(control.options), _MOST_OPTIONS)):
            again = next((c for c in _controls(app) if c.label == label), None)
            if again is not None and index < len(again.options):
                _choose(again, index)
                shown += inspect(app)
    return shown


def press(app, label):
    next(button for button in app.button if button.label.startswith(label)).click()
    return inspect(app)


def _controls(app):
    return [control for control in (*app.selectbox, *app.button_group) if not control.disabled]


def _choose(control, index):
    if control.type == "selectbox":
        control.select_index(index)
    else:
        option = control.options[index]
        control.set_value([option] if isinstance(control.value, list) else option)


def _texts(proto):
    for field, value in proto.ListFields():
        for each in value if field.is_repeated else [value]:
            if isinstance(each, Message):
                yield from _texts(each)
            elif isinstance(each, str) and field.name not in _NEVER_DRAWN:
                yield f"{proto.DESCRIPTOR.name}.{field.name}", each


def _inspect_field(name, text):
    if name == "Html.body":
        assert_inert_html(text)
        return "zq" in text.lower()
    if name == "VegaLiteChart.spec":
        assert_inert_vega(json.loads(text))
    elif name not in _PLAIN:
        assert_inert_markdown(text, name)
    return False
