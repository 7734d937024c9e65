"""The same test is dealt the same cards on every run. Any value of DEAL gives every test other cards."""

import os
import random
from contextlib import contextmanager
from types import SimpleNamespace
from unittest.mock import patch

from facedown.engine import chance


@contextmanager
def dealt_for(name):
    """Seeds the servers of this process, and the random moves of players on sockets."""
    seed = f"{name} {os.environ.get('DEAL', '')}"
    random.seed(seed)
    with patch.object(chance, "secrets", SimpleNamespace(token_bytes=random.Random(seed).randbytes)):
        yield
