"""`facedown`, except that every match has the same seed."""

import sys

SEED = bytes(range(32))
COMMAND = [sys.executable, __file__]

if __name__ == "__main__":
    from facedown.cli import main
    from facedown.domain import referee

    referee.new_seed = lambda: SEED
    main()
