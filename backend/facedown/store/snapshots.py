"""A stored snapshot is four lines of JSON in one Zstandard frame. They repeat each other, so shrink well."""

import zstandard

from facedown.domain.models import Snapshot

# Only the writer packs. Packing releases the GIL, which the event loop would have to wait for each time.
_compressor = zstandard.ZstdCompressor(level=1, write_checksum=True)


def pack(snapshot: Snapshot) -> bytes:
    return _compressor.compress(b"\n".join(snapshot))


def unpack(packed: bytes) -> Snapshot:
    return Snapshot(*zstandard.decompress(packed).split(b"\n"))
