"""A board as one player judges it. Values are in points: about 1 for 1 damage, 150 for a prize."""

from functools import cached_property
from typing import Any

from playmat.engine.decisions import Decision
from playmat.opponent.pokemon.card_sense import grows_from, lacking, strength, typical_damage
from playmat.opponent.pokemon.sketch import as_active, holding, sketch
from playmat.pokemon import attacks, queries
from playmat.pokemon.cards import Card
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.view import View
from playmat.pokemon.vocabulary.texts import AttackText

PRIZE = 150
GAME = 5000
_PER_MISSING_ENERGY = 0.6
"""What is left of an attack's worth for each Energy that it lacks."""
_UNSEEN_TYPE = 0.15
"""The same for a type that none of the player's cards in sight provides."""
_ENOUGH_DAMAGE = 330


def _spendable(word: Any, scope: Scope) -> int:
    """How many cards an attack's first effect could give up, for damage that counts them."""
    if word.word not in ("detach", "discard") or getattr(word, "who", "you") != "you":
        return 0
    if word.word == "discard":
        held = len(word.cards.among(scope.side.hand, scope.table.cards))
    else:
        held = sum(len(each.attached) for each in word.from_.find(scope))
    limit = word.up_to or word.count
    return min(held, limit) if isinstance(limit, int) else held


