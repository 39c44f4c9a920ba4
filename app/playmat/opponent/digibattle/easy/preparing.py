"""What to lay face down for the next duel, and whether to go through with it."""

from collections.abc import Iterator

from msgspec import Struct

from playmat.digibattle import power, requirements
from playmat.digibattle.cards import Card
from playmat.digibattle.requirements import Means
from playmat.digibattle.view import View
from playmat.engine.moves import NOTHING, Move
from playmat.opponent.digibattle import lines
from playmat.opponent.digibattle.card_sense import (
    LEVEL_WORTH,
    battle_worth,
    bonus,
    exchange,
    is_for_battle,
    lead,
    outlook,
)
from playmat.opponent.digibattle.sketch import sketch

_CARD_PRICE = 8
_GAME = 2_000
_HELD, _COMING = 0.1, 0.025
"""How much a line counts whose cards are in hand, and one whose cards are yet to be drawn."""


class Plan(Struct, frozen=True):
    """A Rookie to swap in, a Digimon to prepare and its option; NOTHING for each left out."""

    rookie: int
    new: int
    option: int
    base: Card
    fighter: Card

    @property
    def moves(self) -> list[Move]:
        laid = (("swap", self.rookie), ("prepare", self.new), ("prepare", self.option))
        return [Move(verb, card) for verb, card in laid if card != NOTHING]


class Planner:
    """Plans with the hand as it is, for a Digimon and an Online that may be yet to come."""

    def __init__(self, view: View, player: int, digimon: Card, online: int) -> None:
        self._view, self._side = view, view.sides[player]
        self._digimon, self._online = digimon, online
        self._theirs = view.card(view.sides[1 - player].duel[-1])
        self._hand = sorted(self._side.hand, key=lambda card: view.card(card).sort_key)

    def best(self, laid: tuple[Move, ...] = ()) -> Plan | None:
        """The best of the plans that hold the cards laid so far."""
        plans = [plan for plan in self._plans() if set(laid) <= set(plan.moves)]
        return max(plans, key=self._worth, default=None)

    def _plans(self) -> Iterator[Plan]:
        card, from_hand = self._view.card, self._view.options.payment == "hand"
        may_swap = self._view.turn > 0 and self._digimon.level == "rookie"
        rookies = [each for each in self._hand if may_swap and card(each).level == "rookie"]
        options = [each for each in self._hand if card(each).kind == "digivolve"]
        for rookie in (NOTHING, *rookies):
            base = self._digimon if rookie == NOTHING else card(rookie)
            yield Plan(rookie, NOTHING, NOTHING, base, base)
            for new in (each for each in self._hand if card(each).digivolves):
                for option in (NOTHING, *options):
                    rest = [card(each) for each in self._hand if each not in (rookie, new, option)]
                    means = Means(base, rest, self._online, from_hand)
                    if not requirements.refusal(
                        means, card(new), None if option == NOTHING else card(option)
                    ):
                        yield Plan(rookie, new, option, base, card(new))

    def _worth(self, plan: Plan) -> float:
        view, side = self._view, self._side
        laid = [move.card for move in plan.moves]
        hand = [view.card(card) for card in self._hand if card not in laid]
        worth = -_CARD_PRICE * float(len(laid))
        fighter = plan.fighter
        if plan.new != NOTHING:
            worth += _bonus_worth(view, side.points, fighter)
            if plan.option != NOTHING and view.card(plan.option).cost.hand == "all":
                worth -= _CARD_PRICE * len(hand) + _options_worth(hand, fighter)
                hand = []
            elif plan.option == NOTHING and _pays_itself_away(
                view, plan.base, fighter, self._online
            ):
                fighter = plan.base
        gone = [view.card(card) for card in side.offline]
        coming = [card for card in side.deck if card not in gone]
        growth = lines.growth(fighter, hand) * _HELD + lines.growth(fighter, coming) * _COMING
        # A loss goes back to the Rookie, so its own lines count too.
        rookie = plan.base if plan.base.level == "rookie" else view.card(side.duel[0])
        growth += lines.growth(rookie, side.deck) * _COMING
        duel = outlook(fighter, self._theirs, winning=lead(self._digimon, self._theirs) < 0)
        return worth + duel + growth + LEVEL_WORTH * fighter.rank / 2


def should_digivolve(view: View, player: int) -> bool:
    """The second player has seen what the first became, and may do better as they are."""
    side = view.sides[player]
    [prepared] = side.prepared
    old, new = view.card(side.duel[-1]), view.card(prepared)
    theirs = view.card(view.sides[1 - player].duel[-1])
    hand = [view.card(card) for card in side.hand]
    table = sketch(view)

    def duel_worth(fighter: Card, held: list[Card]) -> float:
        lead = power.power(table, player).total - power.power(table, 1 - player).total
        return exchange(fighter, theirs, lead + int(_options_worth(held, fighter) / 2))

    staying = duel_worth(old, hand)
    table.sides[player].duel.append(prepared)
    table.owners[prepared] = player
    table.sides[player].digivolved = True
    if any(view.card(card).cost.hand == "all" for card in side.prepared_option):
        hand = []
    return duel_worth(new, hand) + _bonus_worth(view, side.points, new) >= staying


def _bonus_worth(view: View, points: int, new: Card) -> int:
    return _GAME if points + bonus(new) >= view.options.target_score else bonus(new)


def _options_worth(hand: list[Card], fighter: Card) -> float:
    return max((battle_worth(card, [fighter]) for card in hand if is_for_battle(card)), default=0)


def _pays_itself_away(view: View, base: Card, new: Card, online: int) -> bool:
    """Under `at_zero`, a Champion that takes the last card of Online is lost at once (D62)."""
    rules = view.options
    return (rules.reshuffle, rules.payment) == ("at_zero", "online") and any(
        way.from_ == base.name and 0 < way.pay == online for way in new.digivolves
    )
