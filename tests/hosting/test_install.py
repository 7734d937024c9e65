import sys

import pytest

from install import refresh, unsupported


@pytest.fixture
def step(tmp_path):
    """A step that fails while its source says so. Calling it gives how often it has run."""
    source, runs = tmp_path / "source", tmp_path / "runs"
    code = f"open({str(runs)!r}, 'a').write('x'); exit(open({str(source)!r}).read() == 'broken')"

    def run(text, *flags):
        source.write_text(text)
        refresh("Trying", [sys.executable, "-c", code, *flags], tmp_path / "stamp", [source])
        return len(runs.read_text())

    return run


def test_a_step_runs_again_only_when_its_sources_change(step):
    assert [step("one"), step("one"), step("two"), step("two")] == [1, 1, 2, 2]


def test_a_step_runs_again_when_its_command_changes(step):
    assert [step("one"), step("one", "pseudo"), step("one", "pseudo"), step("one")] == [1, 2, 2, 3]


def test_after_a_failure_even_the_old_sources_are_installed_again(step):
    step("one")
    with pytest.raises(SystemExit, match="Trying failed"):
        step("broken")
    assert step("one") == 3


def test_a_system_without_wheels_is_named():
    assert "64-bit Raspberry" in unsupported("linux", "linux-aarch64", 32, "")
    assert "Windows on ARM" in unsupported("win32", "win-arm64", 64, "")
    assert "macOS before 13" in unsupported("darwin", "macosx-12.0-arm64", 64, "12.7.6")
    assert (
        unsupported("darwin", "macosx-11.0-arm64", 64, "13.0")
        is unsupported("win32", "win-amd64", 64, "")
        is None
    )
