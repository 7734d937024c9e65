"""Real mouse, touch and key events, for what Playwright has no single call for."""

import time


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def drag(page, start, end, how="mouse"):
    """A real drag, by the mouse or by a finger. A finger flicks, at the same speed on any machine."""
    if how == "mouse":
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=4)
        page.mouse.up()
        return
    screen = page.context.new_cdp_session(page)
    halfway = [(a + b) / 2 for a, b in zip(start, end, strict=True)]
    steps = (("touchStart", [start]), ("touchMove", [halfway]), ("touchMove", [end]), ("touchEnd", []))
    began = time.time()
    for index, (kind, spots) in enumerate(steps):
        points = [{"x": x, "y": y} for x, y in spots]
        event = {"type": kind, "touchPoints": points, "timestamp": began + index * 0.016}
        screen.send("Input.dispatchTouchEvent", event)


def double_tap(page, spot, gap=0.05):
    """Two taps, a few pixels apart. They carry their own times, so a busy machine can't part them."""
    screen = page.context.new_cdp_session(page)
    start = time.time()
    for index, kind in enumerate(("touchStart", "touchEnd") * 2):
        points = [{"x": spot[0] + 2 * index, "y": spot[1]}] if kind == "touchStart" else []
        event = {
            "type": kind,
            "touchPoints": points,
            "timestamp": start + index % 2 * 0.05 + index // 2 * (gap + 0.05),
        }
        screen.send("Input.dispatchTouchEvent", event)


def double_enter(page):
    keyboard = page.context.new_cdp_session(page)
    enter = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13, "text": "\r"}
    start = time.time()
    for index, kind in enumerate(("keyDown", "keyUp") * 2):
        keyboard.send("Input.dispatchKeyEvent", {"type": kind, **enter, "timestamp": start + index * 0.05})
