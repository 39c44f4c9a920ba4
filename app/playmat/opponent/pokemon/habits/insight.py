"""A board as judged by a player who knows their own list and the effects in force."""

from functools import cached_property

from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.blows import PokemonGame
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.strikes import Way
from playmat.opponent.pokemon.habits.threats import Threats
from playmat.opponent.pokemon.sketch import as_active
from playmat.pokemon import queries
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon

_REPLY = 0.52
"""How much of their next attack counts, in choosing which of their Pokémon to bring up."""


class Insight(Threats):
    """The worth of each Pokémon, of Energy on it, and of having it in the Active Spot."""

    def __init__(self, game: PokemonGame, plan: DeckPlan) -> None:
        super().__init__(game, plan)
        self._futures: dict[Pokemon, float] = {}
        self._best_gains: dict[Card, float] = {}
        self._prospects_without: dict[int, float] = {}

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
                found = (0.3, 0.7, 0.8, 0.85) if self.plan.searches >= 6 else (0, 0.3, 0.45, 0.55)
                odds = 0.97 if later in self.hand else found[left]
                if later.stage - card.stage > 1:
                    between = [each for form, each in forms if form.name == later.evolves_from]
                    odds *= 0.85 if self.plan.skips_stages else max(between, default=0)
                forms.append((later, odds))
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
        return best * (0.35 if self.is_walled(pokemon) else self._edge(card))

    def _edge(self, card: Card) -> float:
        """Above 1 as far as the other player's Pokémon are weak to it."""
        theirs = [each.card for each in self.their_side.pokemon]
        weak = sum(each.weakness in card.types for each in theirs[:1] + theirs)
        return 1 + 0.5 * weak / (len(theirs) + 1)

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

    def extra_gain(self, pokemon: Pokemon, *energies: int) -> float:
        """From Energy that a card attaches, on top of all else that this turn may bring."""
        energy, attached = energies[0], [*pokemon.attached, *energies]
        if not queries.may_hold(self.table, pokemon, self.card(energy)):
            return 0
        if not self.in_turn or self.is_too_early:
            return self._later_change(pokemon, attached)
        if energy not in self._prospects_without:
            self._prospects_without[energy] = self.prospect_without(energy)
        before, after = self._prospects_without[energy], 0.0
        is_stuck = self.price_of_moving is None
        way_up = None if pokemon is self.side.active else self.way_up(energy)
        with self.holding(pokemon, attached):
            if way_up:
                after = self.best_fed(pokemon, energy, by_hand=way_up[1])[0] - way_up[0]
            elif pokemon is self.side.active and is_stuck:
                after = self.prospect_without(energy)
            elif pokemon is self.side.active and self.may_attack:
                after = self.best_fed(pokemon, energy)[0]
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
            for power in pokemon.card.script.announced:
                scope = Scope(self.table, self.player, pokemon.stack[-1], "ability", pokemon)
                if power.if_:
                    worth += 60 * power.if_.holds(scope)
                elif power.cost and power.cost[0].word == "detach" and len(self.hand) < 5:
                    worth += 90 * (not power.cost[0].shortfall(scope))
            if pokemon is self.side.active and self.waiting_behind:
                owed = queries.retreat_cost(self.table, pokemon) - len(
                    queries.energy(self.table, pokemon)
                )
                worth += 0.4 * self.waiting_behind * 0.5 ** max(0, owed)
        return worth

    @cached_property
    def waiting_behind(self) -> float:
        """By how much the best attacker on the Bench is readier than the Active Pokémon."""
        active = self.side.active
        if active is None or self.plan.is_main(active.card):
            return 0
        return max(0, max(map(self.outlook, self.side.bench), default=0) - self.outlook(active))

    def standing(self, pokemon: Pokemon, *, will_attach: bool = False) -> float:
        is_active, defender = pokemon is self.side.active, self.their_side.active
        worth = damage = 0.0
        if self.may_attack if is_active else not self.is_too_early:
            worth, damage = self.ready_attack(pokemon)
            if is_active and pokemon.turned == "confused":
                worth, damage = worth / 2, damage / 2
            if will_attach:
                worth, damage = max((worth, damage), self._attack_after_building(pokemon))
                worth = max(worth, self._knock_out_by_pulling(damage))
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
            with as_active(self.table, pokemon):
                fed = self.best_fed(pokemon)[1]
            with self.holding(pokemon, fed):
                worth, damage = self.ready_attack(pokemon)
            hoped = self.harm(defender, self.ready_damage(pokemon, 1))
            best = max(best, (odds * worth, odds * damage), (odds * 0.55 * hoped, 0))
        pokemon.card = card
        return best

    def _knock_out_by_pulling(self, damage: float) -> float:
        if not any(roles.pulls(card) and self.may_still(card.kind) for card in self.hand):
            return 0
        falling = [each for each in self.their_side.bench if self.hp_left(each) <= damage]
        return max(map(self.knock_out, falling), default=0) - 66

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
