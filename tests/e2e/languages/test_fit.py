"""In the pseudo-language, whose words are a third longer, nothing is cut off on the narrowest phone."""

from pathlib import Path

import pytest

from tests.e2e.languages.screens import PSEUDO, SCENES, Visitor

CLIPPED = Path(__file__).with_name("clipped.js").read_text(encoding="utf-8")


@pytest.mark.parametrize("scene", SCENES)
def test_no_words_are_cut_off_at_320_px(browsers, server, scene):
    visitor = Visitor(browsers, server, PSEUDO, (320, 568))
    clipped = {screen: visitor.page.evaluate(CLIPPED) for screen in SCENES[scene](visitor)}
    assert {screen: words for screen, words in clipped.items() if words} == {}


def test_words_that_are_cut_off_are_found(browsers, server):
    visitor = Visitor(browsers, server, PSEUDO, (320, 568))
    visitor.open("")
    invite = visitor.button("Invite a friend")
    invite.evaluate("button => Object.assign(button.style, { width: '40px', whiteSpace: 'nowrap' })")
    assert visitor.page.evaluate(CLIPPED) == [invite.text_content().strip()]
