"""Text as people really save it: any usual encoding, any line ending."""

import codecs
import unicodedata
from pathlib import Path

from playmat.catalogue.errors import InputError

MAX_FILE_BYTES = 2_000_000


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), limit)
    except OSError as error:
        raise InputError(f"can't be read ({error.strerror})", file=str(path)) from None
    except InputError as error:
        raise error.at(file=str(path)) from None


def decode(data: bytes, limit: int = MAX_FILE_BYTES) -> str:
    """UTF-8, UTF-16 or Windows-1252, with every line ending as a line feed."""
    if len(data) > limit:
        raise InputError(f"is larger than the limit of {limit:,} bytes")
    for encoding in _likely_encodings(data):
        try:
            text = data.decode(encoding)
        except UnicodeDecodeError:
            continue
        if "\0" not in text:
            text = text.lstrip("\ufeff").removesuffix("\x1a")
            return unicodedata.normalize("NFC", text.replace("\r\n", "\n").replace("\r", "\n"))
    raise InputError("is not a text file")


def _likely_encodings(data: bytes) -> tuple[str, ...]:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return ("utf-16",)
    # UTF-16 without a mark shows itself by the zero half of each Latin letter.
    for encoding, zeros in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if zeros.count(0) > len(zeros) * 0.8:
            return (encoding,)
    return ("utf-8", "cp1252")
