"""The templates' shared environment."""

from html import escape

import markupsafe
import pytest
from jinja2 import UndefinedError

from voiceprobe.demo.share import redaction
from voiceprobe.demo.templates import Macros

PAGES = Macros("share/pages.html")


def test_a_value_stays_text_and_the_indentation_goes():
    page = PAGES.sign_in("/sign-in", '"><b>', "Two\n  lines <i>")
    assert 'value="&#34;&gt;&lt;b&gt;"><label' in page
    assert 'role="alert">Two\n  lines &lt;i&gt;</p><button>' in page
    assert "on the host's machine." in page


def test_a_missing_value_is_an_error():
    with pytest.raises(UndefinedError):
        PAGES.sign_out()


@pytest.mark.parametrize("written", [escape, markupsafe.escape])
def test_a_folder_with_a_quote_is_hidden_however_it_is_escaped(written, monkeypatch):
    monkeypatch.setenv("VOICEPROBE_HOME", "/srv/o'brien")
    monkeypatch.setattr(redaction, "is_shared", lambda: True)
    assert redaction.hidden(str(written("/srv/o'brien/runs/a.json"))) == "…/a.json"
