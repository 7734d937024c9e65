"""Alerts in the browser. It can reach no real push service, so its PushManager is stood in for."""

import json
import time

import pytest
from playwright.sync_api import expect

from tests.e2e.support.steps import SeatedMatch, dialog, invite, play_turn
from tests.support.browser import PHONE, PLAIN_HOST, assert_accessible, board, button, launch
from tests.support.push import PushService
from tests.support.seats import Guest
from tests.support.server import Server, eventually

SUBSCRIBING = """PushManager.prototype.subscribe = async () => {
    const subscription = %s;
    if (!subscription) throw new DOMException("", "AbortError");
    return { toJSON: () => subscription };
};"""

# Chromium can lose a notification if getNotifications() is called while it is being shown. So tests wait.
WATCH_SHOWING = """() => {
    const { prototype } = ServiceWorkerRegistration;
    const show = prototype.showNotification;
    globalThis.pushed = new Promise((resolve) => addEventListener("push", () => resolve(true)));
    globalThis.shown = new Promise((resolve, reject) => {
        setTimeout(reject, 60_000, new Error("The worker showed nothing."));
        prototype.showNotification = function (...given) {
            prototype.showNotification = show;
            const showing = show.apply(this, given);
            resolve(showing);
            return showing;
        };
    });
}"""

SHOWN = """async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data }) => [title, body, data]);
}"""


@pytest.fixture(scope="module")
def chromium(playwright):
    with launch(playwright) as whole_browser:
        yield whole_browser


@pytest.fixture(scope="module")
def service():
    with PushService() as running:
        yield running


@pytest.fixture(scope="module")
def server(service, tmp_path_factory):
    with Server(tmp_path_factory.mktemp("push"), push_origins=service.origin, root_path="/games") as running:
        yield running


def open_page(browsers, guest, inbox, path="", notified_before=False, **options):
    """Without an inbox, it is a browser that has no push service."""
    page = browsers.open(guest=guest, permissions=["notifications", "clipboard-write"], **options)
    page.context.add_init_script(SUBSCRIBING % json.dumps(inbox and inbox.subscription))
    if notified_before:  # as the first release stored it
        page.add_init_script("localStorage['facedown:/games/:notify'] ??= 'true'")
    page.goto(f"{guest.server.url}/{path}")
    return page


def is_subscribed(server, inbox):
    sql = "SELECT 1 FROM push_subscriptions WHERE endpoint = :endpoint"
    return bool(server.query(sql, endpoint=inbox.subscription["endpoint"]))


def deliver(page, server, payload):
    """Hands the service worker a push, as the browser would."""
    eventually(
        lambda: page.evaluate("navigator.serviceWorker.ready.then((it) => it.active.state)") == "activated"
    )
    session, found = page.context.new_cdp_session(page), []
    session.on("ServiceWorker.workerRegistrationUpdated", lambda event: found.extend(event["registrations"]))
    session.send("ServiceWorker.enable")
    # A browser that an earlier test used still lists the registration that was deleted.
    live = eventually(lambda: page.evaluate("1") and [each for each in found if not each["isDeleted"]])[-1]
    origin = server.url.removesuffix("/games")
    message = {"origin": origin, "registrationId": live["registrationId"], "data": json.dumps(payload)}
    worker = eventually(lambda: page.evaluate("1") and page.context.service_workers)[-1]
    worker.evaluate(WATCH_SHOWING)

    def arrives():
        """The hook doesn't say whether the worker got the push, so the worker is asked."""
        session.send("ServiceWorker.deliverPushMessage", message)
        return worker.evaluate("Promise.race([pushed, new Promise((end) => setTimeout(end, 10_000))])")

    eventually(arrives)
    worker.evaluate("globalThis.shown")


def click_alert(page):
    """Returns the addresses for which a window was opened. Only a real tap may do that, or focus one."""
    return page.context.service_workers[-1].evaluate(
        """async () => {
            const [notification] = await registration.getNotifications();
            const opened = [];
            clients.openWindow = async (url) => opened.push(url);
            WindowClient.prototype.focus = async () => {};
            const event = new NotificationEvent("notificationclick", { notification });
            await new Promise((done) => dispatchEvent(Object.assign(event, { waitUntil: done })));
            return opened;
        }"""
    )


