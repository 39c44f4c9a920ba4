"""Sorting a list's lines into cards with their counts, headings, and everything else."""

import contextlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from playmat.catalogue.errors import InputError
from playmat.catalogue.index import fold
from playmat.decks.deck_rules import DeckRules
from playmat.decks.spreadsheets import plain_lines
from playmat.decks.verdict import Remark, excerpt
from playmat.language import say, tr

MAX_LIST_BYTES = 100_000
MAX_LINES = 1_000
MAX_LINE_LENGTH = 1_000
MAX_COUNT = 99
MAX_TITLE = 80

_TOTALS = (
    "Total", "Total Cards", "Cards", "Deck", "Deck List", "Karten insgesamt", "Total de cartas",
    "Cartas totales", "Total de cartes", "Totale carte",
)  # fmt: skip
_NO_CARD = re.compile(r"#|//|```|\*{3}.*\*{3}$|[\W_]*$|(\D*\s)?<?https?://\S+$")
_DECORATION = re.compile(r"^(?:[>*•·–-]\s+|[*•·])+|\s(?:#(?!\d)|//).*")
_CELL_BREAKS = re.compile(r'[\s;|"]+|(?<!\d),|,(?!\d{3}\b)')
_COUNT_FIRST = re.compile(
    r"(?:[x×]\s?)?(?P<count>\d[\d,]*)(?:\.0+)?(?:\s?[x×]\s|[x×](?-i:(?=[A-Z]))|×|\s?[:–-]\s|\s)"
    r"\s*(?P<card>.+)",
    re.IGNORECASE,
)
_COUNT_LAST = re.compile(r"(?P<card>.+?)\s\(?(?:[x×]\s?(\d+)|(\d+)[x×])\)?", re.IGNORECASE)
_NUMBER_LAST = re.compile(r"(?P<card>.*?[^\s:–-])[\s:–-]++\(?(?P<count>\d+)\)?")
_YEAR = re.compile(r"(19|20)\d\d")


class CardLine(NamedTuple):
    line: int
    copies: int
    written: str


@dataclass
class ListLines:
    cards: list[CardLine] = field(default_factory=list)
    notes: list[Remark] = field(default_factory=list)
    strays: list[tuple[int, str]] = field(default_factory=list)
    """Lines among the cards that are none: comments, or cards typed beyond recognition."""
    translated: bool = False
    title: str = ""
    about: str = ""
    format: str | None = None


def check_length(text: str) -> None:
    lines = text.rstrip("\n").split("\n")
    if len(lines) > MAX_LINES:
        raise InputError(tr("is longer than the limit of {limit} lines", limit=f"{MAX_LINES:,}"))
    for number, line in enumerate(lines, 1):
        if len(line) > MAX_LINE_LENGTH:
            limit = f"{MAX_LINE_LENGTH:,}"
            raise InputError(tr("is over the limit of {limit} characters", limit=limit), number)


def checked_count(digits: str, line: int | None) -> int:
    digits = digits.replace(",", "").lstrip("0") or "0"
    if len(digits) > len(str(MAX_COUNT)) or int(digits) > MAX_COUNT:
        cause = tr(
            "the count {count} is over the limit of {limit}",
            count=excerpt(digits, 20),
            limit=MAX_COUNT,
        )
        raise InputError(cause, line)
    return int(digits)


def read_lines(text: str, rules: DeckRules[Any], games: Sequence[DeckRules[Any]]) -> ListLines:
    """The numbers in headings are ignored: they count lines or cards, and are often wrong."""
    found = ListLines()
    translated = {fold(heading) for heading in rules.translated_headings}
    sections = translated | {fold(heading) for heading in rules.headings}
    headings = sections | {fold(heading) for heading in _TOTALS}
    section_lines: list[int] = []
    lines: list[tuple[int, str]] = []
    for number, line in _tidy_lines(text):
        heading = fold(re.sub(r"\d", "", line))
        if heading in headings and not line[0].isdigit():
            found.translated |= heading in translated
            if heading in sections:
                section_lines.append(number)
        elif heading in headings:
            found.notes.append(skipped(number, line))
        else:
            lines.append((number, line))
    counted = {number: _counted(number, line, rules) for number, line in lines}
    first_card = next((number for number, card in counted.items() if card), 0)
    title_end = min([first_card, *section_lines])
    for number, line in lines:
        card = counted[number]
        if card and card.copies:
            found.cards.append(card)
        elif card:
            found.notes.append(Remark(say("A count of 0 adds no card."), (number,)))
        elif _is_card(line, rules, needs_code=number < title_end) or any(
            _is_card(line, game, needs_code=True) for game in games
        ):
            found.cards.append(CardLine(number, 1, line))
            if first_card:
                cause = say('"{text}" has no count, and was read as 1 card.', text=excerpt(line))
                found.notes.append(Remark(cause, (number,)))
        elif number < title_end:
            found.notes.append(skipped(number, line))
            found.title = found.title or line[:MAX_TITLE]
        else:
            found.strays.append((number, line))
    return found


def skipped(number: int, line: str) -> Remark:
    cause = say('"{text}" was read as a title or a comment, not as a card.', text=excerpt(line))
    return Remark(cause, (number,))


def _tidy_lines(text: str) -> Iterator[tuple[int, str]]:
    """The lines that may hold a card, with their numbers, and with single spaces between cells."""
    for number, raw in plain_lines(text):
        line = unicodedata.normalize("NFKC", _repaired(raw).replace("´", "'"))
        line = "".join(letter for letter in line if unicodedata.category(letter) != "Cf")
        line = " ".join(_CELL_BREAKS.sub(" ", line).split())
        line = line if _NO_CARD.match(line) else _DECORATION.sub("", line).strip()
        if not _NO_CARD.match(line):
            yield number, line


def _repaired(line: str) -> str:
    """Undo UTF-8 that was read in an older encoding and saved again, as in PokÃ©mon."""
    for encoding in ("cp1252", "latin-1", "mac-roman" if "√" in line else "ascii"):
        with contextlib.suppress(UnicodeError):
            return line.encode(encoding).decode()
    return line


def _counted(number: int, line: str, rules: DeckRules[Any]) -> CardLine | None:
    if found := _COUNT_FIRST.fullmatch(line):
        if _YEAR.fullmatch(found["count"]) and not _is_card(found["card"], rules):
            return None
        return CardLine(number, checked_count(found["count"], number), found["card"])
    if found := _COUNT_LAST.fullmatch(line):
        return CardLine(number, checked_count(found[2] or found[3], number), found["card"])
    # In `Name 4` the number is a count, unless it is the card's own or the year of a title.
    found = _NUMBER_LAST.fullmatch(line)
    if not found:
        return None
    name, code = rules.spelling(found["card"])
    whole_code = rules.spelling(line).code
    if whole_code != code and rules.catalogue().printing(whole_code):
        return None
    is_whole = rules.catalogue().printing(code) or (not code and rules.named(name))
    if is_whole and not _YEAR.fullmatch(found["count"]):
        return CardLine(number, checked_count(found["count"], number), found["card"])
    return None


def _is_card(text: str, rules: DeckRules[Any], needs_code: bool = False) -> bool:
    """Above the cards a name alone is no card: lists are titled after their main card."""
    name, code = rules.spelling(text)
    catalogue = rules.catalogue()
    if catalogue.printing(code):
        return not name or bool(rules.named(name))
    return not needs_code and bool(rules.named(name))
