"""A dome's stored form: a palette PNG of its cells, with its provenance as JSON in a text chunk."""

import base64
import io
import json
import struct
import zlib
from dataclasses import fields

import msgspec
import numpy as np
from PIL import Image, PngImagePlugin

from skyshade_qgis.core.dome import format_1
from skyshade_qgis.core.dome.provenance import Provenance
from skyshade_qgis.core.errors import SkyShadeError
from skyshade_qgis.core.notes.points import DAMAGED_DOME, LATER_DOME

FORMAT_VERSION = 2
ROWS, COLUMNS = 180, 720
# A cell holds 0 (blocked) to OPEN, or UNSEEN. Few levels keep the PNG small and quick.
OPEN, UNSEEN = 32, 33

_KEYS = {key.name for key in fields(Provenance)}
_PALETTE = bytes([*np.repeat(np.linspace(0, 255, OPEN + 1).astype(int), 3), 213, 94, 0])
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_HEADER = struct.pack(">2I5B", COLUMNS, ROWS, 8, 3, 0, 0, 0)  # 8 bits, palette, not interlaced
_DAMAGE = (
    struct.error,
    zlib.error,
    OSError,
    SyntaxError,
    ValueError,
    LookupError,
    TypeError,
    AttributeError,
    msgspec.MsgspecError,
)


def encode(cells: np.ndarray, provenance: Provenance, crowns: np.ndarray | None = None) -> bytes:
    keys = msgspec.to_builtins(provenance, enc_hook=float)
    if crowns is not None:
        keys["crowns"] = base64.b64encode(zlib.compress(np.packbits(crowns).data)).decode()
    text = PngImagePlugin.PngInfo()
    text.add_text(
        "skyshade", json.dumps(keys.pop("other_keys") | keys | {"version": FORMAT_VERSION})
    )
    image, file = Image.fromarray(cells), io.BytesIO()
    image.putpalette(_PALETTE)
    image.save(file, "PNG", pnginfo=text, compress_level=3)
    return file.getvalue()


def decode(png: bytes) -> tuple[np.ndarray, Provenance, np.ndarray | None]:
    """Of any released format. The crowns come last, if they were stored."""
    try:
        chunks = _chunks(png)
        keys = json.loads(chunks[b"skyshade"])
        if (version := keys.pop("version")) > FORMAT_VERSION:
            raise SkyShadeError(LATER_DOME())
        if chunks[b"IHDR"] != _HEADER:
            raise ValueError("not a dome's grid")
        keys.pop("crc32", None)  # format 1's own checksum
        cells = np.asarray(Image.frombytes("L", (COLUMNS, ROWS), chunks[b"IDAT"], "zip", "L"))
        if cells.max() > UNSEEN:
            raise ValueError("not a dome's values")
        if version == 1:
            keys = format_1.migrated(keys)
        crowns = _crowns(keys.pop("crowns")) if "crowns" in keys else None
        other_keys = {key: value for key, value in keys.items() if key not in _KEYS}
        return cells, msgspec.convert(keys | {"other_keys": other_keys}, Provenance), crowns
    except _DAMAGE as error:
        raise SkyShadeError(DAMAGED_DOME()) from error


def _chunks(png: bytes) -> dict[bytes, bytes]:
    """Their data by kind, and texts by key. This checks them all, and is quicker than opening."""
    file, chunks = io.BytesIO(png.removeprefix(_SIGNATURE)), dict[bytes, bytes]()
    stream = PngImagePlugin.ChunkStream(file)
    while b"IEND" not in chunks:
        kind, _, size = stream.read()
        stream.crc(kind, data := file.read(size))
        if kind == b"tEXt":
            kind, _, data = data.partition(b"\0")
        chunks[kind] = chunks.get(kind, b"") + data
    return chunks


def _crowns(text: str) -> np.ndarray:
    bits = zlib.decompressobj().decompress(base64.b64decode(text), ROWS * COLUMNS // 8)
    return np.unpackbits(np.frombuffer(bits, np.uint8)).view(bool).reshape(ROWS, COLUMNS)
