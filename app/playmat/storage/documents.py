"""Reading and writing the small YAML files that playmat keeps, each as one typed record."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import msgspec

from playmat.catalogue.errors import InputError
from playmat.catalogue.locks import locked
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.replacing import replace_file
from playmat.catalogue.text_files import decode, read_text
from playmat.catalogue.yaml_files import read_document, write_document

RecordT = TypeVar("RecordT", bound=Record)


def load(path: Path, record: type[RecordT]) -> RecordT:
    """The defaults where there is no file; InputError where there is one that can't be read."""
    try:
        return _read(read_text(path), record) if os.path.lexists(path) else record()
    except InputError as error:
        raise error.at(file=str(path)) from None


def update(path: Path, record: type[RecordT], change: Callable[[RecordT], RecordT]) -> RecordT:
    """Change the file as it is now, so that neither a broken one nor another's change is lost."""
    with writing(path), locked(path):
        changed = change(load(path, record))
        data = write_document(msgspec.to_builtins(changed), an_entry_a_line=True).encode()
        try:
            _read(decode(data), record)
        except InputError as error:
            raise InputError(f"can't be written ({error.cause})", file=str(path)) from None
        replace_file(path, data)
    return changed


def save_changes(path: Path, before: RecordT, after: RecordT) -> None:
    """Write what differs between the two, and leave the rest as another copy may have set it."""
    update(
        path,
        type(after),
        lambda stored: _merged(before, after, stored) if os.path.lexists(path) else after,
    )


def write_file(path: Path, data: bytes) -> None:
    with writing(path):
        replace_file(path, data)


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Turns a full disk or a read-only folder into an InputError."""
    try:
        yield
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it names no file"
        raise InputError(f"can't be written ({cause})", file=str(path)) from None


def _read(text: str, record: type[RecordT]) -> RecordT:
    return read_record(read_document(text), record)


def _merged(before: Any, after: Any, stored: Any) -> Any:
    if before is None or stored is None:
        return after
    if before == after:
        return stored
    if isinstance(after, Record):
        fields = map(msgspec.structs.astuple, (before, after, stored))
        return type(after)(*map(_merged, *fields))
    if isinstance(after, tuple):
        return tuple(map(_merged, before, after, stored))
    if isinstance(after, dict):
        return stored | {
            key: _merged(before.get(key), after[key], stored.get(key)) for key in after
        }
    return after
