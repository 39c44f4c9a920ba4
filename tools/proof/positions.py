"""Random positions around one part of a card, written as a position file would have them."""

from random import Random
from typing import Any, Literal, get_args

from playmat.pokemon.cards import Card
from playmat.pokemon.queries import BENCH_SIZE
from playmat.pokemon.state import SpecialCondition
from tools.proof.cast import Cast, basic_energy
from tools.proof.parts import Part

Shape = Literal["bare", "crowded", "patchy", "rich"]
"""Bare has no Bench, deck, hand or discard pile; patchy lacks some; crowded has full Benches."""

_CHANCE_OF_EMPTY = {"bare": 1.0, "crowded": 0.0, "patchy": 0.4, "rich": 0.03}
_LETTERS = "GRWLPFDM"


class Positions:
    """The part's card is p1's, and p1 is to move."""

    def __init__(self, part: Part, random: Random) -> None:
        self._part, self._random, self._cast = part, random, Cast(part)
        self._asked: list[Card] = []
        self._bias = 0.0
        self._conditions = [
            each
            for each in get_args(SpecialCondition)
            if each != "burned" or not self._cast.classic
        ]

    def make(self, shape: Shape) -> dict[str, Any]:
        random = self._random
        self._asked = [random.choice(group) for group in self._cast.asked]
        self._bias = random.choice((0.3, 0.6, 0.95))
        position: dict[str, Any] = {
            "turn": random.choice((1, 2, 3, 5, 6, 7, 8, 9)) if shape == "rich" else 5,
            "seed": random.randrange(1_000_000),
            "p1": self._side(shape),
            "p2": self._side(shape),
        }
        if self._cast.classic:
            position["format"] = "classic"
        if shape != "bare" and random.random() < 0.4 and (stadium := self._card("stadium")):
            position["stadium"] = {"card": _code(stadium), "owner": random.choice(("p1", "p2"))}
        if self._cast.attackers and random.random() < 0.3:
            position["p2"]["active"] = self._spot(random.choice(self._cast.attackers))
        self._place(position)
        if position["turn"] > 2 and shape != "bare":
            position["history"] = self._history(position["turn"])
        return position

    def _place(self, position: dict[str, Any]) -> None:
        """Put the part's card in play or in the hand, wherever such a card may be."""
        part, random, side = self._part, self._random, position["p1"]
        card, text = part.card, part.text
        is_played = part.is_played or not (
            part.is_attack or random.random() < (0.9 if text.is_announced else 0.6)
        )
        if is_played:
            halves = [each for each in self._cast.namesakes if each is not card]
            copies = [card] * random.choice((1, 1, 2)) + halves
            side["hand"] += map(_code, copies)
            if earlier := self._cast.earlier(card):
                self._put(side, self._spot(earlier[-1]), active=random.random() < 0.5)
        elif card.hp:
            spot = self._spot(card, text.cost if part.is_attack else None)
            self._put(side, spot, active=part.is_attack or random.random() < 0.6)
            side["deck"] += map(_code, self._cast.later(card) if side["deck"] else ())
        elif card.kind == "stadium":
            position["stadium"] = _code(card)
        else:
            holder = self._spot(self._pokemon(), text.cost if part.is_attack else None, tool=False)
            holder["attached"].append(_code(card))
            self._put(side, holder, active=part.is_attack or random.random() < 0.7)
        for player in ("p1", "p2"):
            if position[player]["bench"] and random.random() < (0.15 if player == "p1" else 0.4):
                conditions = [random.choice(self._conditions)]
                position[player]["active"]["conditions"] = conditions

    def _history(self, turn: int) -> list[dict[str, Any]]:
        """Some of what a text may ask about this turn and the last."""
        random, own = self._random, {"by": "p1", "on": "p1.active"}
        name = random.choice(self._cast.words or [""])
        deeds = [
            {"what": "attacked", "turn": turn - 2, "name": name, **own},
            {"what": "damaged", "turn": turn - 1, "amount": 30, **own},
            {"what": "gave_prizes", "turn": turn - 1, "amount": 1, **own},
            {"what": "moved_up", **own},
            {"what": "healed", **own},
        ]
        supporters = [card for card in self._asked if card.kind == "supporter"]
        deeds += [{"what": "played", "by": "p1", "card": _code(card)} for card in supporters[:1]]
        return [deed for deed in deeds if random.random() < 0.4]

    def _put(self, side: dict[str, Any], spot: dict[str, Any], *, active: bool) -> None:
        if active or not side["bench"]:
            side["active"] = spot
        else:
            side["bench"][-1] = spot

    def _side(self, shape: Shape) -> dict[str, Any]:
        random = self._random

        def size(usual: int) -> int:
            if random.random() < _CHANCE_OF_EMPTY[shape]:
                return 0
            return self._near_a_number() if random.random() < 0.3 else random.randint(1, usual)

        benched = BENCH_SIZE if shape == "crowded" else min(size(BENCH_SIZE), BENCH_SIZE)
        # Each Pokémon that the part asks about is there once before any is there twice.
        asked = [card for card in self._asked if card.kind == "pokemon"]
        pokemon = random.sample(asked, len(asked)) if random.random() < self._bias else []
        pokemon = pokemon[: benched + 1] + [
            self._pokemon() for _ in range(benched + 1 - len(pokemon))
        ]
        random.shuffle(pokemon)
        later = [card for each in pokemon for card in self._cast.later(each)]

        def pile(count: int) -> list[str]:
            return [_code(self._any_card(later)) for _ in range(count)]

        deck = size(10)
        return {
            "active": self._spot(pokemon[0]),
            "bench": [self._spot(each) for each in pokemon[1:]],
            "hand": pile(size(6)),
            "deck": pile(deck + random.choice((0, 4, 4)) if deck else 0),
            "discard": pile(size(6)),
            "prizes": random.randint(1, 6),
            "knocked_out": [_code(self._pokemon())] if random.random() < 0.4 else [],
        }

    def _spot(self, card: Card, cost: str | None = None, *, tool: bool = True) -> dict[str, Any]:
        """A Pokémon that can pay this cost, or most likely that of one of its attacks."""
        random, letters = self._random, self._cast.letters or _LETTERS
        if cost is None:
            cost = (
                random.choice(card.attacks).cost if card.attacks and random.random() < 0.7 else ""
            )
        attached = [basic_energy(random.choice(letters) if each == "C" else each) for each in cost]
        if random.random() < 0.3:
            count = min(self._near_a_number(), 8)
            attached += [basic_energy(random.choice(letters))] * count
        for kind in ("special_energy", "tool") if tool else ("special_energy",):
            if random.random() < 0.15 and (held := self._card(kind)):
                attached.append(held)
        damage = random.choice((0, 0, 10, 20, card.hp - 10, random.randrange(0, card.hp, 10)))
        return {
            "card": _code(card),
            "under": [_code(each) for each in self._cast.earlier(card)],
            "attached": [_code(each) for each in attached],
            "damage": min(damage, card.hp - 10),
            "new": random.random() < 0.15,
        }

    def _near_a_number(self) -> int:
        numbers = [each for each in self._cast.numbers if each <= 15] or [1]
        return max(1, self._random.choice(numbers) + self._random.choice((0, 0, 1, -1)))

    def _card(self, kind: str) -> Card | None:
        asked = [card for card in self._asked if card.kind == kind]
        if asked and self._random.random() < self._bias:
            return self._random.choice(asked)
        extras = self._cast.extras[kind]
        return self._random.choice(extras) if extras else None

    def _pokemon(self) -> Card:
        card = self._card("pokemon")
        assert card
        return card

    def _any_card(self, evolutions: list[Card]) -> Card:
        random = self._random
        if self._asked and random.random() < self._bias * 0.7:
            return random.choice(self._asked)
        if evolutions and random.random() < 0.3:
            return random.choice(evolutions)
        if random.random() < 0.3:
            return basic_energy(random.choice(self._cast.letters or _LETTERS))
        kind = random.choice(("pokemon", "item", "supporter", "stadium", "tool", "special_energy"))
        return self._card(kind) or self._pokemon()


def _code(card: Card) -> str:
    return card.printings[0]
