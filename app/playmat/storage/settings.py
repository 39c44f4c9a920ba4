"""What the start screen remembers."""

import os
from pathlib import Path
from typing import Annotated

import msgspec

from playmat.catalogue.errors import InputError
from playmat.catalogue.folders import replace_file, user_config
from playmat.catalogue.records import Record, read_record
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import (
    FORMAT_VERSION,
    check_version,
    read_documents,
    write_document,
)

MAX_NAME = 20

_Name = Annotated[str, msgspec.Meta(max_length=MAX_NAME)]


class Seat(Record, omit_defaults=True):
    """One side's deck: a bundled one by name, or else the list of the user's own."""

    bundled: str = ""
    name: str = ""
    text: str = ""
    """The user's own list, kept also while a bundled deck is chosen and while it needs mending."""
    file: str = ""
    """Where that list came from; it is read afresh for as long as the file is there."""


class GameSettings(Record):
    seats: tuple[Seat, Seat]
    choices: dict[str, str] = {}
    """The answers to the game's own questions, such as who starts."""


class Settings(Record):
    playmat: int = FORMAT_VERSION
    game: str = "pokemon"
    opponent: Annotated[str, msgspec.Meta(pattern="^(easy|human|self|dummy)$")] = "easy"
    names: tuple[_Name, _Name] = ("", "")
    games: dict[str, GameSettings] = {}


def settings_file() -> Path:
    return user_config() / "settings.yaml"


def load_settings() -> Settings:
    """The defaults where there is no file; InputError where there is one that can't be read."""
    path = settings_file()
    try:
        documents = read_documents(read_text(path)) if os.path.lexists(path) else []
        return read_record(check_version(documents[0]), Settings) if documents else Settings()
    except InputError as error:
        raise error.at(file=str(path)) from None


def save_settings(settings: Settings) -> None:
    path = settings_file()
    try:
        replace_file(
            path, write_document(msgspec.json.decode(msgspec.json.encode(settings))).encode()
        )
    except OSError as error:
        raise InputError(f"can't be written ({error.strerror})", file=str(path)) from None
