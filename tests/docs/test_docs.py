import re
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import settings_page
from facedown.clubs.wire import ClubMessage, ClubsMessage
from facedown.protocol.client_messages import ClientMessage
from facedown.protocol.server_messages import RoomMessage, ServerMessage, StateMessage
from tests.support.seats import Duel

ROOT = Path(__file__).parents[2]
MANUAL = [ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/**/*.md"))]


def read(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def test_every_setting_is_listed():
    assert read("reference/settings.md") == settings_page.page()


def test_every_route_message_and_field_is_in_the_protocol(start_server):
    page = read("reference/protocol.md") + read("reference/clubs.md")
    for path, methods in start_server().http.get("/openapi.json").json()["paths"].items():
        for method in methods:
            assert f"`{method.upper()} {path}`" in page
    messages = [*get_args(ServerMessage), ClubMessage, ClubsMessage, *get_args(get_args(ClientMessage)[0])]
    kinds = [kind for message in messages for kind in get_args(get_type_hints(message)["type"])]
    for word in [*kinds, *get_type_hints(RoomMessage), *get_type_hints(StateMessage)]:
        assert re.search(rf"`{word}[` ]", page), word


def test_the_example_query_runs(start_server, database):
    server = start_server(database=database)
    duel = Duel(server, "yukatan-jack")
    duel.play()
    [sql] = re.findall(r"```sql\n(.*?)```", read("reference/storage.md"), re.DOTALL)
    host, guest = duel.state["view"]["scores"]
    assert set(server.query(sql)) == {("Host", 3, host), ("Guest", 3, guest)}


def anchors(page):
    """The ids that GitHub gives a page's headings."""
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_readme_lists_every_page():
    readme = (ROOT / "README.md").read_text(encoding="utf-8")
    assert [page for page in MANUAL if f"]({page.relative_to(ROOT).as_posix()})" not in readme] == []


@pytest.mark.parametrize("page", [ROOT / "README.md", *MANUAL], ids=lambda page: str(page.relative_to(ROOT)))
def test_links_and_named_files_exist(page):
    text = page.read_text(encoding="utf-8")
    for link in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"]+)', text):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link
    for name in re.findall(r"`([\w/]+/[\w.]+\.(?:py|ts|svelte))`", text):
        folders = (
            ROOT,
            ROOT / "backend/facedown",
            ROOT / "frontend/src",
            *ROOT.glob("backend/facedown/games/*"),
        )
        assert "NAME" in name or any((folder / name).exists() for folder in folders), name
