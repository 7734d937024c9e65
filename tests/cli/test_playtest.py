import json
import re
from base64 import b64decode
from dataclasses import replace

import pytest

from facedown.engine.record import read_record, verify
from facedown.games import GAMES
from facedown.offline.playtest import Playtest
from facedown.offline.pool import Pool
from tests.support.server import facedown

JACK = GAMES["yukatan-jack"]


def report_on(game, monkeypatch, **matches_of_level):
    """With `easy` for each level, and no review, since only the results matter here."""
    monkeypatch.setattr(Playtest, "_matches_of", lambda _, level: matches_of_level.get(level, 1))
    quick = replace(game, bots=dict.fromkeys(game.bots, game.bots["easy"]), standing=lambda *_: 0.5)
    monkeypatch.setitem(GAMES, game.key, quick)
    with Pool(1) as pool:
        return Playtest(game.key, game.options_type(), "easy", 400, 0).run(pool, lambda: None).report


def test_the_report_finds_a_planted_advantage_and_none_in_a_fair_game(monkeypatch):
    def with_a_head_start(state):
        if result := JACK.result(state):
            first = state.runs[0].jack
            return {
                **result,
                "winner": first if state.totals[first] >= state.totals[1 - first] else 1 - first,
            }
        return None

    fair = report_on(JACK, monkeypatch, hard=400)
    planted = report_on(replace(JACK, result=with_a_head_start), monkeypatch)
    low, high = fair["first_mover"]["interval"]
    assert low < 0.5 < high and planted["first_mover"]["interval"][0] > 0.5
    assert (fair["draws"]["interval"][0] > 0.1, planted["draws"]["share"]) == (True, 0)
    assert fair["levels"]["hard"]["share"] == pytest.approx(0.5, abs=0.1)  # the same bot as `medium`
    assert (fair["stronger_deal"], fair["open_until"]["mean"]) == (None, 1)


def test_two_sets_of_options_side_by_side_as_a_table_a_page_and_json(tmp_path):
    arguments = ["playtest", "yukatan-jack", "--compare=tiebreak=true", "--matches=6"]
    table = facedown(*arguments, "--html", tmp_path / "report.html", "--workers=1").stdout
    assert re.search(r"tiebreak=false \S+ +boulder=false reveals=each_move tiebreak=true \S+ +Matches", table)
    report = json.loads(facedown(*arguments, "--json", "--workers=2").stdout)
    assert (report["options"]["tiebreak"], report["compared"]["options"]["tiebreak"]) == (False, True)
    for each in (report, report["compared"]):
        low, high = each["length"]["interval"]
        assert f"{each['length']['mean']:.0f} ({low:.0f} to {high:.0f})" in table

    page = (tmp_path / "report.html").read_text()
    records = [read_record(b64decode(data)) for data in re.findall(r'base64,([^"]*)', page)]
    assert (page.count("<svg"), len(records)) == (3, 6)
    assert [verify(JACK, record) for record in records] == [[]] * 6
    assert len(records[0]["steps"]) < report["length"]["mean"] < len(records[1]["steps"])


def test_the_stronger_hand_is_the_one_that_is_worth_more(monkeypatch):
    game = GAMES["strategery"]

    def won_by_the_deal(state):
        worths = game.playtesting.deal_strength(state)
        return {"winner": int(worths[1] > worths[0]), "reason": "eliminated"}

    playtesting = replace(game.playtesting, first_mover=lambda events: 0)
    report = report_on(replace(game, result=won_by_the_deal, playtesting=playtesting), monkeypatch)
    assert report["stronger_deal"]["share"] == 1
    assert 0.35 < report["first_mover"]["share"] < 0.65
