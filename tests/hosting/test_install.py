import sys

import pytest

from install import refresh


@pytest.fixture
def step(tmp_path):
    """A step that fails while its source says so. Calling it gives how often it has run."""
    source, runs = tmp_path / "source", tmp_path / "runs"
    code = f"open({str(runs)!r}, 'a').write('x'); exit(open({str(source)!r}).read() == 'broken')"

    def run(text):
        source.write_text(text)
        refresh("Trying", [sys.executable, "-c", code], tmp_path / "stamp", [source])
        return len(runs.read_text())

    return run


def test_a_step_runs_again_only_when_its_sources_change(step):
    assert [step("one"), step("one"), step("two"), step("two")] == [1, 1, 2, 2]


def test_after_a_failure_even_the_old_sources_are_installed_again(step):
    step("one")
    with pytest.raises(SystemExit, match="Trying failed"):
        step("broken")
    assert step("one") == 3
