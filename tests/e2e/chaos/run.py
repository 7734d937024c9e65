"""Plays several seeds at once on one server, so that each kill of it hits them all."""

import time
from collections import Counter
from random import Random

from tests.e2e.chaos.audit import audit
from tests.e2e.chaos.table import Table


def run_seeds(browsers, server, seeds, patience=120, until=lambda: False):
    """Returns each seed's counts and problems.

    It stops early after `patience` seconds with no move, or once `until` gives true.
    """
    tables = [Table(browsers, server, seed) for seed in seeds]
    try:
        kills = _play(tables, server, Random(seeds[0]), patience, until)
        return {table.seed: (_count(server, table, kills), audit(server, table)) for table in tables}
    finally:
        for table in tables:
            table.close()


def _play(tables, server, random, patience, until):
    """Returns how many kills each seed saw."""
    players = [player for table in tables for player in table.players]
    kill_at = [random.randint(*span) * len(tables) for span in ((3, 8), (10, 18))]
    kills, sent, deadline = Counter(), -1, None
    while not all(table.is_finished for table in tables):
        if sent < (sent := sum(item["kind"] == "move" for player in players for item in player.sent)):
            deadline = time.monotonic() + patience
        if time.monotonic() > deadline or until():
            break
        if kill_at and sent >= kill_at[0] and all(table.code for table in tables):
            kill_at.pop(0)
            kills.update(table.seed for table in tables if not table.is_finished)
            server.kill()
            server.launch()
        for table in tables:
            table.tend()
        # The pages' calls are answered only while Playwright waits.
        players[0].page.wait_for_timeout(300)
    server.wait_until_up()
    return kills


def _count(server, table, kills):
    [(matches,)] = server.query(
        "SELECT count(ended_at) FROM matches WHERE room_code = :code", code=table.code
    )
    counts = Counter({"matches": matches, "kills seen": kills[table.seed]})
    for player in table.players:
        counts.update(player.counts)
        counts.update({"sent": len(player.sent), "shown as not sent": len(player.not_sent)})
        counts.update(f"sent: {item['kind']}" for item in player.sent)
    return counts
