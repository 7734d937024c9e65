from playwright.sync_api import expect

from tests.e2e.games.yukatan_jack.driver import next_run
from tests.e2e.games.yukatan_jack.positions import labels, suits_shown
from tests.support.browser import assert_accessible, board, reach


def test_a_replay_draws_the_best_route_on_the_path_of_a_finished_run(start_match, server, browsers):
    match = start_match(last="D")
    match.lay(D=[1, 3, 5], H=[8], S=[2, 4], C=[7, 9])
    path = match.path
    match.move(4)
    if not match.view["runs"]:
        match.finish_run()
    end = match.duel.state["version"]
    match.duel.resign()

    page = browsers.open(f"{server.url}/m/{match.duel.state['match']}")
    expect(board(page)).to_be_visible()
    page.get_by_role("slider").first.fill(str(end))
    reach(page, end)
    expect(
        page.get_by_text("The best route through the true path lands on 1, 3, 5, 8 and 12")
    ).to_be_visible()
    assert [n for n, label in enumerate(labels(page), 1) if "best route" in label] == [1, 3, 5, 8, 12]
    assert suits_shown(page) == path
    expect(next_run(page)).to_have_count(0)
    assert_accessible(page)
