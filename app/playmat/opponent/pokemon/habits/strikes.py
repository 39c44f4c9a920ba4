"""What a player's attack could be this turn: by whom, with which Energy, and at what price."""

from functools import cached_property
from typing import NamedTuple

from playmat.engine.moves import NOTHING
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.blows import Blows, PokemonGame
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.supply import Feeder, fed_by, feeders
from playmat.opponent.pokemon.sketch import as_active
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon

_PRICE_OF_A_SWITCH = 20


class Way(NamedTuple):
    """A way to attack this turn."""

    attacker: Pokemon
    attached: list[int]
    price: float


class Strikes(Blows):
    def __init__(self, game: PokemonGame, plan: DeckPlan) -> None:
        super().__init__(game, plan)
        self._strikes: dict[Pokemon, float] = {}

    @cached_property
    def may_attack(self) -> bool:
        active = self.side.active
        return not (active is None or self.is_too_early or active.turned in ("asleep", "paralyzed"))

    def attack_worth(self) -> float:
        active = self.side.active
        return self.ready_attack(active)[0] if active and self.may_attack else 0

    def would_knock_out(self) -> bool:
        defender = self.their_side.active
        return defender is not None and self.active_damage() >= self.hp_left(defender)

    def strike(self, pokemon: Pokemon) -> float:
        """What its attack would be worth this turn, less the price of getting it up there."""
        if pokemon is self.side.active:
            return self.attack_worth() / (2 if pokemon.turned == "confused" else 1)
        price = self.price_of_moving
        if price is None or self.is_too_early:
            return 0
        return max(0, self.ready_attack(pokemon)[0] - price)

    def strike_as_it_is(self, pokemon: Pokemon) -> float:
        if pokemon not in self._strikes:
            self._strikes[pokemon] = self.strike(pokemon)
        return self._strikes[pokemon]

    @cached_property
    def best_strike(self) -> float:
        return max(map(self.strike_as_it_is, self.side.pokemon), default=0)

    def retreat_price(self) -> float | None:
        """None where the Active Pokémon can't retreat. Energy that it has a use for costs more."""
        table, active = self.table, self.side.active
        if active is None or not self.in_turn:
            return 0
        if "retreat" in table.used or active.turned in ("asleep", "paralyzed"):
            return None
        cost, units = queries.retreat_cost(table, active), queries.energy(table, active)
        if cost > len(units) or applying(table, "cant_retreat", active):
            return None
        outlook = self.plan.outlook
        lost = outlook(active.card, units) - outlook(active.card, units[cost:])
        return 8 + 16 * cost + 0.3 * lost * (1 - active.damage / max(active.card.hp, active.damage))

    @cached_property
    def price_of_moving(self) -> float | None:
        price = self.retreat_price()
        if any("switch" in roles.vocabulary(card) and card.kind == "item" for card in self.hand):
            return _PRICE_OF_A_SWITCH if price is None else min(price, _PRICE_OF_A_SWITCH)
        return price

    @cached_property
    def relief(self) -> float:
        """What the best attack from the Bench would be worth, if the way up were free."""
        if self.is_too_early or self.side.active is None:
            return 0
        worths = (self.ready_attack(each)[0] + 0.6 * self.lead(each) for each in self.side.bench)
        return max(worths, default=0)

    def lead(self, pokemon: Pokemon) -> float:
        """The draws and searches that it would open from the Active Spot, now or next turn."""
        table, worth = self.table, 0
        for user in self.side.pokemon if self.plan.has_leaders and len(self.side.deck) > 13 else ():
            if power := roles.leading_power(user.card):
                scope = Scope(table, self.player, user.stack[-1], "ability", user)
                is_spent = self.in_turn and (user.used or f"limit:{power.limit}" in table.used)
                with as_active(table, pokemon):
                    worth += (18 if is_spent else 45) * bool(power.if_ and power.if_.holds(scope))
        return worth

    @cached_property
    def is_stuck(self) -> bool:
        """Whether a better attack waits on the Bench, with no way up."""
        return self.price_of_moving is None and self.relief > self.best_strike + 40

    @cached_property
    def energy_to_attach(self) -> list[int]:
        return self.energy_in_hand if self.may_still("energy") else []

    @cached_property
    def _feeders(self) -> list[Feeder]:
        return feeders(self) if self.plan.speeds_up else []

    def best_fed(
        self, pokemon: Pokemon, without: int = NOTHING, *, by_hand: bool = True
    ) -> tuple[float, list[int]]:
        """Its best attack with or without this turn's Energy, and what it would then hold."""
        best, held = self.ready_attack(pokemon)[0], list(pokemon.attached)
        from_hand = self._energy_but(without) if by_hand else []
        for first in [[], *([energy] for energy in from_hand)]:
            if more := first + fed_by(self._feeders, pokemon, (without, *first)):
                with self.holding(pokemon, [*pokemon.attached, *more]):
                    if (worth := self.ready_attack(pokemon)[0]) > best:
                        best, held = worth, list(pokemon.attached)
        return best, held

    def _energy_but(self, card: int) -> list[int]:
        if card in self.energy_to_attach and self.hand.count(self.card(card)) == 1:
            return [each for each in self.energy_to_attach if each != card]
        return self.energy_to_attach

    def way_up(self, without: int = NOTHING) -> tuple[float, bool] | None:
        """The price of changing the Active Pokémon, and whether the turn's Energy is then left."""
        active = self.side.active
        price = self.retreat_price() if self.price_of_moving is None else self.price_of_moving
        if price is not None:
            return price, True
        if active is None or not (energies := self._energy_but(without)):
            return None
        with self.holding(active, [*active.attached, energies[0]]):
            price = self.retreat_price()
        return None if price is None else (price, False)

    def ways_without(self, energy: int) -> list[tuple[float, Way]]:
        """The Active Pokémon's attack, and the best from the Bench, each with its worth."""
        active, ways = self.side.active, []
        if active is None or self.is_too_early:
            return []
        if self.may_attack:
            worth, held = self.best_fed(active, energy)
            ways.append((worth, Way(active, held, 0)))
        if self.side.bench and (way_up := self.way_up(energy)):
            price, by_hand = way_up
            fed = {each: self.best_fed(each, energy, by_hand=by_hand) for each in self.side.bench}
            best = max(fed, key=lambda each: fed[each][0])
            if fed[best][0] > 0:
                ways.append((fed[best][0] - price, Way(best, fed[best][1], price)))
        return ways

    def prospect_without(self, energy: int) -> float:
        return max([0, *(worth for worth, _ in self.ways_without(energy))])

    @cached_property
    def ways(self) -> list[Way]:
        """The attacks within reach, with this turn's Energy."""
        return [way for _, way in self.ways_without(NOTHING)]

    def prospect(self) -> float:
        """The best of those ways, as the table stands."""
        best = 0.0
        for attacker, attached, price in self.ways:
            with self.holding(attacker, attached):
                best = max(best, self.ready_attack(attacker)[0] - price)
        return best

    @cached_property
    def best_prospect(self) -> float:
        return self.prospect()

    def gain_by_evolving(self, pokemon: Pokemon, card: Card) -> float:
        """What a later stage would add to this turn's attack."""
        table, active = self.table, self.side.active
        way_up = (0, True) if pokemon is active else self.way_up()
        lifts = roles.lifts_others(card)
        if (way_up is None and not lifts) or not self.in_turn or self.is_too_early:
            return 0
        best, earlier, index = self.best_prospect, pokemon.card, table.in_force
        pokemon.card, table.in_force = card, None if lifts else index
        strike = self.best_fed(pokemon, by_hand=way_up[1])[0] - way_up[0] if way_up else 0
        defender = self.their_side.active
        if (
            way_up
            and way_up[1]
            and defender
            and "energy" not in table.used
            and not self.energy_in_hand
        ):
            # The Energy that it then lacks may yet be found.
            strike = max(
                strike, 0.45 * self.harm(defender, self.ready_damage(pokemon, 1)) - way_up[0]
            )
        if lifts and active and self.may_attack:
            strike = max(strike, self.best_fed(active)[0])
        pokemon.card, table.in_force = earlier, index
        return max(0, strike - best)
