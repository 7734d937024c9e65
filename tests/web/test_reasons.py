"""An error's reason and values, from which the page makes a sentence."""

import ast
import json
import re
from pathlib import Path

from tests.support.seats import Duel

ROOT = Path(__file__).parents[2]


def reasons_raised():
    for path in (ROOT / "backend").rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            match node:
                case ast.Call(ast.Name("Refusal"), [_, _, reason], values):
                    yield ast.literal_eval(reason), frozenset(value.arg for value in values)
                case ast.Call(ast.Name("Refusal"), _, keywords):
                    assert not keywords, f"{path}:{node.lineno}: give the reason as the third argument"


def test_the_page_has_a_sentence_for_each_reason_with_its_values_and_no_others():
    catalogue = json.loads((ROOT / "frontend/src/api/messages/en.json").read_text(encoding="utf-8"))
    sentences = catalogue["reasons"] | catalogue["clubReasons"]
    said = {(reason, frozenset(re.findall(r"{(\w+)[,}]", text))) for reason, text in sentences.items()}
    assert set(reasons_raised()) == said


def test_a_route_gives_the_reason_and_its_values(server):
    assert server.http.post("/api/players", json={"name": "x" * 33}).json() == {
        "code": "invalid",
        "message": "A name must have 1 to 32 characters; this has 33.",
        "reason": "text_length",
        "values": {"most": 32, "length": 33},
    }


def test_a_programs_fault_has_no_reason(server):
    error = server.http.post("/api/players", json={"name": 7}).json()
    assert (error["code"], error["reason"], error["values"]) == ("invalid", None, {})


def test_a_socket_gives_the_reason_and_its_values(server):
    seat = Duel(server, "strategery").seats[0]
    seat.send("chat", text="x" * 501)
    error = seat.expect("error")
    assert (error["reason"], error["values"]) == ("text_length", {"most": 500, "length": 501})
