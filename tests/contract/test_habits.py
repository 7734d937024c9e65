"""A dossier, from a real server's database: it must not change with what a viewer was not shown."""

import json
from dataclasses import replace
from random import Random

import pytest
from sqlalchemy import select

from facedown.domain.models import Snapshot
from facedown.engine.habits import Played
from facedown.engine.types import SEATS
from facedown.reviews import dossiers
from facedown.reviews.dossiers import dossier_of
from facedown.store import snapshots
from facedown.store.drivers import begin_writing
from facedown.store.schema import steps
from facedown.store.startup import open_database
from tests.contract.harness import CASES, DEFAULT_CASES, dump, matches
from tests.contract.secrecy import Leak
from tests.support.seats import Duel
from tests.support.server import Server


@pytest.mark.parametrize("case", CASES, ids=str)
def test_habits_can_be_read_from_no_match_and_from_one_cut_short_anywhere(case):
    habits, [match] = case.game.habits, matches(case, 1)
    events = [event for version in match.versions for event in version.events]
    dump(habits.habits_type, habits.read([]))
    for seat in SEATS:
        for length in (*range(12), len(events)):
            dump(habits.habits_type, habits.read([Played(seat, events[:length])]))


@pytest.fixture(scope="module")
def stored(tmp_path_factory):
    """For each game, a match that was played out, and a rematch given up with the first secret laid."""
    with Server(tmp_path_factory.mktemp("dossiers")) as server:
        duels = {}
        for case in DEFAULT_CASES:
            if case.game.key not in duels:
                duel = duels[case.game.key] = Duel(server, case.game.key)
                duel.play(random=Random(0))
                first = duel.state["match"]
                for seat in duel.seats:
                    seat.send("rematch")
                for seat in duel.seats:
                    seat.until(lambda me, first=first: me.state["match"] != first)
                duel.step()
                duel.resign()
                duel.ids = [guest.get("/api/me")["id"] for guest in duel.guests]
                duel.close()
    engine = open_database(server.database)
    yield engine, duels
    engine.dispose()


def check_dossier_secrecy(case, game, engine, duel):
    """Stores the last match again with all that a seat may not know shuffled, and compares the dossiers."""
    random, changed = Random(0), 0
    for viewer in SEATS:
        ask = (duel.ids[viewer], game, duel.ids[1 - viewer])
        with engine.connect() as connection:
            begin_writing(connection)  # and never commit
            true = dossier_of(connection, *ask)
            assert true["matches"] == 2
            rows = connection.execute(select(steps).filter_by(match_id=duel.state["match"])).all()
            for row in rows * 5:
                snapshot = snapshots.unpack(row.snapshot)
                state = game.state_type.validate_json(snapshot.state)
                twin = case.probe.reshuffle(state, viewer, random)
                changed += twin != state
                views = [*(game.view(twin, seat) for seat in SEATS), game.open_view(twin)]
                shuffled = Snapshot(dump(game.state_type, twin), *(dump(game.view_type, v) for v in views))
                action = row.action if row.seat == viewer else None
                step = steps.update().filter_by(match_id=row.match_id, version=row.version)
                connection.execute(step.values(snapshot=snapshots.pack(shuffled), action=action))
                if dossier_of(connection, *ask) != true:
                    raise Leak(f"A secret is in the dossier of seat {viewer}.")
    return changed


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
def test_no_dossier_depends_on_a_secret(case, stored):
    engine, duels = stored
    assert check_dossier_secrecy(case, case.game, engine, duels[case.game.key]) > 0


@pytest.mark.parametrize("case", DEFAULT_CASES, ids=str)
@pytest.mark.parametrize("column", ["action", "snapshot"])
def test_a_leak_planted_in_a_dossier_is_caught(case, column, stored, monkeypatch):
    engine, duels = stored
    duel, honest = duels[case.game.key], dossiers.latest_matches

    def with_secrets(connection, *whose):
        *earlier, (seat, events) = honest(connection, *whose)
        secrets = connection.scalars(select(steps.c[column]).filter_by(match_id=duel.state["match"]))
        return [*earlier, Played(seat, [*events, {"kind": "secrets", "secrets": repr(list(secrets))}])]

    monkeypatch.setattr(dossiers, "latest_matches", with_secrets)
    game = replace(case.game, habits=replace(case.game.habits, read=json.dumps))
    with pytest.raises(Leak, match="in the dossier"):
        check_dossier_secrecy(case, game, engine, duel)
