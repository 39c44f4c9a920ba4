"""What playmat remembers of the user's choices."""

from pathlib import Path
from typing import Annotated, Literal

import msgspec

from playmat.catalogue.folders import user_config
from playmat.catalogue.records import Record
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.storage import documents

MAX_NAME = 20
TEXT_SIZES = (100, 125, 150, 175, 200)

_Name = Annotated[str, msgspec.Meta(max_length=MAX_NAME)]


class Seat(Record, omit_defaults=True):
    """One side's deck: a bundled one by name, a saved one by key, or else a pasted list."""

    bundled: str = ""
    saved: str = ""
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
    opponent: Annotated[str, msgspec.Meta(pattern="^(easy|normal|hard|human|self|dummy)$")] = "easy"
    names: tuple[_Name, _Name] = ("", "")
    games: dict[str, GameSettings] = {}
    deck_advice: bool = True
    best_of: Literal[1, 3] = 1
    warnings: bool = True
    theme: Literal["dark", "light"] = "dark"
    text_size: Annotated[int, msgspec.Meta(ge=TEXT_SIZES[0], le=TEXT_SIZES[-1])] = 100
    """In percent."""
    animation: Literal["normal", "fast", "off"] = "normal"
    language: str = ""
    """Empty for the system's."""
    welcomed: bool = False
    window: str = ""
    """Its place and size, as Qt writes them."""


def settings_file() -> Path:
    return user_config() / "settings.yaml"


def load_settings() -> Settings:
    return documents.load(settings_file(), Settings)


def save_settings(settings: Settings, before: Settings | None = None) -> None:
    """Only what has changed since `before`, which is by default the defaults."""
    documents.save_changes(settings_file(), before or Settings(), settings)
