import json
import re

import pytest

from facedown.engine.record import NotARecord, read_record
from tests.engine.records import check, record_of

KEY = "yukatan-jack"
RECORD = record_of(KEY)


def saved(value):
    return json.dumps(value).encode()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("indent", [None, 2, "\t"])
def test_a_record_reads_the_same_however_it_was_saved(encoding, newline, indent):
    text = json.dumps(RECORD, indent=indent, sort_keys=True) + "\n"
    assert read_record(text.replace("\n", newline).encode(encoding)) == RECORD


def test_a_browser_may_write_whole_numbers_without_a_point():
    text = json.dumps([record_of(KEY, number) for number in range(12)])
    rewritten = json.loads(re.sub(r"\.0(?=[,}])", "", text))
    assert json.dumps(rewritten) != text
    assert [check(record) for record in rewritten] == [[]] * 12


def test_the_whole_answer_about_a_match_is_read_for_its_record():
    answer = {"id": "x", "game": KEY, "commitment": RECORD["commitment"], "record": RECORD}
    assert read_record(saved(answer)) == RECORD
    with pytest.raises(NotARecord, match="disagree on the commitment"):
        read_record(saved({**answer, "commitment": "00"}))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not JSON"),
        (b"<html>\n</html>", "not JSON"),
        (saved(RECORD)[:-20], "not JSON"),
        (b"\x89PNG\r\n\x1a\n", "can't be read"),
        (b"[" * 200_000, "can't be read"),
        (b"9" * 9000, "can't be read"),
        *((data, "not a JSON object with a format") for data in (b"null", b"[]", b"{}", b'{"record": 3}')),
        (b'{"record": null}', "still in play"),
        (saved({**RECORD, "format": 2}), "format is 2"),
        (saved({**RECORD, "format": "a\nb\x1b"}), "format is"),
        (saved({**RECORD, "seed": "ab"}), "seed"),
        (saved({**RECORD, "seed": "zz" * 32}), "seed"),
        (saved({**RECORD, "steps": None}), "steps"),
        (saved({**RECORD, "steps": [RECORD["steps"][0], {"seat": 0}]}), "step 2 action"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_any_other_file_gets_one_line_that_says_why(data, cause):
    with pytest.raises(NotARecord, match=cause) as raised:
        read_record(data)
    assert str(raised.value).isprintable()


def test_a_file_of_faulty_steps_is_given_up_at_the_first():
    with pytest.raises(NotARecord, match="step 1 seat") as raised:
        read_record(saved({**RECORD, "steps": [{}] * 1000}))
    assert raised.value.__context__.error_count() == 3  # the first step's three fields