def shows(page, expected):
    eventually(lambda: page.evaluate(SHOWN) == expected)


def test_an_inviter_who_closed_the_page_is_alerted_and_starts_with_a_full_clock(browsers, server, service):
    ada, ben, inbox = Guest(server, "Ada"), Guest(server, "Ben"), service.inbox()
    code = ada.create("strategery", clock={"seconds": 600})
    url = f"{server.url}/r/{code}"
    page = open_page(browsers, ada, inbox, f"r/{code}")
    expect(page.get_by_label("Notify me")).not_to_be_checked()
    button(page, "Copy").click()
    expect(page.get_by_label("Notify me")).to_be_checked()
    eventually(lambda: is_subscribed(server, inbox))
    # Not the app, but a page from which the test can ask what is on show.
    page.goto(f"{server.url}/licences.txt")
    eventually(lambda: not ada.get(f"/api/rooms/{code}")["seats"][0]["online"])

    ben.join(code)
    waiting = ben.sit(code)
    [payload] = inbox.wait()
    deliver(page, server, payload)
    shows(page, [["Ben has joined your table", "Strategery with Ben", url]])
    server.advance(2)
    assert ben.sit(code).state["clocks"] == [600, 600]

    came = time.monotonic()
    page.goto(url)
    expect(board(page)).to_have_attribute("data-prompt", "setup")
    waiting.until(lambda me: me.room["begun"])
    assert ben.sit(code).state["clocks"][0] >= 600 - (time.monotonic() - came)
    shows(page, [])


def test_an_alert_replaces_the_last_and_is_cleared_when_outdated(browsers, server, service):
    seated, inbox = SeatedMatch(server), service.inbox()
    page = open_page(browsers, seated.ada, inbox, notified_before=True)
    eventually(lambda: is_subscribed(server, inbox))
    url, gone = f"{server.url}/r/{seated.code}", f"{server.url}/r/gone"
    alert = {"path": f"r/{seated.code}", "game": "Strategery", "opponent": "<b>Ben"}
    deliver(page, server, {**alert, "kind": "turn"})
    shows(page, [["Your turn", "Strategery with <b>Ben", url]])
    deliver(page, server, {**alert, "kind": "clock", "seconds": 120})
    clock = ["You have about 2 minutes left", "Strategery with <b>Ben", url]
    shows(page, [clock])
    deliver(page, server, {"kind": "of a later release", "path": "r/gone"})
    eventually(lambda: ["There is news on Facedown", "", gone] in page.evaluate(SHOWN))
    page.reload()
    shows(page, [clock])


@pytest.mark.parametrize(
    ("locale", "words"),
    [
        ("en-GB", ["Ben is waiting for you", "Strategery with Ben"]),
        ("de-DE", ["Ben wartet auf dich", "Strategery mit Ben"]),
    ],
)
def test_a_call_comes_in_the_devices_language_and_its_click_shows_its_table(
    browsers, server, service, locale, words
):
    called, inbox = SeatedMatch(server), service.inbox()
    called.socket.close()
    eventually(lambda: not called.ben.get(f"/api/rooms/{called.code}")["seats"][1]["online"])
    other = called.ada.create("strategery", pace="slow")
    # The tab is loaded at the called table, and then goes to another without a new document.
    page = open_page(browsers, called.ada, inbox, f"r/{called.code}", notified_before=True, locale=locale)
    eventually(
        lambda: is_subscribed(server, inbox) and called.ben.get(f"/api/rooms/{called.code}")["seen"][0]
    )
    page.locator('header a[href="./"]').click()
    page.locator(f'a[href="r/{other}"]').click()
    expect(page).to_have_url(f"{server.url}/r/{other}")

    waiting = called.ben.sit(called.code)
    server.advance(4)
    deliver(page, server, inbox.wait()[0])
    shows(page, [[*words, called.url]])
    assert click_alert(page) == []
    expect(page).to_have_url(called.url)
    waiting.until(lambda me: me.room["begun"])

    # The tab now has a live match: its own alert needs no other tab, and another table's leaves it alone.
    expect(board(page)).to_be_visible()
    expect(page.locator("[data-strip][role=status]")).to_have_count(0)
    for code, opened in ((called.code, []), (other, [f"{server.url}/r/{other}"])):
        deliver(page, server, {"kind": "turn", "path": f"r/{code}"})
        assert (click_alert(page), page.url) == (opened, called.url)


