"""The user's own card files, which add cards and sets to the bundled ones."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any, Generic

from msgspec import Struct, structs

from playmat.catalogue.cache import cached
from playmat.catalogue.card_files import (
    CardSet,
    card_faults,
    code_of,
    load_card_sets,
    read_card_document,
    read_card_set,
)
from playmat.catalogue.errors import InputError, unknown
from playmat.catalogue.folders import bundled, files_in, user_data
from playmat.catalogue.index import Catalogue, fold
from playmat.catalogue.schema import CardSchema
from playmat.catalogue.text_files import read_text
from playmat.catalogue.yaml_files import line_of
from playmat.engine.cards import CardT


class _OwnFile(Struct, Generic[CardT]):
    """What came of reading one file: a set, or the causes and lines of its faults."""

    path: str
    card_set: CardSet[CardT] | None = None
    lines: list[int | None] = []
    faults: list[tuple[str, int | None]] = []


def own_card_files() -> list[Path]:
    """The YAML files in `cards/` under the user's data folder, and in its folders."""
    return files_in(user_data() / "cards", ".yaml", ".yml", deep=True)


def load_catalogue(
    game: str,
    card_type: type[CardT],
    other_names: Callable[[CardT], Iterable[str]],
    schema: Callable[[], CardSchema[CardT]],
) -> Catalogue[CardT]:
    """The bundled cards of a game, and those of the user's that are sound."""
    sets = load_card_sets(bundled("cards", game), card_type)
    problems: list[InputError] = []
    if paths := own_card_files():
        files_type: Any = list[_OwnFile[card_type]]  # type: ignore[valid-type]
        additions = Additions(sets)
        for file in cached(
            f"own-{game}-cards",
            _sources(paths, card_type),
            files_type,
            lambda: [_read(path, game, schema()) for path in paths],
        ):
            problems += [InputError(cause, line, file.path) for cause, line in file.faults]
            if file.card_set:
                clashes = additions.add(file.card_set, file.lines)
                problems += [clash.at(file=file.path) for clash in clashes]
    return Catalogue(sets, other_names, problems)


def game_of(document: Any) -> str:
    """The game that a card file names."""
    games = [folder.name for folder in bundled("cards").iterdir() if folder.is_dir()]
    if "game" not in document:
        raise InputError('the key "game" is missing', line_of(document))
    if (game := fold(str(document["game"]))) not in games:
        raise InputError(unknown("game", str(document["game"]), games), line_of(document, "game"))
    return game


def printing_lines(document: Any) -> list[int | None]:
    return [line_of(node, "printings") for node in document["cards"]]


class Additions(Generic[CardT]):
    """Adds the user's sets to a list of sets, one by one."""

    def __init__(self, sets: list[CardSet[CardT]]) -> None:
        self._sets = sets
        self._places: dict[str, tuple[list[CardT], int]] = {}
        self._set_codes: set[str] = set()
        for card_set in sets:
            self._note_set(card_set)

    def add(self, own: CardSet[CardT], lines: list[int | None]) -> list[InputError]:
        """Tells which of its cards had to be left out.

        A card that has a known printing is that known card. It adds its other printings, and brings
        its own numbers and text only where the known card is unsupported.
        """
        new, clashes = [], []
        for card, line in zip(own.cards, lines, strict=True):
            shared = [code for code in card.printings if code.upper() in self._places]
            if not shared:
                new.append(card)
                continue
            cards, index = self._places[shared[0].upper()]
            try:
                cards[index] = _merged(cards[index], card, shared)
                self._note_card(cards, index)
            except InputError as clash:
                clashes.append(clash.at(line))
        # A known set stays as it is, for whatever takes it whole, such as a draft.
        code = f"{own.set}+" if own.set.upper() in self._set_codes else own.set
        other_codes = tuple(each for each in own.other_codes if each.upper() not in self._set_codes)
        self._sets.append(structs.replace(own, set=code, other_codes=other_codes, cards=new))
        self._note_set(self._sets[-1])
        return clashes

    def _note_set(self, card_set: CardSet[CardT]) -> None:
        self._set_codes.update(map(str.upper, (card_set.set, *card_set.other_codes)))
        for index in range(len(card_set.cards)):
            self._note_card(card_set.cards, index)

    def _note_card(self, cards: list[CardT], index: int) -> None:
        for code in cards[index].printings:
            self._places[code.upper()] = (cards, index)


def _merged(known: CardT, own: CardT, shared: list[str]) -> CardT:
    if fold(known.name) != fold(own.name):
        raise InputError(f"{shared[0]} is {known.name} already; give {own.name} another printing")
    for code in shared:
        if code.upper() not in map(str.upper, known.printings):
            raise InputError(f"{shared[0]} and {code} are different cards")
    added = tuple(code for code in own.printings if code not in shared)
    takes_over = known.unsupported and not own.unsupported
    if not (added or takes_over):
        raise InputError(f"{known.name} {shared[0]} is known already, and stays as it is")
    kept: Any = own if takes_over else known
    merged: CardT = structs.replace(kept, name=known.name, printings=known.printings + added)
    return merged


def _sources(paths: list[Path], card_type: type[CardT]) -> Iterator[bytes]:
    """With the game's code, whose vocabulary decides whether a card is sound."""
    yield from map(Path.read_bytes, files_in(code_of(card_type).parent, ".py", deep=True))
    for path in paths:
        try:
            text = read_text(path)
        except InputError as error:
            text = error.cause
        yield f"{path}\0{text}\0".encode(errors="backslashreplace")


def _read(path: Path, game: str, schema: CardSchema[CardT]) -> _OwnFile[CardT]:
    try:
        document = read_card_document(path)
        if game_of(document) != game:
            return _OwnFile(str(path))
        card_set = read_card_set(document, schema.card_type)
        faults = list(card_faults(schema, card_set.cards, document["cards"]))
    except InputError as error:
        faults = [error]
    if faults:
        return _OwnFile(str(path), faults=[(fault.cause, fault.line) for fault in faults])
    return _OwnFile(str(path), card_set, printing_lines(document))
