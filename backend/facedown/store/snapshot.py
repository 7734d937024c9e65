"""What is kept of a match after each step, so that it can be shown again without running any rules.

The format is four lines of JSON in one Zstandard frame. They repeat each other, so they shrink well.
"""

from typing import NamedTuple

import zstandard

# Only the writer packs. Packing lets go of the GIL, which the event loop would have to win back each time.
_compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)


class Snapshot(NamedTuple):
    state: bytes
    view_0: bytes
    view_1: bytes
    open_view: bytes

    def pack(self) -> bytes:
        return _compressor.compress(b"\n".join(self))

    @classmethod
    def unpack(cls, packed: bytes) -> "Snapshot":
        return cls(*zstandard.decompress(packed).split(b"\n"))
