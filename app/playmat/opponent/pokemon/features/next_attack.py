"""What one player's next attack may do, each way of making it weighed by its chance."""

from math import ceil, log
from typing import NamedTuple

from playmat.opponent.pokemon.card_sense import lacking
from playmat.opponent.pokemon.features.holdings import Features
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.threats import is_barred
from playmat.opponent.pokemon.sketch import as_active
from playmat.pokemon import attacks, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.in_force import applying
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.vocabulary.texts import AttackText


class Swing(NamedTuple):
    damage: float
    chance: float
    attacker: Pokemon
    needs_energy: bool


class NextAttack:
    """`falls` is the chance that its Active Pokémon is Knocked Out before it."""

    def __init__(self, table: PokemonTable, player: int, plan: DeckPlan, falls: float) -> None:
        self.table, self.plan, self.falls = table, plan, falls
        self.side, self.their_side = table.sides[player], table.sides[1 - player]
        self.is_next = player == table.player
        self.hand = [] if self.is_next else [table.cards[card] for card in self.side.hand]
        self._finds = self._chance_of_finding()
        self.swings = sorted(
            (swing for each in self.side.pokemon for swing in self._swings(each)),
            key=lambda swing: -swing.damage,
        )
        self.owed = 0
        """The Energy that its Active Pokémon lacks for a retreat."""
        if active := self.side.active:
            self.owed = queries.retreat_cost(table, active) - len(queries.energy(table, active))
        self.likely = self._likely()
        self.usual = max([plan.usual_blow, *(damage for damage, odds in self.likely if odds > 0.5)])
        self.targets = [
            (max(10, queries.max_hp(table, each) - each.damage), each.card.prizes)
            for each in self.their_side.pokemon
        ] or [(10, 1)]
        self.knocks_out = self._chance_of(self.targets[0][0])

    def _chance_of_finding(self) -> float:
        """That of a card which it needs, and is not known to hold."""
        engine = min(0.2, sum(roles.support(each.card) for each in self.side.pokemon) / 600)
        if self.is_next:
            return 0.25 + 0.05 * min(len(self.side.hand), 8) + engine
        searches = [card.kind for card in self.hand if card.kind != "pokemon" and roles.finds(card)]
        return 0.15 + 0.4 * ("supporter" in searches) + 0.15 * ("item" in searches) + engine

    def _forms(self, pokemon: Pokemon) -> list[tuple[Card, float]]:
        card = pokemon.card
        forms = [(card, 1.0)]
        for later in self.plan.line(card)[1:] if self.table.turn + (not self.is_next) > 2 else ():
            odds = 0.97 if later in self.hand else self._finds
            if later.evolves_from == card.name:
                forms.append((later, odds))
            elif self.plan.skips_stages:
                holds = any("skip_stage" in roles.vocabulary(each) for each in self.hand)
                forms.append((later, odds * (0.97 if holds else 0.55 * self._finds)))
        return forms

    def _swings(self, pokemon: Pokemon) -> list[Swing]:
        table, card, swings = self.table, pokemon.card, []
        if self.is_next and table.turn < table.rulebook.first_attack_turn:
            return []
        units = queries.energy(table, pokemon)
        for form, odds in self._forms(pokemon):
            for attack in form.script.attacks:
                if len(attack.cost) > len(units) + 2 or not self.plan.may_harm(attack):
                    continue
                cost = queries.attack_cost(table, pokemon, attack)
                short = len(lacking(units, cost))
                chance = odds * self._chance_of_paying(units, cost, short)
                if chance > 0.05 and not is_barred(table, pokemon, attack):
                    pokemon.card = form
                    swings.append(Swing(self._damage(pokemon, attack), chance, pokemon, short > 0))
                    pokemon.card = card
        return swings

    def _chance_of_paying(self, units: list[str], cost: str, short: int) -> float:
        if not short:
            return 1
        if any(not lacking([*units, *c.script.units], cost) for c in self.hand if c.script.units):
            return 0.97
        found = min(0.9, self._finds + 0.1)
        return found if short == 1 else 0.3 * found * (short == 2 and self.plan.speeds_up)

    def _damage(self, pokemon: Pokemon, attack: AttackText) -> float:
        table = self.table
        with as_active(table, pokemon):
            damage: float = attacks.certain_damage(attack, attacks.attack_scope(table, pokemon))
        if damage or not attack.printed or attack.first:
            damage = max(damage, self.plan.uncertain_damage(attack))
        return damage * (2 if damage and applying(table, "attack_twice", pokemon) else 1)

    def _likely(self) -> list[tuple[float, float]]:
        """Each damage with the chance that it is the best to be had."""
        active, likely, none_yet = self.side.active, [], 1.0
        if active is None:
            return []
        awake = 0.0 if active.turned == "paralyzed" else 0.55 if active.turned else 1.0
        for damage, chance, attacker, needs_energy in self.swings:
            if attacker is active:
                chance *= (1 - self.falls) * awake
            else:
                moves = 0.95 if self.owed <= 0 else 0.7 if self.owed + needs_energy == 1 else 0.2
                chance *= self.falls + (1 - self.falls) * moves
            likely.append((damage, chance * none_yet))
            none_yet *= 1 - chance
        return likely

    def _chance_of(self, damage: float) -> float:
        return sum(chance for each, chance in self.likely if each >= damage)

    def turns_to_win(self) -> float:
        """Its attacks until the last Prize card, if each had the best target to be had."""
        needed, blow = len(self.side.prizes), max(self.usual, 10)
        # Their Active Pokémon is at hand, and any other has to be brought up or waited for.
        costs = [
            (ceil(left / blow) + 0.4 * (at > 0), gives)
            for at, (left, gives) in enumerate(self.targets)
        ]
        fewest = [0.0] + [1.6 * count for count in range(1, needed + 1)]
        for turns, gives in costs:
            for count in range(needed, 0, -1):
                fewest[count] = min(fewest[count], fewest[max(0, count - gives)] + turns)
        return fewest[needed] + 1 - self._chance_of(min(0.7 * blow, self.targets[0][0]))

    def features(self, their_plan: DeckPlan) -> Features:
        table, active, defender = self.table, self.side.active, self.their_side.active
        if active is None or defender is None:
            return {}
        (left, worth), prizes, falls = self.targets[0], len(self.side.prizes), self.knocks_out
        pulls = 0.1 + 0.3 * self._finds
        if any("pull_in" in roles.vocabulary(card) for card in self.hand):
            pulls = 0.9
        bench = [(self._chance_of(hp), gives) for hp, gives in self.targets[1:]]
        on_bench = max((chance * min(gives, prizes) for chance, gives in bench), default=0)
        wins = falls * (worth >= prizes or not bench)
        by_pulling = pulls * max((chance for chance, gives in bench if gives >= prizes), default=0)
        wins = max(wins, by_pulling) + 0.5 * min(wins, by_pulling) * (1 - max(wins, by_pulling))
        from_bench = [swing for swing in self.swings if swing.attacker is not active]
        stake, *spares = (
            their_plan.outlook(each.card, queries.energy(table, each)) / max(their_plan.best, 140)
            for each in self.their_side.pokemon
        )
        return {
            "turns_to_win": log(1 + self.turns_to_win()),
            "knocks_out_an_attacker": falls * stake,
            "knocks_out_the_best": falls * max(0, stake - max(spares, default=0)),
            "blow": sum(chance * min(damage / left, 1) for damage, chance in self.likely)
            * worth
            / 2,
            "damage": sum(chance * min(damage, 300) for damage, chance in self.likely) / 200,
            "full_blow": self._chance_of(0.7 * self.plan.usual_blow),
            "bench_blow": max((min(s.damage, 300) * s.chance for s in from_bench), default=0) / 200,
            "knocks_out": falls,
            "takes_prizes": falls * min(worth, prizes) / 2,
            "knocks_out_energy": falls * min(len(defender.attached), 4) / 3,
            "knocks_out_stages": falls * defender.card.stage / 2,
            "wins": wins,
            "surely_wins": wins**4,
            "bench_prizes": on_bench / 2,
            "pulled_prizes": max(0, on_bench - falls * worth) * pulls / 2,
            "stuck": (not self.plan.is_main(active.card)) * min(max(0, self.owed), 3) / 2,
            "active_outlook": self.plan.outlook(active.card, queries.energy(table, active)) / 250,
        }
