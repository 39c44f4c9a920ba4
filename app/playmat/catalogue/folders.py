"""Where playmat's own data and the user's files are."""

import os
from pathlib import Path

import appdirs

_PACKAGE = Path(__file__).resolve().parents[1]


def bundled(*parts: str) -> Path:
    """A path under `cards` or `resources`, in an installed package or in a checkout."""
    installed = _PACKAGE / "_data"
    return (installed if installed.is_dir() else _PACKAGE.parents[1]).joinpath(*parts)


def user_config() -> Path:
    return _user_folder("config", _absolute(appdirs.user_config_dir("playmat", False), ".config"))


def user_data() -> Path:
    return _user_folder("data", _absolute(appdirs.user_data_dir("playmat", False), ".local/share"))


def user_cache() -> Path:
    return _user_folder("cache", _absolute(appdirs.user_cache_dir("playmat", False), ".cache"))


def files_in(folder: Path, *suffixes: str, deep: bool = False) -> list[Path]:
    """Without hidden files, such as the `._name` that macOS leaves on other systems' disks.

    A folder that can't be listed stands in for its files, so that reading it tells why.
    """
    found = []

    def note(error: OSError) -> None:
        if not isinstance(error, FileNotFoundError | NotADirectoryError):
            found.append(Path(error.filename))

    for place, folders, names in os.walk(folder, onerror=note):
        folders[:] = [name for name in folders if deep and name[0] != "."]
        wanted = (name for name in names if name[0] != "." and name.lower().endswith(suffixes))
        found += [Path(place, name) for name in wanted]
    # Paths compare without case on Windows, and the order must be the same everywhere.
    return sorted(found, key=lambda path: path.parts)


def _user_folder(name: str, usual: Path) -> Path:
    home = os.environ.get("PLAYMAT_HOME")
    # Unlike Path's, this does not raise for a ~name that is nobody's.
    return Path(os.path.expanduser(home), name) if home else usual  # noqa: PTH111


def _absolute(folder: str, under_home: str) -> Path:
    """appdirs takes an empty XDG variable for the working folder, against the standard."""
    return Path(folder) if Path(folder).is_absolute() else Path.home() / under_home / "playmat"
