"""Bytes to text, however an editor saved them."""

from __future__ import annotations

import codecs

from cfngate.document.model import DocumentError, position_at

# UTF-32's little-endian mark begins with UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)


def decode(data: bytes | str) -> str:
    """The text, without a byte order mark and with plain line feeds."""
    text = data if isinstance(data, str) else _decode_bytes(bytes(data))
    text = text.lstrip("\ufeff").rstrip("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def _decode_bytes(data: bytes) -> str:
    encoding = _encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        readable = data[: error.start].decode(encoding, "replace").lstrip("\ufeff")
        raise DocumentError(
            f"byte 0x{data[error.start]:02X} is not valid {encoding.upper()}; "
            "save the file as UTF-8",
            *position_at(readable, len(readable)),
        ) from None


def _encoding(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero half of its first, ASCII, characters.
    if data[1:4:2] == b"\0\0" and data[0]:
        return "utf-16-le"
    if data[0:4:2] == b"\0\0" and data[1]:
        return "utf-16-be"
    return "utf-8"
