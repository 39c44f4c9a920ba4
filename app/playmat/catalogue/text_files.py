"""Text as people really save it: any usual encoding, any line ending."""

import codecs
import unicodedata
from contextlib import suppress
from pathlib import Path

from playmat.catalogue.errors import InputError

MAX_FILE_BYTES = 2_000_000


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        return decode(read_bytes(path, limit), limit)
    except InputError as error:
        raise error.at(file=str(path)) from None


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return _within(limit, file.read(limit + 1))
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it names no file"
        raise InputError(f"can't be read ({cause})") from None


def decode(data: bytes, limit: int = MAX_FILE_BYTES) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as a line feed."""
    return _tidied(data.decode(_encoding_of(_within(limit, data))))


def decode_damaged(data: bytes) -> str:
    """In the encoding of its first line, with U+FFFD for whatever a later line has of no text."""
    first = data[: data.find(b"\n") + 1] or data
    is_wide = b"\0" in first
    encoding = _likely_encodings(first)[0] if is_wide else _encoding_of(first)
    return _tidied(data.decode(encoding, "replace"))


def encodable(text: str) -> str:
    """With ? for each byte of a file's name, or half of a letter, that UTF-8 can't hold."""
    return text.encode(errors="replace").decode()


def _within(limit: int, data: bytes) -> bytes:
    if len(data) > limit:
        raise InputError(f"is larger than the limit of {limit:,} bytes")
    return data


def _tidied(text: str) -> str:
    text = text.lstrip("\ufeff").removesuffix("\x1a")
    return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))


def _encoding_of(data: bytes) -> str:
    for encoding in _likely_encodings(data):
        with suppress(UnicodeDecodeError):
            if "\0" not in data.decode(encoding):
                return encoding
    lines_before = data.count(b"\n", 0, max(0, data.find(b"\0")))
    raise InputError("is not a text file", lines_before + 1 if lines_before else None)


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # UTF-16 without a mark shows itself by the zero half of each Latin letter.
    for encoding, zeros in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if zeros.count(0) > len(zeros) * 0.8:
            return (encoding,)
    return ("utf-8", "cp1252")
