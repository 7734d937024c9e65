import os
import subprocess
import sys

import pytest

import install
from install import ROOT, python_for_venv, refresh, unsupported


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


def test_starting_installs_nothing_over_what_the_tests_installed(tmp_path, monkeypatch):
    installed = []
    monkeypatch.setattr(install, "VENV", tmp_path)
    monkeypatch.setattr(install, "make_venv", lambda: None)
    monkeypatch.setattr(install, "run", lambda command, *_, **__: installed.append(command[-1]))
    for extra in ("dev", "page", "dev", "page"):
        install.python_packages(extra)
    assert installed == [".[dev]"]


def test_a_system_without_wheels_is_named():
    assert "64-bit Raspberry" in unsupported("linux", "linux-aarch64", 32, "")
    assert "Windows on ARM" in unsupported("win32", "win-arm64", 64, "")
    assert "macOS before 13" in unsupported("darwin", "macosx-12.0-arm64", 64, "12.7.6")
    assert (
        unsupported("darwin", "macosx-11.0-arm64", 64, "13.0")
        is unsupported("win32", "win-amd64", 64, "")
        is None
    )


PLATFORMS = ["x86_64-apple-darwin", "aarch64-apple-darwin", "x86_64-pc-windows-msvc"]
PLATFORMS += [f"{machine}-manylinux_2_{glibc}" for machine in ("x86_64", "aarch64") for glibc in (28, 39)]


@pytest.mark.slow
def test_every_package_has_a_wheel_wherever_the_readme_says_that_it_installs():
    def fault(python, platform):
        command = [sys.executable, "-m", "uv", "pip", "compile", "pyproject.toml", "--extra=page", "--quiet"]
        command += [
            "--constraint=constraints.txt",
            f"--python-version={python}",
            f"--python-platform={platform}",
        ]
        command += [
            "--only-binary=:all:",
            "--no-binary=http-ece",
            f"--python={sys.executable}",
        ]  # pure Python
        environment = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "13.0"}
        run = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
        return run.returncode and run.stderr

    places = [(f"3.{minor}", platform) for minor in range(11, 16) for platform in PLATFORMS]
    claimed = [
        (python, platform) for python, platform in places if (python, platform[-4:]) != ("3.15", "2_28")
    ]
    assert {place: found for place in claimed if (found := fault(*place))} == {}


def test_where_the_newest_python_has_no_wheels_an_older_one_is_used(tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tmp_path))
    fine = [((3, 14), "2.36"), ((3, 15), "2.39"), ((3, 15), "")]
    assert {python_for_venv(*each) for each in fine} == {sys.executable}
    with pytest.raises(SystemExit, match=r"3\.11 to 3\.14"):
        python_for_venv((3, 15), "2.36")
    (tmp_path / "python3.11").symlink_to(sys.executable)
    assert python_for_venv((3, 15), "2.36") == "python3.11"
