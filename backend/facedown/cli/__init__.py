"""The `facedown` command."""

import sys
from importlib.metadata import version
from typing import Annotated

import typer

from facedown.cli import admin, arena, backup, playtest, replay, serve, verify
from facedown.cli.options import with_bare_switches_on

# Typer's own tracebacks would print variables, and so secrets.
app = typer.Typer(
    no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None
)
_FOR_HOSTS = serve.serve, backup.backup, backup.restore, backup.copy
for command in (*_FOR_HOSTS, verify.verify, replay.replay, arena.arena, playtest.playtest):
    app.command()(command)
app.add_typer(admin.app, name="admin")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"facedown {version('facedown')}")
        raise typer.Exit


@app.callback()
def _facedown(
    _: Annotated[bool, typer.Option("--version", callback=_show_version, help="Show the version.")] = False,
) -> None:
    """A self-hosted web table for two-player card games with secrets."""


def main() -> None:
    app(with_bare_switches_on(sys.argv[1:]), prog_name="facedown")
