import asyncio
import sys
import webbrowser
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from typing import Annotated

import typer

from facedown.cli.output import fail
from facedown.engine.record import read_record
from facedown.engine.types import Mismatch
from facedown.settings import Settings


def replay(
    file: Annotated[Path, typer.Argument(help="A record, as the arena saves it or the page downloads it.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="By default, any free one.")] = 0,
) -> None:
    """Show a saved match on the replay page, with its review, until Ctrl-C. It uses no database of yours."""
    from facedown import logs, server
    from facedown.offline.importing import import_record, names_in
    from facedown.store.startup import open_database

    def show(origin: str) -> None:
        print(f"The replay is at {origin}/m/{match}\nCtrl-C closes it.", flush=True)
        if sys.stdout.isatty():
            Thread(target=webbrowser.open, args=[f"{origin}/m/{match}"], daemon=True).start()

    try:
        record = read_record(data := file.read_bytes())
        with TemporaryDirectory() as folder:
            database = str(Path(folder, "replay.db"))
            logs.configure("warning", "text")
            match = asyncio.run(import_record(open_database(database), record, names_in(data)))
            # Unlike Settings(), this reads no FACEDOWN_ variable, which could make the replay public.
            settings = Settings.model_construct(database=database, port=port, backups=0, log_level="warning")
            server.serve(settings, greet=show)
    except OSError as error:
        fail(f"{file} can't be read: {error.strerror}.")
    except (Mismatch, server.CannotStart) as error:
        fail(error)
