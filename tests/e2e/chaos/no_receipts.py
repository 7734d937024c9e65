"""`facedown`, except that it keeps no receipts."""

import sys

COMMAND = [sys.executable, __file__]

if __name__ == "__main__":
    from facedown.cli import main
    from facedown.web.routes import room_socket

    room_socket.receipt_for = lambda seat, message: None
    main()
