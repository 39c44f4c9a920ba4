"""A position that agrees with a log at one of its attacks. What it hides is drawn at random."""

import re
from random import Random
from typing import Any

from playmat.pokemon.cards import Card
from playmat.pokemon.catalogue import catalogue
from playmat.pokemon.energy_types import pays
from tools.proof.cast import basic_energy
from tools.proof.log_board import LogBoard, Seen
from tools.proof.parts import parts_of
from tools.proof.reference import printed_cards, printed_parts

_CHANGES_DAMAGE = re.compile(r"(more|less) damage|revent all damage|base damage|Weakness (of|is)")
_ASKS_THE_PAST = re.compile(r"this turn|during your last turn|damaged by an attack during|took")
_BLANK = "Tangela TWM 1"


class NotEnough(Exception):
    """Why an attack can't be replayed."""


class LogPosition:
    """The attacker's side is p1. `first` are this turn's Trainers, to be played again."""

    def __init__(self, board: LogBoard, attack: re.Match[str], random: Random) -> None:
        self._board, self._random = board, random
        player, name, self.attack, opponent, self.target, _ = attack.groups()
        self._attacker = board.sides[player].active
        known = [card for card in _modern(name) if self.attack in (a.name for a in card.attacks)]
        if not known:
            raise NotEnough("the attack is not in the catalogue")
        self._card = random.choice(known)
        if self._card.unsupported:
            raise NotEnough("the attacker is unsupported")
        self._defender = board.find(opponent, self.target)
        if not (self._attacker and self._attacker.name == name and self._defender):
            raise NotEnough("the board was lost track of")
        if _ASKS_THE_PAST.search(_printed(self._card, self.attack)):
            raise NotEnough("it depends on earlier moves")
        self.first = self._lasting_trainers()
        self.written: dict[str, Any] = {"p1": self._side(player), "p2": self._side(opponent)}
        self._make_sure_of_the_cost()
        self.written["p1"]["hand"] += [card.printings[0] for card in self.first]
        if board.stadium and (stadium := self._bystander(board.stadium)):
            self.written["stadium"] = stadium.printings[0]

    def _make_sure_of_the_cost(self) -> None:
        """The attack was paid for, though its Energy may have been put on a namesake here."""
        cost = next(each.cost for each in self._card.attacks if each.name == self.attack)
        attached = self.written["p1"]["active"]["attached"]
        units = [unit for code in attached for unit in catalogue().find(code).card.script.units]
        if not pays(units, cost):
            # How much there was is then unknown, so it varies.
            letters = cost * self._random.randint(1, 2)
            attached += [basic_energy(letter).printings[0] for letter in letters]

    def _lasting_trainers(self) -> list[Card]:
        trainers = []
        for turn, name, part in self._board.used:
            ago = self._board.turn - turn
            for card in _modern(name)[-1:] if part == "text" else _modern(name):
                text = _printed(card, part)
                lasts = ("this turn", "opponent's next turn", "your next turn")[min(ago, 2)]
                if ago <= 2 and lasts in text and _CHANGES_DAMAGE.search(text):
                    if ago or not any(each.lasts for each in parts_of(card)) or card.hp:
                        raise NotEnough("it depends on earlier moves")
                    trainers.append(card)
        return trainers

    def _side(self, player: str) -> dict[str, Any]:
        side, random = self._board.sides[player], self._random
        if not side.active or side.prizes < 1:
            raise NotEnough("the board was lost track of")
        lost = [_modern(name) for turn, name in side.lost if turn == self._board.turn - 1]
        piles = [name for each in side.pokemon for name in (each.name, *each.attached)]
        piles += [name for _, name, _ in self._board.used] + [name for _, name in side.lost]
        known = [cards[-1].printings[0] for cards in map(_modern, piles) if cards] or [_BLANK]
        return {
            "active": self._spot(side.active),
            "bench": [self._spot(each) for each in side.pokemon if each is not side.active],
            "prizes": side.prizes,
            "knocked_out": [cards[-1].printings[0] if cards else _BLANK for cards in lost],
            "hand": random.choices(known, k=random.randint(0, 10)),
            "deck": random.choices(known, k=random.choice((1, 30))),
            "discard": random.choices(known, k=random.choice((0, 10, 60))),
        }

    def _spot(self, seen: Seen) -> dict[str, Any]:
        fights = seen in (self._attacker, self._defender)
        card = self._card if seen is self._attacker else self._bystander(seen.name, fights=fights)
        if not card or card.kind != "pokemon":
            if fights:
                raise NotEnough("a card that matters is unknown or unsupported")
            card = catalogue().find(_BLANK).card
        held = [self._bystander(name, fights=fights) for name in seen.attached]
        # A Tool that left unseen has made room for the next.
        tools = [each for each in held if each and each.kind == "tool"][-1:]
        energy = [each for each in held if each and "energy" in each.traits]
        return {
            "card": card.printings[0],
            "attached": [each.printings[0] for each in energy + tools],
            "damage": min(seen.damage, card.hp - 10),
            "conditions": [each.lower() for each in seen.conditions & {"Poisoned", "Burned"}],
        }

    def _bystander(self, name: str, *, fights: bool = False) -> Card | None:
        """An unsupported card will do as a blank, unless its text may change damage."""
        cards = _modern(name)
        card = self._random.choice(cards) if cards else None
        if card is None:
            matters = fights
        else:
            texts = [_printed(card, part) for part in ("text", *(a.name for a in card.abilities))]
            matters = card.unsupported and (
                any(map(_CHANGES_DAMAGE.search, texts)) or (fights and "energy" in card.traits)
            )
        if matters:
            raise NotEnough("a card that matters is unknown or unsupported")
        return card


def _modern(name: str) -> list[Card]:
    cards = catalogue().named(name)
    return [card for card in cards if card.kind == "basic_energy" or "classic" not in card.formats]


def _printed(card: Card, part: str) -> str:
    record = printed_cards().get(card.printings[0])
    return dict(printed_parts(record)).get(part, "") if record else ""
