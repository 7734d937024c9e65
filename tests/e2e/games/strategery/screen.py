"""Checks on how the board fits its screen."""

FINGER = 44

_MISFITS = """least => [...document.querySelectorAll("[data-version] :is(button, a)")].flatMap((control) => {
    const { left, top, right, bottom, width, height } = control.getBoundingClientRect();
    const small = Math.round(Math.min(width, height)) < least;
    const outside = left < 0 || top < 0 || right > innerWidth + 0.5 || bottom > innerHeight + 0.5;
    const name = control.ariaLabel ?? control.textContent;
    return small || outside ? [`${name}: ${width} by ${height} at ${left}, ${top}`] : [];
})"""

_SCROLLS = """() => {
    const { scrollWidth, scrollHeight } = document.documentElement;
    return scrollWidth > innerWidth || scrollHeight > innerHeight;
}"""


def assert_fits(page, least=FINGER):
    """Nothing scrolls, and every control is on the screen and at least so many pixels each way."""
    assert not page.evaluate(_SCROLLS)
    misfits = page.evaluate(_MISFITS, least)
    assert not misfits, f"At {page.viewport_size}: {misfits}"
