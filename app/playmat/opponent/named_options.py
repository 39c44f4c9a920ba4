"""The named options of a game, as they are typed and as records hold them."""

from collections.abc import Iterable

from msgspec import structs

from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.records import read_record
from playmat.decks.verdict import excerpt
from playmat.engine.table import Options
from playmat.games import GAMES
from playmat.language import tr

_TRUTH = {"true": True, "yes": True, "false": False, "no": False}
_MOST_DIGITS = 18


def check_options(game: str, options: Options) -> None:
    """One name may mean different things in two games, so each game judges its own."""
    read_record(options, GAMES[game].options)


def read_options(game: str, written: Iterable[str]) -> dict[str, bool | int | str]:
    """From words such as `payment=hand`."""
    names = [field.encode_name for field in structs.fields(GAMES[game].options)]
    options: dict[str, bool | int | str] = {}
    for word in written:
        name, _, text = (part.strip().lower().replace("-", "_") for part in word.partition("="))
        if not name or not text:
            raise InputError(tr('"{word}" is not written NAME=VALUE', word=excerpt(word)))
        if name not in names:
            cause = unknown("option", name, names)
            listed = tr("{cause}; choose from {levels}", cause=cause, levels=", ".join(names))
            raise InputError(cause if cause.endswith("?") else listed)
        value = (
            int(text) if text.isdecimal() and len(text) <= _MOST_DIGITS else _TRUTH.get(text, text)
        )
        if options.setdefault(name, value) != value:
            raise InputError(tr("{name} is given two values", name=name))
    check_options(game, options)
    return options
