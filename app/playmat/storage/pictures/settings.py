"""What the user has chosen about card pictures."""

import os
from pathlib import Path
from typing import Literal

from playmat.catalogue.folders import user_cache, user_config
from playmat.catalogue.records import Record
from playmat.catalogue.yaml_files import FORMAT_VERSION
from playmat.storage import documents


class PictureSettings(Record):
    playmat: int = FORMAT_VERSION
    show: bool = True
    folder: str = ""
    close_up: Literal["picture", "text"] = "picture"


def settings_file() -> Path:
    return user_config() / "pictures.yaml"


def downloads_folder() -> Path:
    return user_cache() / "pictures"


def load_settings() -> PictureSettings:
    return documents.load(settings_file(), PictureSettings)


def save_settings(settings: PictureSettings, before: PictureSettings) -> None:
    """Only what has changed since `before`."""
    documents.save_changes(settings_file(), before, settings)


def own_folder(settings: PictureSettings) -> Path:
    # Unlike Path's, this does not raise for a ~name that is nobody's.
    return Path(os.path.expanduser(settings.folder))  # noqa: PTH111
