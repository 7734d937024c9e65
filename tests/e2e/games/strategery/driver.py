"""Plays through the page's real controls. It hunts and never places a card, so matches are short."""

from playwright.sync_api import expect

BOARD = "[data-version]"
PIECES = "[data-square][aria-pressed]"
ATTACKS = "[data-square]:is(.wins, .loses, .both)"
FREE = "[data-square].target"
CARDS = "[data-card][aria-pressed]"

# Where an element is, as seen from the focused one: "here", an arrow key's name, or Tab's direction.
_WAY = """target => {
    const focused = document.activeElement;
    if (focused === target) return "here";
    if (!target.closest("[role=grid], [role=toolbar]")?.contains(focused)) {
        const later = focused.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
        return later ? "Tab" : "Shift+Tab";
    }
    const [from, to] = [focused, target].map((element) => element.getBoundingClientRect());
    if (Math.abs(to.y - from.y) > from.height / 2) return to.y > from.y ? "ArrowDown" : "ArrowUp";
    return to.x > from.x ? "ArrowRight" : "ArrowLeft";
}"""


def square(page, name):
    return page.locator(f'[data-square="{name}"]')


def squares(page, selector):
    return page.locator(selector).evaluate_all("all => all.map((each) => each.dataset.square)")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def press(target, how):
    if how == "click":
        target.click()
    elif how == "touch":
        target.tap()
    else:
        for _ in range(40):
            way = target.evaluate(_WAY)
            if way == "here":
                target.page.keyboard.press("Enter")
                return
            target.page.keyboard.press(way)
        raise AssertionError(f"The keyboard can't reach {target}")


def lay_row(page, how):
    for index in range(5):
        press(page.locator(CARDS).nth(index), how)
    press(button(page, "Ready"), how)


def move(page, how):
    mine = squares(page, PIECES)
    owner = square(page, mine[0]).get_attribute("data-owner")
    enemies = squares(page, f'[data-owner]:not([data-owner="{owner}"])')

    def distance(name):
        return min(max(abs(ord(a) - ord(b)) for a, b in zip(name, enemy, strict=True)) for enemy in enemies)

    origin = square(page, min(mine, key=distance))
    if origin.get_attribute("aria-pressed") == "false":
        press(origin, how)
    expect(origin).to_have_attribute("aria-pressed", "true")
    press(square(page, min(squares(page, f"{ATTACKS}, {FREE}"), key=distance)), how)


def pass_turn(page, how):
    press(button(page, "Pass"), how)


def take_turn(page, how):
    """Answers the open prompt, if there is one, and returns whether it did."""
    table = page.locator(BOARD)
    kind, version = table.evaluate("table => [table.dataset.prompt, table.dataset.version]")
    if not kind:
        return False
    {"setup": lay_row, "move": move, "place": pass_turn}[kind](page, how)
    expect(table).not_to_have_attribute("data-version", version, timeout=30_000)
    return True
