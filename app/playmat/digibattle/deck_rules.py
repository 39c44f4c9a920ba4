"""What makes a Digi-Battle deck legal (D6-D8)."""

import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from playmat.decks.deck_rules import DeckRules, Spelling
from playmat.decks.verdict import Entry, Remark, grouped, lines_of, size_of
from playmat.digibattle.cards import Card
from playmat.digibattle.deck_advice import advise
from playmat.digibattle.set_up import DECK_SIZE
from playmat.language import Phrase, say

_NUMBER = re.compile(r"[(\[#]?\b(st|bo)[-\u2010-\u2013_ ]?0*(\d{1,3})\b[)\]]?", re.IGNORECASE)


class DigiDeckRules(DeckRules[Card]):
    game = "digibattle"
    title = "Digi-Battle"
    deck_size = DECK_SIZE
    formats: ClassVar[Mapping[str, Phrase]] = {"digibattle": say("Digi-Battle")}
    headings = (
        "Digimon",
        "Rookie",
        "Rookies",
        "Champion",
        "Champions",
        "Ultimate",
        "Ultimates",
        "Mega",
        "Megas",
        "Options",
        "Power Option",
        "Power Options",
        "Digivolve",
        "Digivolve Options",
        "Force FX",
        "Power Blast",
        "Power Blasts",
    )

    def spelling(self, written: str) -> Spelling:
        """The number may stand before or after the name, as `St-01`, `ST1` or `(st 01)`."""
        number = _NUMBER.search(written)
        if number is None:
            # A card of the user's own may have any code.
            name, _, last = written.strip().rpartition(" ")
            own = self.catalogue().printing(last) if "-" in last else None
            return Spelling(name.strip(), own.code) if own else Spelling(written)
        name = f"{written[: number.start()]} {written[number.end() :]}"
        return Spelling(name.strip(" \t-–:,;"), f"{number[1].capitalize()}-{int(number[2]):02}")

    def set_of(self, code: str) -> str:
        """Both boosters are numbered `Bo`, so only the card files tell them apart."""
        printing = self.catalogue().printing(code)
        return next(s.set for s in self.catalogue().sets if printing and printing.card in s.cards)

    def advice(self, entries: Sequence[Entry[Card]]) -> list[Remark]:
        return advise([entry.printing.card for entry in entries if entry.printing])

    def problems(self, entries: Sequence[Entry[Card]], format: str) -> list[Remark]:
        known = [entry for entry in entries if entry.printing]
        problems = [
            Remark(
                say(
                    "{card} is in the deck {count} times, and no two cards may be alike.",
                    card=printing,
                    count=size_of(alike),
                ),
                lines_of(alike),
            )
            for printing, alike in grouped(known, lambda entry: entry.printing).items()
            if size_of(alike) > 1
        ]
        if not any(card.level == "rookie" for entry in entries for card in entry.candidates):
            problems.append(Remark(say("The deck has no Rookie, and needs one.")))
        return problems