class Situation:
    """Made anew for each decision, so that nothing is remembered."""

    def __init__(self, decision: Decision, view: View) -> None:
        self.decision, self.view, self.player = decision, view, decision.player
        self.table = sketch(view)
        self.side, self.their_side = (self.table.sides[each] for each in self._seats)
        self._forms: dict[Card, list[tuple[Card, float]]] = {}
        self._gains: dict[tuple[Pokemon, Card], float] = {}

    @property
    def _seats(self) -> tuple[int, int]:
        return self.player, 1 - self.player

    @property
    def is_too_early(self) -> bool:
        """Whether it is too early in the game for an attack."""
        return self.table.turn < self.table.rulebook.first_attack_turn

    def card(self, card: int) -> Card:
        return self.table.cards[card if card in self.view.cards else -1]

    @cached_property
    def hand(self) -> list[Card]:
        return [self.card(card) for card in self.side.hand]

    @cached_property
    def own_cards(self) -> list[Card]:
        """The distinct cards of its own in sight, which is all that it knows of its deck."""
        ids = [*self.side.hand, *self.side.discard, *self.side.aside, *self.decision.shown]
        for pokemon in self.side.pokemon:
            ids += pokemon.stack + pokemon.attached
        return list(dict.fromkeys(map(self.card, ids)))

    @cached_property
    def _energy_types(self) -> str:
        return "C" + "".join(unit for card in self.own_cards for unit in card.script.units)

    def hp_left(self, pokemon: Pokemon) -> int:
        seen = self.view.at(pokemon.spot)
        return (seen.hp if seen else pokemon.card.hp) - pokemon.damage

    def expected_damage(self, attacker: Pokemon, attack: AttackText) -> float:
        """To the opposing Active Pokémon, halfway between all heads and all tails."""
        scope = attacks.attack_scope(self.table, attacker)
        least = attacks.certain_damage(attack, scope)
        coins = [getattr(word, "coins", 0) for word in attack.first]
        if any(word.word in ("ask", "may") for word in attack.first):
            scope.agreed = scope.done = True
        for word in attack.first:
            scope.moved = max(scope.moved, _spendable(word, scope))
        if scope.agreed or scope.moved:
            return 0.2 * least + 0.8 * attacks.certain_damage(attack, scope)
        if not any(coins):
            return least
        scope.attack = attack
        scope.heads = sum(count if isinstance(count, int) else 2 for count in coins)
        return (least + attacks.certain_damage(attack, scope)) / 2

    def ready_damage(self, pokemon: Pokemon, more_energy: int = 0) -> float:
        """The most that it could do from the Active Spot with the Energy that it has."""
        units, best = queries.energy(self.table, pokemon), 0.0
        with as_active(self.table, pokemon):
            for attack in queries.attacks_of(self.table, pokemon):
                cost = queries.attack_cost(self.table, pokemon, attack)
                if len(lacking(units, cost)) <= more_energy:
                    best = max(best, self.expected_damage(pokemon, attack))
        return best

    @cached_property
    def may_attack(self) -> bool:
        """Whether the Active Pokémon can attack this turn, or could with more Energy."""
        active = self.side.active
        if active is None or self.is_too_early or active.turned in ("asleep", "paralyzed"):
            return False
        if self.decision.kind != "turn" or any(m.verb == "attack" for m in self.decision.options):
            return True
        # An attack that is paid for and still not on offer is barred by some effect.
        return not self.ready_damage(active)

    def active_damage(self) -> float:
        return self.ready_damage(self.side.active) if self.side.active and self.may_attack else 0

    def attack_worth(self) -> float:
        """What the Active Pokémon's best attack is worth against theirs, as the sketch stands."""
        defender = self.their_side.active
        return self.harm(defender, self.active_damage()) if defender else 0

    def harm(self, target: Pokemon, damage: float) -> float:
        """The worth of leaving that much damage on a Pokémon; below zero for one's own."""
        left = self.hp_left(target)
        if left <= 0 or damage <= 0:
            return 0
        if damage >= left:
            return self.knock_out(target)
        worth = damage / left * (PRIZE * target.card.prizes) * 0.45 + damage * 0.1
        return -worth / 2 if target.owner == self.player else worth

    def knock_out(self, target: Pokemon) -> float:
        taker, loser = self.table.sides[1 - target.owner], self.table.sides[target.owner]
        decides = target.card.prizes >= len(taker.prizes) or len(loser.pokemon) == 1
        worth = GAME if decides else PRIZE * target.card.prizes + self.presence(target) / 2
        return -worth if target.owner == self.player else worth

    def presence(self, pokemon: Pokemon) -> float:
        """How much its owner has put into a Pokémon."""
        return strength(pokemon.card) + 20 * len(pokemon.attached) + 15 * len(pokemon.stack)

    def in_danger(self, pokemon: Pokemon) -> bool:
        """Whether their Active Pokémon, with one more Energy, would Knock it Out as the Active."""
        if self.their_side.active is None:
            return False
        with as_active(self.table, pokemon):
            return self.ready_damage(self.their_side.active, 1) >= self.hp_left(pokemon)

    def forms(self, card: Card) -> list[tuple[Card, float]]:
        """A card and the later stages in sight, each with how far it can be counted on."""
        if card not in self._forms:
            self._forms[card] = [(card, 1.0)] + [
                (later, 0.8 if later in self.hand else 0.55)
                for later in self.own_cards
                if later.stage > card.stage and grows_from(later, card)
            ]
        return self._forms[card]

    def outlook(self, pokemon: Pokemon) -> float:
        """The best attack that a Pokémon is on its way to, the less for each Energy it lacks."""
        own = pokemon.owner == self.player
        units, best = queries.energy(self.table, pokemon), 0.0
        for card, likelihood in self.forms(pokemon.card) if own else [(pokemon.card, 1.0)]:
            for attack in card.script.attacks:
                damage = max(self.expected_damage(pokemon, attack), typical_damage(attack))
                worth = likelihood * (min(damage, _ENOUGH_DAMAGE) + 10 * bool(attack.then))
                for letter in lacking(units, queries.attack_cost(self.table, pokemon, attack)):
                    usual = not own or letter in self._energy_types
                    worth *= _PER_MISSING_ENERGY if usual else _UNSEEN_TYPE
                best = max(best, worth)
        return best

    def energy_gain(self, pokemon: Pokemon, energy: int) -> float:
        """What attaching this card to a Pokémon of its own is worth."""
        key = (pokemon, self.card(energy))
        if key not in self._gains:
            before = self._prospects(pokemon)
            with holding(pokemon, [*pokemon.attached, energy]):
                self._gains[key] = self._prospects(pokemon) - before
        return self._gains[key]

    def _prospects(self, pokemon: Pokemon) -> float:
        """All that a Pokémon's Energy bears on: its attacks, its Abilities and its retreat."""
        scope = attacks.attack_scope(self.table, pokemon)
        powers = pokemon.card.script.announced
        worth = self.outlook(pokemon) + sum(30 for p in powers if p.if_ and p.if_.holds(scope))
        if pokemon is not self.side.active:
            return worth + self.attack_worth()
        energy = len(queries.energy(self.table, pokemon))
        relief = self._relief if energy >= queries.retreat_cost(self.table, pokemon) else 0
        return worth * (0.4 if self._doomed else 1.2) + max(self.attack_worth(), relief)

    @cached_property
    def _doomed(self) -> bool:
        return self.side.active is not None and self.in_danger(self.side.active)

    @cached_property
    def _relief(self) -> float:
        """What the best Benched attacker could do this turn after a retreat."""
        defender = self.their_side.active
        if defender is None or "retreat" in self.table.used or self.is_too_early:
            return 0
        best = max(map(self.ready_damage, self.side.bench), default=0)
        return 0.8 * self.harm(defender, best)

    def standing(self, pokemon: Pokemon, *, will_attach: bool = False) -> float:
        """How good a Pokémon of its own would be in the Active Spot."""
        is_active = pokemon is self.side.active
        damage = self.active_damage() if is_active else self.ready_damage(pokemon)
        if is_active and pokemon.turned == "confused":
            damage /= 2
        for energy in self.energy_in_hand if will_attach else ():
            with holding(pokemon, [*pokemon.attached, energy]):
                damage = max(damage, self.ready_damage(pokemon))
        defender = self.their_side.active
        worth = self.harm(defender, damage) if defender else damage
        worth += self.hp_left(pokemon) / 20 + self.outlook(pokemon) / 10
        if not damage:
            worth -= 6 * queries.retreat_cost(self.table, pokemon)
        knocks_out = defender is not None and damage >= self.hp_left(defender)
        if not knocks_out and self.in_danger(pokemon):
            worth += max(self.knock_out(pokemon), -4 * PRIZE) / 6
        return worth

    @cached_property
    def energy_in_hand(self) -> list[int]:
        """One card of each kind."""
        kinds = {self.card(card): card for card in self.side.hand}
        return [card for kind, card in kinds.items() if "energy" in kind.traits]

    def switch_gain(self, replacement: Pokemon) -> float:
        active = self.side.active
        if active is None or self.is_too_early:
            return 0
        cure = 15 * (bool(active.poison) + active.burned)
        return self.standing(replacement) - self._active_standing + cure

    @cached_property
    def _active_standing(self) -> float:
        return self.standing(self.side.active) if self.side.active else 0

    def pull_worth(self, target: Pokemon) -> float:
        """What the attack would be worth with this Pokémon of theirs in the Active Spot."""
        with as_active(self.table, target):
            return self.attack_worth()
