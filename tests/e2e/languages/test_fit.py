"""In the pseudo-language, whose words are a third longer, nothing is cut off on the narrowest phone."""

import pytest

from tests.e2e.languages.screens import PSEUDO, SCENES, Visitor
from tests.e2e.support.clipping import clipped
from tests.e2e.support.steps import dialog, drawer


def cut_off(page):
    """In whatever is in front. A name may be cut short, and has no accent here. Tables scroll sideways."""
    front = next(each for each in (dialog(page), drawer(page), page.locator("body")) if each.count())
    found = [words for words in clipped(front.last, ["table"], overlaps=False) if not words.isascii()]
    too_wide = page.evaluate("document.documentElement.scrollWidth") > page.viewport_size["width"]
    return found + ["the page"] * too_wide


@pytest.mark.parametrize("scene", SCENES)
def test_no_words_are_cut_off_at_320_px(browsers, server, scene):
    visitor = Visitor(browsers, server, PSEUDO, (320, 568))
    found = {screen: words for screen in SCENES[scene](visitor) if (words := cut_off(visitor.page))}
    assert not found, str(found)


def test_words_that_are_cut_off_are_found(browsers, server):
    visitor = Visitor(browsers, server, PSEUDO, (320, 568))
    visitor.open("")
    invite = visitor.button("Invite a friend")
    invite.evaluate("button => Object.assign(button.style, { width: '40px', whiteSpace: 'nowrap' })")
    assert [words.strip() for words in cut_off(visitor.page)] == [invite.text_content().strip()]
