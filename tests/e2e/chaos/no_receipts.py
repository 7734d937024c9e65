"""`facedown`, except that it keeps no receipts."""

import sys

COMMAND = [sys.executable, __file__]

if __name__ == "__main__":
    from facedown.cli import main
    from facedown.rooms import message_handlers

    message_handlers.receipt_for = lambda seat, message: None
    main()
