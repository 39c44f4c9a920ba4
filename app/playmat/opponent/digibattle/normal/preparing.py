"""Every way to prepare for a duel, weighed against what the other player may field."""

from collections.abc import Iterator, Sequence
from functools import cache, lru_cache

from msgspec import Struct

from playmat.digibattle.cards import COLOUR_NAMES, Card
from playmat.digibattle.catalogue import catalogue
from playmat.opponent.digibattle.card_sense import bonus, is_for_battle, lead, strength, successors
from playmat.opponent.digibattle.duel_sense import Fighter, duel_worth
from playmat.opponent.digibattle.seat import Cards, Front, Route, Seat, routes, without
from playmat.opponent.digibattle.standing import (
    RULES_OF_THUMB,
    Weights,
    hand_terms,
    stack_terms,
    worth,
)

_DIGIVOLVES = (0.8, 0.4, 0.25, 0.0)
"""By level, the chance that a Digimon which can't be swapped takes a step."""
_USUAL_MIGHT = 0.6
_COUNTERS = 3
"""A player with a free choice is so many times likelier to take the colour that wins."""


class Preparation(Struct, frozen=True):
    swap: Card | None
    route: Route | None

    @property
    def laid(self) -> list[tuple[str, Card]]:
        """The verb and the card of each move. A DNA partner stays in hand."""
        laid = [("swap", self.swap)] if self.swap else []
        if self.route:
            laid.append(("prepare", self.route.new))
            if self.route.helper and not self.route.helper.level:
                laid.append(("prepare", self.route.helper))
        return laid


class Rival(Struct, frozen=True):
    """Something that the other player may have prepared."""

    chance: float
    fighters: tuple[Fighter, ...]
    """As they are and, if they prepared one, after the digivolution."""


def preparations(seat: Seat) -> Iterator[Preparation]:
    digimon, hand = seat.front.digimon, seat.hand
    may_swap = seat.may_swap and digimon.level == "rookie"
    for swap in (None, *[card for card in hand if may_swap and card.level == "rookie"]):
        yield Preparation(swap, None)
        funds = len(seat.online) - seat.reshuffles_at_zero
        if seat.pays_from_hand:
            funds = len(hand) - 1 - (swap is not None)
        for route in routes(swap or digimon, seat.deck):
            if route.new in hand and not route.missing(hand) and route.price <= max(0, funds):
                yield Preparation(swap, route)


def fighters(seat: Seat, preparation: Preparation, weights: Weights) -> tuple[Fighter, ...]:
    """The Digimon that it may lead to; the first player can't back out (D22)."""
    front, swap, route = seat.front, preparation.swap, preparation.route
    rookie, hand = swap or front.rookie, without(seat.hand, *[card for _, card in preparation.laid])

    def fighter(digimon: Card, held: Cards, points: int = 0, paid: int = 0) -> Fighter:
        cards = worth(hand_terms(held, front.port, seat.deck), weights)
        standing = beaten = cards + worth(stack_terms(rookie, rookie, held, seat), weights)
        if digimon is not rookie:
            standing = cards + worth(stack_terms(digimon, rookie, held, seat, paid), weights)
        beaten += weights["second"]
        options = tuple([card for card in held if is_for_battle(card)])
        return Fighter(digimon, rookie, options, front.port, front.need, points, standing, beaten)

    if route is None:
        return (fighter(swap or front.digimon, hand),)
    left = () if route.helper and route.helper.cost.hand == "all" else without(hand, route.helper)
    digivolved = fighter(route.new, left, bonus(route.new), route.price)
    return (digivolved,) if seat.first else (fighter(swap or front.digimon, hand), digivolved)


def weigh(seat: Seat, preparation: Preparation, rivals: Sequence[Rival], weights: Weights) -> float:
    """Whoever is second sees the first's Digimon, and then takes the better of their own."""
    own = fighters(seat, preparation, weights)
    price = max(weights["force_fx"], weights["blast"] * _USUAL_MIGHT)
    total = 0.0
    for rival in rivals:
        if seat.first:
            duel = min([duel_worth(own[-1], each, price, first=True) for each in rival.fighters])
        else:
            duel = max([duel_worth(each, rival.fighters[-1], price, first=False) for each in own])
        total += rival.chance * duel
    # Of two equal ways, the one that lays fewer cards.
    return total - len(preparation.laid)


def ranked(
    seat: Seat, rivals: Sequence[Rival], weights: Weights
) -> list[tuple[float, Preparation]]:
    weighed = [(weigh(seat, each, rivals, weights), each) for each in preparations(seat)]
    return sorted(weighed, key=lambda each: -each[0])


@lru_cache(maxsize=256)
def by_rule_of_thumb(seat: Seat, theirs: Front) -> list[tuple[float, Preparation]]:
    rivals = _likely_rivals(theirs, seat.front.digimon, seat.may_swap)
    return ranked(seat, rivals, RULES_OF_THUMB)


@lru_cache(maxsize=1024)
def _likely_rivals(theirs: Front, mine: Card, may_swap: bool) -> list[Rival]:
    """From their Digimon alone: a Rookie can turn into any colour, and the others into few."""

    def fighter(digimon: Card) -> Fighter:
        rookie = digimon if digimon.level == "rookie" else theirs.rookie
        points = 0 if digimon is theirs.digimon else bonus(digimon)
        return Fighter(digimon, rookie, None, theirs.port, theirs.need, points)

    staying = fighter(theirs.digimon)
    ways: list[tuple[float, tuple[Fighter, ...]]] = []
    if may_swap and theirs.digimon.level == "rookie":
        for colour in COLOUR_NAMES:
            rookie, champion = _typical("rookie", colour), _typical("champion", colour)
            liking = _COUNTERS if lead(champion, mine) > 60 else 1
            ways += [(liking, (fighter(rookie),)), (2 * liking, (staying, fighter(champion)))]
    else:
        steps = {card.battle_type: card for card in successors(theirs.digimon)}.values()
        chance = _DIGIVOLVES[theirs.digimon.rank]
        ways = [(chance / len(steps), (staying, fighter(card))) for card in steps]
        ways.append((1 - chance, (staying,)))
    total = sum(liking for liking, _ in ways)
    return [Rival(liking / total, each) for liking, each in ways]


@cache
def _typical(level: str, colour: str) -> Card:
    cards = [card for each in catalogue().sets for card in each.cards]
    alike = [card for card in cards if (card.level, card.battle_type) == (level, colour)]
    return sorted(alike, key=strength)[len(alike) // 2]
