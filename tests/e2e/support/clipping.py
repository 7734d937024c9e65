"""Longer words, a larger font, and the words that then no longer fit."""

from urllib.parse import urljoin

from playwright.sync_api import expect

from facedown.web.languages import COOKIE

_CLIPPED = """(scope, { ignored, frames, overlaps }) => {
    const found = [];
    const seen = [];
    const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const range = new Range();
    for (let text; (text = texts.nextNode()); ) {
        const parent = text.parentElement;
        if (!/\\p{L}/u.test(text.data) || parent.closest(ignored)) continue;
        if (!parent.checkVisibility({ visibilityProperty: true })) continue;
        range.selectNode(text);
        for (const { left, right, top, bottom, width, height } of range.getClientRects()) {
            if (!width) continue;
            const slack = height / 4;
            const line = { left: left + 1, right: right - 1, top: top + slack, bottom: bottom - slack };
            for (let box = parent, scrolls = false; box; box = box.parentElement) {
                const { overflowX, overflowY } = getComputedStyle(box);
                const edge = box.getBoundingClientRect();
                scrolls ||= overflowY === "auto";
                if (overflowX === "visible" && !box.matches(frames)) continue;
                const cut = !scrolls && (line.top < edge.top || line.bottom > edge.bottom);
                if (cut || line.left < edge.left || line.right > edge.right) found.push(text.data);
            }
            for (const [other, words] of seen)
                if (Math.min(line.right, other.right) > Math.max(line.left, other.left)
                    && Math.min(line.bottom, other.bottom) > Math.max(line.top, other.top))
                    found.push(`${text.data} on ${words}`);
            if (overlaps) seen.push([line, text.data]);
        }
    }
    return [...new Set(found)];
}"""


def clipped(scope, ignored=(), frames=(), overlaps=True):
    """The words that lie on other words, or leave a button, one of `frames` or a box that hides them."""
    selectors = {"ignored": ",".join([".sr-only", *ignored]), "frames": ",".join(["button", *frames])}
    return scope.evaluate(_CLIPPED, selectors | {"overlaps": overlaps})


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)))")


def lengthen_words(page):
    page.context.add_cookies([{"name": COOKIE, "value": "en-XA", "url": urljoin(page.url, "/")}])
    page.reload()
    expect(page.locator("html")).to_have_attribute("lang", "en-XA")


def enlarge_font(page):
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 24}})
    expect(page.locator("body")).to_have_css("font-size", "24px")
