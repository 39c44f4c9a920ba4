"""The cards that the user has chosen for printings that playmat lacks."""

from pathlib import Path

from playmat.catalogue.folders import user_data
from playmat.catalogue.records import Record
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.storage import documents


class _StandIns(Record):
    playmat: int = FORMAT_VERSION
    cards: dict[str, str] = {}
    """From an unknown `Name SET number` to the code of a known printing."""


def stand_ins_file() -> Path:
    return user_data() / "stand-ins.yaml"


def stand_ins() -> dict[str, str]:
    return documents.load(stand_ins_file(), _StandIns).cards


def remember_stand_in(unknown: str, code: str) -> None:
    documents.update(
        stand_ins_file(), _StandIns, lambda old: _StandIns(cards={**old.cards, unknown: code})
    )
