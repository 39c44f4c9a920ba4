"""The lessons finished and the puzzles solved."""

from pathlib import Path

from playmat.catalogue.folders import user_data
from playmat.catalogue.records import Record
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.storage import documents


class _Progress(Record):
    playmat: int = FORMAT_VERSION
    done: list[str] = []


def progress_file() -> Path:
    return user_data() / "progress.yaml"


def finished() -> list[str]:
    return documents.load(progress_file(), _Progress).done


def note_finished(key: str) -> None:
    if key not in finished():
        documents.update(progress_file(), _Progress, lambda old: _Progress(done=[*old.done, key]))