def test_the_worker_subscribes_again_when_the_browser_replaces_its_subscription(browsers, server, service):
    old, new = service.inbox(), service.inbox()
    page = open_page(browsers, Guest(server), old, notified_before=True)
    eventually(lambda: is_subscribed(server, old))
    worker = eventually(lambda: page.evaluate("1") and page.context.service_workers)[-1]
    worker.evaluate(f"() => {{ {SUBSCRIBING % json.dumps(new.subscription)} }}")
    worker.evaluate(
        """() => new Promise((done) =>
            dispatchEvent(Object.assign(new Event("pushsubscriptionchange"), { waitUntil: done })))"""
    )
    assert is_subscribed(server, new)


def test_both_players_of_a_slow_match_are_offered_alerts(browsers, server, service):
    ada, ben, inboxes = Guest(server, "Ada"), Guest(server, "Ben"), (service.inbox(), service.inbox())
    code = ada.create("strategery", pace="slow")
    button(open_page(browsers, ben, inboxes[1], f"r/{code}"), "Play").click()
    eventually(lambda: is_subscribed(server, inboxes[1]))
    page = open_page(browsers, ada, inboxes[0], f"r/{code}")
    button(page, "Notify me").click()
    eventually(lambda: is_subscribed(server, inboxes[0]))
    expect(button(page, "Notify me")).to_be_hidden()


def test_the_switches_reach_the_server_and_a_move_clears_the_alert(browsers, server, service):
    seated, inbox = SeatedMatch(server), service.inbox()
    page = open_page(browsers, seated.ada, inbox, f"r/{seated.code}", notified_before=True)
    eventually(lambda: is_subscribed(server, inbox))
    expect(board(page)).to_have_attribute("data-prompt", "setup")
    deliver(page, server, {"kind": "turn", "path": f"r/{seated.code}"})
    eventually(lambda: page.evaluate(SHOWN))
    play_turn(page)
    shows(page, [])

    button(page, "Menu").click()
    dialog(page).get_by_label("Notifications from this table").uncheck()
    eventually(lambda: seated.ada.get(f"/api/rooms/{seated.code}/alerts") == {"on": False})
    dialog(page).get_by_label("Notify me").uncheck()
    eventually(lambda: not is_subscribed(server, inbox))
    page.reload()
    button(page, "Menu").click()
    expect(dialog(page).get_by_label("Notify me")).not_to_be_checked()
    expect(dialog(page).get_by_label("Notifications from this table")).to_have_count(0)
    dialog(page).get_by_label("Notify me").check()
    expect(dialog(page).get_by_label("Notifications from this table")).not_to_be_checked()
    assert_accessible(page)


def test_without_a_push_service_an_open_page_notifies_and_says_so(browsers, server):
    ada = Guest(server, "Ada")
    code = ada.create("strategery")
    page = open_page(browsers, ada, None, f"r/{code}")
    page.get_by_label("Notify me").check()
    expect(page.get_by_text("only while your table is open")).to_be_visible()
    page.evaluate("document.hasFocus = () => false")  # Playwright keeps every page in focus
    page.evaluate(WATCH_SHOWING)
    Guest(server, "Ben").join(code)
    page.evaluate("globalThis.shown")
    shows(page, [["Your turn", "Strategery with Ben", f"{server.url}/r/{code}"]])


def test_where_push_cannot_work_the_page_says_what_would_help(browsers, server):
    plain = browsers.open(f"http://{PLAIN_HOST}:{server.port}/games/")
    invite(plain)
    expect(plain.get_by_text("can turn on HTTPS")).to_be_visible()

    iphone = browsers.open(device=PHONE, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 18_0 like Mac OS X)")
    iphone.add_init_script(
        "delete window.Notification; Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 })"
    )
    iphone.goto(f"{server.url}/")
    invite(iphone)
    expect(iphone.get_by_text("Add to Home Screen")).to_be_visible()
