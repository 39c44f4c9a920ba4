"""Writing a whole file or leaving the old one, whatever happens meanwhile."""

import errno
import os
from contextlib import suppress
from pathlib import Path

from playmat.catalogue.locks import patiently


def replace_file(path: Path, data: bytes) -> None:
    """A link stays a link. OSError for a read-only file, and for a device, a pipe or a folder."""
    path = Path(os.path.realpath(path))
    if path.exists() and not path.is_file():
        raise OSError(errno.EINVAL, "it is not an ordinary file")
    if path.exists():
        # Only Windows would refuse by itself to rename over a read-only file.
        path.open("ab").close()
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not named after the file, whose name may be as long as a name can be.
    draft = path.with_name(f".playmat-{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        patiently(lambda: draft.replace(path))
    finally:
        with suppress(OSError):
            draft.unlink()
    _sync_folder(path.parent)


def _sync_folder(folder: Path) -> None:
    """So that the new name outlasts a power cut. Windows can't open a folder."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
