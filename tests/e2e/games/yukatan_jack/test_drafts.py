import json

from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.positions import GAME, suits_shown
from tests.support.browser import board, button
from tests.support.seats import Guest

DRAFTS = "JSON.parse(localStorage['facedown:/:drafts']).length"


def path_at(page, url):
    page.goto(url)
    expect(button(page, "Seal the path")).to_be_visible()
    return suits_shown(page)


def test_each_table_keeps_its_own_path_until_the_server_has_it(server, browsers):
    ada, ben = Guest(server, "Ada"), Guest(server, "Ben")
    urls = []
    while len(urls) < 2:
        code = ada.create(GAME)
        ben.join(code)
        socket = ada.sit(code)
        socket.close()
        if socket.prompt:
            urls.append(f"{server.url}/r/{code}")
    page = browsers.open(guest=ada)
    paths = [path_at(page, url) for url in urls]
    assert [path_at(page, url) for url in urls] == paths

    button(page, "Seal the path").click()
    expect(board(page)).to_have_attribute("data-prompt", "reveal")
    assert page.evaluate(DRAFTS) == 1


def test_a_seal_that_is_refused_keeps_the_path_through_a_reload(start_match):
    def refuse_acts(socket):
        server = socket.connect_to_server()
        error = {"type": "error", "code": "illegal", "message": "No."}

        def relay(text):
            message = json.loads(text)
            if message["type"] == "act":
                socket.send(json.dumps(error | {"id": message.get("id")}))
            else:
                server.send(text)

        socket.on_message(relay)

    match = start_match()
    page = match.open(match.crypt)
    page.route_web_socket("**/*", refuse_acts)
    path = path_at(page, page.url)
    button(page, "Seal the path").click()
    expect(board(page)).to_have_attribute("data-prompt", "arrange")
    assert path_at(page, page.url) == path
