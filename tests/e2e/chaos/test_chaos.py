from tests.e2e.chaos import no_receipts
from tests.e2e.chaos.run import run_seeds


def test_all_that_is_sent_over_a_bad_link_takes_effect_once_or_is_shown_as_not_sent(browsers, start_server):
    for counts, problems in run_seeds(browsers, start_server(process=True), range(2)).values():
        assert problems == []
        assert counts["matches"] == 2
        assert (
            min(counts["kills seen"], counts["link faults"], counts["sent: chat"], counts["sent: offer"]) > 0
        )


def test_without_receipts_the_same_run_finds_a_line_that_was_stored_twice(browsers, start_server):
    server = start_server(command=no_receipts.COMMAND)

    def is_stored_twice():
        return len(server.query("SELECT 1 FROM chat WHERE text = 'Line 1 of seat 0'")) > 1

    [(_, problems)] = run_seeds(browsers, server, [0], until=is_stored_twice).values()
    assert any("but stored ['Line 1 of seat 0', 'Line 1 of seat 0'" in problem for problem in problems)
