"""Seeded and quick. FUZZ_EXAMPLES=3000 runs it at length."""

import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from facedown.games import GAMES
from tests.support import rigged
from tests.support.seats import Duel
from tests.support.server import PATIENCE, Server

EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", "25"))

WORDS = ["kind", "suits", "spaces", "steps", "aim", "angle", "power", "cards", "card", "from", "to", "square"]
KINDS = ["arrange", "reveal", "move", "throw", "setup", "place", "pass", "resign", "timeout"]
texts = st.text(st.characters(), max_size=8) | st.sampled_from(
    [*WORDS, *KINDS, "\ud800", "\0", "S", "AS", "a1"]
)
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | texts | st.just(10**400),
    lambda inner: st.lists(inner, max_size=12) | st.dictionaries(texts, inner, max_size=4),
    max_leaves=15,
)
actions = values | st.fixed_dictionaries(
    {"kind": st.sampled_from(KINDS)}, optional=dict.fromkeys(WORDS[1:], values)
)
messages = st.fixed_dictionaries(
    {"type": st.sampled_from(["hello", "chat", "decline", "rematch", "claim", "ping"]) | values},
    optional=dict.fromkeys(["token", "prompt", "action", "text", "offer"], values),
)
frames = (
    st.binary(max_size=20)
    | st.text(max_size=20)
    | st.sampled_from(["[" * 60_000, '{"type":"ping","n":' + "9" * 9000 + "}", '{"type":"ping","n":1e999}'])
    | (values | messages).map(json.dumps)
    | st.tuples(actions)
)


def declines_nothing(frame):
    """The one sound message here that changes nothing, and so gets no answer."""
    message = json.loads(frame)
    return message["type"] == "decline" and message["offer"] in ("draw", "rematch")


@pytest.mark.parametrize("game", GAMES)
def test_any_frame_gets_an_answer_and_a_refused_one_changes_nothing(start_server, game):
    server = start_server(command=rigged.COMMAND)
    duels, random = [Duel(server, game)], Random(1)

    @settings(
        max_examples=EXAMPLES * 6, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck)
    )
    @given(frames)
    def send(frame):
        if random.random() < 0.2 and not duels[-1].state["result"]:  # a frame may have resigned
            duels[-1].step(random)
        if duels[-1].state["result"]:
            duels[-1].close()
            duels.append(Duel(server, game))
        duel = duels[-1]
        mover, version = duel.mover, duel.state["version"]
        if isinstance(frame, tuple):
            frame = json.dumps({"type": "act", "prompt": mover.prompt["id"], "action": frame[0]})
        mover.drain()
        mover.connection.send(frame)
        mover.send("chat", text="(fence)")
        said = []
        while (message := mover.receive()).get("text") != "(fence)":
            said.append(message)
        assert said or declines_nothing(frame)
        for error in [message for message in said if message["type"] == "error"]:
            assert error["code"] in ("invalid", "illegal")
            assert error["message"]
            assert mover.state["version"] == version
        duel.settle(mover.state["version"])
        for seat in duel.seats:
            seat.drain()

    send()
    assert server.errors() == []


@pytest.mark.slow
def test_no_request_gets_a_server_error_or_an_answer_outside_the_schema(tmp_path, postgres):
    """On PostgreSQL, which rejects every value that SQLite does, and more."""
    with Server(tmp_path, database=postgres.new_database()) as server:
        duel = Duel(server, "strategery")
        duel.resign()
        known = f'[parameters]\n"path.code" = "{duel.code}"\n"path.id" = "{duel.state["match"]}"\n'
        checks = (
            "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance"
        )
        for config in ("", known):
            (tmp_path / "schemathesis.toml").write_text(config)
            command = [Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/openapi.json"]
            command += [
                "--seed=1",
                f"--max-examples={EXAMPLES}",
                f"--checks={checks}",
                "--phases=coverage,fuzzing",
                f"--request-timeout={PATIENCE}",
            ]
            command += ["--suppress-health-check=all", "-H", f"Authorization: Bearer {duel.guests[0].token}"]
            command += ["--include-path-regex", r"\{(code|id)\}"] if config else []
            run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
            assert run.returncode == 0, run.stdout[-5000:] + run.stderr
        assert server.errors() == []
