"""A board as judged by a player who knows their own list and the effects in force."""

from functools import cached_property

from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.strikes import PokemonGame, Way
from playmat.opponent.pokemon.habits.threats import Threats
from playmat.opponent.pokemon.sketch import as_active
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.scripts import script
from playmat.pokemon.state import Pokemon

_REPLY = 0.45
"""How much of their next attack counts, in choosing which of their Pokémon to bring up."""


class Insight(Threats):
    """The worth of each Pokémon, of Energy on it, and of having it in the Active Spot."""

    def __init__(self, game: PokemonGame, plan: DeckPlan) -> None:
        super().__init__(game, plan)
        self._futures: dict[Pokemon, float] = {}
        self._best_gains: dict[Card, float] = {}

    @cached_property
    def awaits_new_hand(self) -> bool:
        """Whether it holds a Supporter that it may still play, and that takes its hand away."""
        return (
            self.in_turn
            and self.table.turn > 1
            and "supporter" not in self.table.used
            and len(self.side.deck) > 10
            and any(map(roles.renews_the_hand, self.hand))
        )

    def forms(self, card: Card) -> list[tuple[Card, float]]:
        """A card and its later stages, each with how far it can be counted on."""
        if card not in self._forms:
            forms = [(card, 1.0)]
            for later in self.plan.line(card)[1:]:
                left = min(len(self.unseen.get(later, ())), 3)
                odds = 0.97 if later in self.hand else (0.3, 0.7, 0.8, 0.85)[left]
                forms.append((later, odds * (0.85 if later.stage - card.stage > 1 else 1)))
            self._forms[card] = forms
        return self._forms[card]

    def outlook(self, pokemon: Pokemon) -> float:
        if pokemon.owner != self.player:
            return self.menace(pokemon)
        units, readiness = tuple(queries.energy(self.table, pokemon)), self.plan.readiness
        card, worths = pokemon.card, []
        varies = any("provides" in roles.vocabulary(self.card(each)) for each in pokemon.attached)
        for form, odds in self.forms(card):
            if varies:
                pokemon.card = form
                units = tuple(queries.energy(self.table, pokemon))
            worths.append(odds * readiness(form, units))
        pokemon.card = card
        best = 0.85 * max(worths) + 0.15 * sum(worths)
        return best * (0.35 if self.is_walled(pokemon) else 1)

    def presence(self, pokemon: Pokemon) -> float:
        built: float = 20 * len(pokemon.attached) + 20 * len(pokemon.stack)
        if pokemon.card is self.plan.model and pokemon.owner == self.player:
            built += 200 / sum(each.card is pokemon.card for each in (pokemon, *self.side.bench))
        return built + 0.6 * self.outlook(pokemon) + roles.support(pokemon.card)

    def is_shielded(self, target: Pokemon) -> bool:
        """Whether the counters of its attack would not arrive."""
        scope = Scope(self.table, self.player, self.decision.source, "attack", self.side.active)
        return any(
            applying(self.table, query, target, scope)
            for query in ("prevent_effects", "prevent_counters")
        )

    def is_ripe(self, pokemon: Pokemon, later: Card) -> bool:
        """Whether it is not too soon to evolve it."""
        table = self.table
        if not self.in_turn or applying(table, "evolve_first_turn", pokemon):
            return True
        return table.turn > 2 and (
            pokemon.since != table.turn or bool(applying(table, "evolve_early", pokemon, later))
        )

    def energy_gain(self, pokemon: Pokemon, energy: int) -> float:
        key = (pokemon, self.card(energy))
        if key not in self._gains:
            fits = queries.may_hold(self.table, pokemon, self.card(energy))
            self._gains[key] = self.change(pokemon, [*pokemon.attached, energy]) if fits else 0
        return self._gains[key]

    def best_gain(self, energy: int) -> float:
        """From attaching that Energy where it does most good."""
        if (card := self.card(energy)) not in self._best_gains:
            gains = [self.energy_gain(each, energy) for each in self.side.pokemon]
            self._best_gains[card] = max(gains, default=0)
        return self._best_gains[card]

    def extra_gain(self, pokemon: Pokemon, energy: int) -> float:
        """From an Energy that a card attaches, on top of the one from the hand."""
        price = 0 if pokemon is self.side.active else self.price_of_moving
        if price is None or not (self.in_turn and self.energy_to_attach) or self.is_too_early:
            return self.energy_gain(pokemon, energy)
        attached, before = [*pokemon.attached, energy], self.best_prospect
        with self.holding(pokemon, attached):
            after = self.best_fed(pokemon)[0] - price
        return max(0, after - before) + self._later_change(pokemon, attached)

    def change(self, pokemon: Pokemon, attached: list[int]) -> float:
        """What it would gain, now and later, by holding these cards in place of its own."""
        is_active, held = pokemon is self.side.active, len(pokemon.attached)
        if not self.in_turn or not (is_active or self.price_of_moving is not None):
            return self._later_change(pokemon, attached)
        others = [self.strike_as_it_is(p) for p in self.side.pokemon if p is not pokemon]
        before, relief = self.best_strike, self.relief if is_active else 0
        risk = self.risk(pokemon) if is_active else 0
        with self.holding(pokemon, attached):
            after = max([self.strike(pokemon), *others])
            if is_active and (price := self.retreat_price()) is not None:
                after = max(after, relief - price)
            elif is_active and relief > after + 60 and len(attached) > held:
                # One Energy nearer to making way for a better attacker.
                after += 0.35 * relief * (1 - risk) * ("retreat" not in self.table.used)
        return after - before + self._later_change(pokemon, attached)

    def _later_change(self, pokemon: Pokemon, attached: list[int]) -> float:
        if pokemon not in self._futures:
            self._futures[pokemon] = self._future(pokemon, pokemon.attached)
        weight = 1.1 - 0.85 * self.risk(pokemon) if pokemon is self.side.active else 0.9
        weight *= 1 - 0.5 * pokemon.damage / max(pokemon.card.hp, pokemon.damage)
        weight *= 1 - 0.5 * (1 - self.plan.share(pokemon.card))
        return weight * (self._future(pokemon, attached) - self._futures[pokemon])

    def _future(self, pokemon: Pokemon, attached: list[int]) -> float:
        lasting = [card for card in attached if not roles.lasts_one_turn(self.card(card))]
        with self.holding(pokemon, lasting):
            worth = self.outlook(pokemon) + 10 * len(lasting) * self.plan.pools_energy
            worth += 0.3 * queries.max_hp(self.table, pokemon)
            for power in script(pokemon.card).announced:
                if power.if_:
                    scope = Scope(self.table, self.player, pokemon.stack[-1], "ability", pokemon)
                    worth += 60 * power.if_.holds(scope)
        return worth

    def standing(self, pokemon: Pokemon, *, will_attach: bool = False) -> float:
        is_active, defender = pokemon is self.side.active, self.their_side.active
        worth = damage = 0.0
        if self.may_attack if is_active else not self.is_too_early:
            worth, damage = self.ready_attack(pokemon)
            if is_active and pokemon.turned == "confused":
                worth, damage = worth / 2, damage / 2
            if will_attach:
                worth, damage = max((worth, damage), self._attack_after_building(pokemon))
        falls = defender is not None and damage >= self.hp_left(defender)
        fights = falls or damage >= 0.4 * self.plan.usual_blow
        if not fights:
            # It will have to make way again.
            cost = queries.retreat_cost(self.table, pokemon)
            stuck = 14 * cost + 18 * (cost > len(pokemon.attached) + will_attach)
            worth -= stuck * (1 - 0.7 * self.risk(pokemon))
            if will_attach and not cost:
                worth += 0.9 * self.relief + 25
            elif will_attach and cost <= len(pokemon.attached) + bool(self.energy_in_hand):
                worth += 0.4 * self.relief
        worth += self.hp_left(pokemon) / 25 + self.lead(pokemon)
        # An attacker must face their blows some time, so hiding it only puts them off.
        return worth + 22 * fights - 0.35 * self.reply(pokemon, falls=falls)

    def switch_gain(self, replacement: Pokemon) -> float:
        active = self.side.active
        if active is None:
            return 0
        cure = 15 * (bool(active.poison) + active.burned)
        return self.standing(replacement) - self._active_standing + cure

    def _attack_after_building(self, pokemon: Pokemon) -> tuple[float, float]:
        """With an Energy and an Evolution, from the hand or yet to be found."""
        card, defender, best = pokemon.card, self.their_side.active, (0.0, 0.0)
        for form, _ in self.forms(card):
            if defender is None or not (form is card or form.evolves_from == card.name):
                continue
            if form is not card and not self.is_ripe(pokemon, form):
                continue
            odds = 1.0 if form is card or form in self.hand else 0.5 * (form in self.unseen)
            pokemon.card = form
            with self.holding(pokemon, self.best_fed(pokemon)[1]):
                worth, damage = self.ready_attack(pokemon)
            hoped = self.harm(defender, self.ready_damage(pokemon, 1))
            best = max(best, (odds * worth, odds * damage), (odds * 0.55 * hoped, 0))
        pokemon.card = card
        return best

    def pull_worth(self, target: Pokemon, ways: list[Way] | None = None) -> float:
        """The best attack with that Pokémon in their Active Spot, less what their reply costs."""
        active, ways = self.side.active, self.ways if ways is None else ways
        if active is None:
            return 0
        self._blows_at(active)
        with as_active(self.table, target):
            worths = [-_REPLY * self.reply(active)] if not ways or not self.in_turn else []
            for attacker, attached, price in ways if self.in_turn else ():
                with self.holding(attacker, attached):
                    worth, damage = self.ready_attack(attacker)
                falls = damage >= self.hp_left(target)
                worths.append(worth - price - _REPLY * self.reply(attacker, falls=falls))
        return max(worths)
