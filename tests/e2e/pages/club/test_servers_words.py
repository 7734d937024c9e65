"""What the server has in English is said by the page."""

from playwright.sync_api import expect

from tests.support.browser import button
from tests.support.clubs import Club


def test_a_refusal_that_only_a_club_has_says_why(browsers, server):
    club = Club(server)
    page = browsers.open(f"{server.url}/c/{club.code}", guest=club.organiser)
    button(page, "Leave the club").click()
    button(page.get_by_role("dialog"), "Leave the club").click()
    expect(page.get_by_text("A club needs an organiser.")).to_be_visible()


def test_default_names_and_the_downloads_headings_are_in_the_readers_language(browsers, server):
    club = Club(server, ["Ada", "Guest", "Cy"])
    club.guests[2].post("/api/me/erase")
    club.organiser.post(f"{club.tournament()}/rounds")
    page = browsers.open()
    page.context.add_cookies([{"name": "facedown-language", "value": "en-XA", "url": server.url}])
    page.goto(f"{server.url}/c/{club.code}")
    names = page.locator("tbody .who")
    expect(names).to_have_count(3)
    assert {"Ada", "Guest", "Anonymous"} & set(names.all_inner_texts()) == {"Ada"}

    with page.expect_download() as download:
        page.locator("a[download]").click()
    headings = download.value.path().read_text(encoding="utf-8-sig").splitlines()[0].split(",")
    assert len(headings) == 6 and not any(heading.isascii() for heading in headings)
