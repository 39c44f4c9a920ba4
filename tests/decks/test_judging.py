"""A made-up second game, which the reader must take as it takes Pokémon."""

import re
from dataclasses import dataclass
from typing import ClassVar

from playmat.catalogue.card_files import CardSet
from playmat.catalogue.index import Catalogue
from playmat.decks.deck_rules import DeckRules, Spelling
from playmat.decks.judging import judge
from playmat.games import GAMES
from playmat.language import say


@dataclass(frozen=True)
class Critter:
    name: str
    printings: tuple[str, ...]
    unsupported: bool = False


class CritterRules(DeckRules[Critter]):
    game = "critters"
    title = "Critters"
    deck_size = 3
    formats: ClassVar = {"all": say("All")}

    def spelling(self, written):
        return Spelling(*re.fullmatch(r"(.*?) ?(\w\w-\d+|)", written).groups())

    def problems(self, entries, format):
        return []


CRITTERS = [Critter("Mole", ("St-01",)), Critter("Newt", ("St-02", "Bo-07"), unsupported=True)]
CATALOGUE = Catalogue([CardSet(1, "critters", "St", "Starter", CRITTERS)], lambda card: ())
BOTH_GAMES = [GAMES["pokemon"].deck_rules, CritterRules(lambda: CATALOGUE)]


def test_the_game_is_told_from_the_cards():
    verdict = judge("2 Mole St-01\n1 mole", "deck", BOTH_GAMES)
    assert (verdict.game, verdict.format, verdict.obstacles) == ("critters", "all", ())
    assert verdict.playable
    assert judge("2 Judge\n1 Dreepy TWM 128\n1 Mole", "deck", BOTH_GAMES).game == "pokemon"


def test_a_list_with_no_counts_has_one_of_each():
    verdict = judge("Mole St-01\nNewt St-02\nNewt Bo-07", "deck", BOTH_GAMES)
    assert [printing.code for printing in verdict.printings()] == ["St-01", "St-02", "Bo-07"]
    assert (verdict.legal, verdict.notes) == (True, ())


def test_an_unsupported_card_leaves_a_deck_legal_but_not_playable():
    verdict = judge("1 Newt St-02\n1 Mole\n1 Newt Bo-07", "deck", BOTH_GAMES)
    assert (verdict.legal, verdict.playable, verdict.unsupported) == (True, False, ["Newt"])
    assert [str(each) for each in verdict.obstacles] == ["Lines 1, 3: Newt is not supported yet."]
