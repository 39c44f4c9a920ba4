"""What an attack would do, and what that is worth."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from functools import cached_property
from math import ceil
from typing import Any

from playmat.engine.game import Game
from playmat.opponent.pokemon.card_sense import lacking, word_names
from playmat.opponent.pokemon.habits import attack_sense
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.situation import GAME, PRIZE, Situation
from playmat.opponent.pokemon.sketch import as_active
from playmat.opponent.pokemon.words.appraisal import Appraisal
from playmat.pokemon import history, queries
from playmat.pokemon.attacks import attack_scope, certain_damage
from playmat.pokemon.cards import Card
from playmat.pokemon.damage import COUNTER, work_out
from playmat.pokemon.energy_types import pays
from playmat.pokemon.in_force import applying, in_force
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import TURN_OVER, Pokemon, PokemonTable
from playmat.pokemon.view import View
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.pokemon.zones import Attached

PokemonGame = Game[PokemonTable, View]

_THEIR_COPIED_ATTACK = 150


class Blows(Situation):
    """Made anew for each decision. It changes the table only to ask "what if", and puts it back."""

    def __init__(self, game: PokemonGame, plan: DeckPlan) -> None:
        self.game, self.table, self.plan = game, game.table, plan
        self.decision = game.decision
        self.player = self.decision.player
        self.side = self.table.sides[self.player]
        self.their_side = self.table.sides[1 - self.player]
        self.in_turn = self.table.player == self.player and TURN_OVER not in self.table.used
        self._forms, self._gains = {}, {}
        self._attacks: dict[Hashable, tuple[float, float]] = {}

    def card(self, card: int) -> Card:
        return self.table.cards[card]

    @cached_property
    def own_cards(self) -> list[Card]:
        return list(self.plan.copies)

    @cached_property
    def unseen(self) -> dict[Card, list[int]]:
        """Its deck and its Prize cards, which it can't tell apart, in the order of its list."""
        cards = self.table.cards
        found: dict[Card, list[int]] = {card: [] for card in self.plan.copies}
        for card in (*self.side.deck, *self.side.prizes):
            found[cards[card]].append(card)
        return {kind: copies for kind, copies in found.items() if copies}

    def hp_left(self, pokemon: Pokemon) -> int:
        return queries.max_hp(self.table, pokemon) - pokemon.damage

    def harm(self, target: Pokemon, damage: float) -> float:
        """Damage is worth most where it leaves fewer of the list's usual blows to be struck."""
        if damage <= 0 or (left := self.hp_left(target)) <= 0:
            return 0
        if damage >= left:
            return self.knock_out(target)
        share, blow = 0.44 * damage / left, self.plan.usual_blow
        if target.owner == self.player:
            return -(share * PRIZE * target.card.prizes + damage * 0.1) / 2
        share += 0.25 * (1 / ceil((left - damage) / blow) - 1 / ceil(left / blow))
        is_young = self.table.turn < 8 and roles.is_meant_to_evolve(target.card)
        return (share * PRIZE * target.card.prizes + damage * 0.1) * (0.75 if is_young else 1)

    def knock_out(self, target: Pokemon) -> float:
        """Prize cards count for more where they leave fewer Knock Outs to be made."""
        worth, gives = super().knock_out(target), target.card.prizes
        if abs(worth) >= GAME:
            return worth
        needed = len(self.table.sides[1 - target.owner].prizes)
        most = max(1, *(each.card.prizes for each in self.table.sides[target.owner].pokemon))
        nearer = most * (ceil(needed / most) - ceil((needed - gives) / most))
        return worth + 0.25 * PRIZE * (nearer - gives) * (-1 if target.owner == self.player else 1)

    @cached_property
    def turns_left(self) -> int:
        """About how many more turns it will have."""
        return min(len(self.side.prizes), len(self.their_side.prizes) + 2)

    def may_still(self, once_a_turn: str) -> bool:
        return not self.in_turn or once_a_turn not in self.table.used

    @contextmanager
    def holding(self, pokemon: Pokemon, cards: list[int]) -> Iterator[None]:
        """As if these were the cards attached to it, with their rules in force."""
        table, attached, index = self.table, pokemon.attached, self.table.in_force
        for card in {*cards} ^ {*attached}:
            if roles.bears_on_attacks(table.cards[card]):
                table.in_force = None
        pokemon.attached = Attached(cards)
        try:
            yield
        finally:
            pokemon.attached, table.in_force = attached, index

    @cached_property
    def has_stacked(self) -> bool:
        """Whether it has put a card on top of its deck this turn, for an attack to copy."""
        table = self.table
        if not (self.plan.lenders and self.in_turn):
            return False
        cards = [deed.card for deed in history.recall(table, "played", self.player, table.turn)]
        cards += [self.card(card) for card in table.stadium if "stadium_effect" in table.used]
        return any(map(roles.stacks_the_deck, cards))

    @cached_property
    def can_stack(self) -> bool:
        stackers = [c for c in self.hand if roles.stacks_the_deck(c) and self.may_still(c.kind)]
        if any(card.kind != "stadium" for card in stackers):
            return any(card in self.plan.lenders for card in self.unseen)
        in_play = any(roles.stacks_the_deck(self.card(card)) for card in self.table.stadium)
        return (in_play or bool(stackers)) and any(c in self.plan.lenders for c in self.hand)

    def expected_damage(self, attacker: Pokemon, attack: AttackText) -> float:
        if attack.for_each and attack.for_each.word == "those" and attack.first:
            return self._damage_by_cards_shown(attacker, attack)
        if "copy_found" not in word_names(attack):
            return super().expected_damage(attacker, attack)
        if attacker.owner != self.player:
            return _THEIR_COPIED_ATTACK
        known = self.has_stacked or self.can_stack
        return min(max(self.plan.lenders.values(), default=0), 300) * (0.9 if known else 0.08)

    def _damage_by_cards_shown(self, attacker: Pokemon, attack: Any) -> float:
        """The attack counts cards that it shows from the hand, or turns up from a deck."""
        scope, word = attack_scope(self.table, attacker), attack.first[0]
        side, kind = scope.side, attack.for_each.that_are
        if word.word == "take" and word.from_ == "hand":
            shown = word.cards.among(side.hand, self.table.cards)
            scope.those = tuple(map(self.card, shown))
            return certain_damage(attack, scope)
        unseen = [*side.deck, *side.prizes]
        fitting = kind.among(unseen, self.table.cards)
        turned = getattr(word, "top", 0) or getattr(word, "count", 1)
        count = len(fitting) / max(len(unseen), 1) * (turned if isinstance(turned, int) else 1)
        least = certain_damage(attack, scope)
        scope.those = tuple(map(self.card, fitting[:1]))
        return least + count * (certain_damage(attack, scope) - least)

    def energy_short(self, pokemon: Pokemon, attack: AttackText) -> int:
        cost = queries.attack_cost(self.table, pokemon, attack)
        return len(lacking(queries.energy(self.table, pokemon), cost))

    def blows(self, pokemon: Pokemon, chosen: Sequence[AttackText]) -> list[float]:
        """The damage of each of these attacks, if it moved up and could pay for them."""
        table = self.table
        past = table.history
        if not table.is_active(pokemon) and "moved_up" in roles.vocabulary(pokemon.card):
            history.note(table, "moved_up", pokemon)
        with as_active(table, pokemon):
            times = 2 if applying(table, "attack_twice", pokemon) else 1
            damages = [times * self.expected_damage(pokemon, attack) for attack in chosen]
        table.history = past
        return damages

    def usable(self, pokemon: Pokemon, more_energy: int = 0) -> list[AttackText]:
        table = self.table
        units = queries.energy(table, pokemon) + ["GRWLPFDMY"] * more_energy
        return [
            attack
            for attack in queries.attacks_of(table, pokemon)
            if pays(units, queries.attack_cost(table, pokemon, attack))
            and not applying(table, "cant_attack", pokemon, attack.name)
        ]

    def ready_damage(self, pokemon: Pokemon, more_energy: int = 0) -> float:
        usable = self.usable(pokemon, more_energy)
        return max(self.blows(pokemon, usable)) if usable else 0

    def ready_attack(self, pokemon: Pokemon) -> tuple[float, float]:
        """The worth and the damage of its best attack from the Active Spot, as it stands."""
        defender, usable = self.their_side.active, self.usable(pokemon)
        if not usable or defender is None:
            return 0, 0
        return max([self._attack_on(defender, pokemon, attack) for attack in usable])

    def _attack_on(
        self, defender: Pokemon, pokemon: Pokemon, attack: AttackText
    ) -> tuple[float, float]:
        # Every "what if" that changes the rules in force makes a new index of them.
        index = in_force(self.table)
        if known := self._attacks.get(key := (defender, pokemon, attack, index)):
            return known
        [damage] = self.blows(pokemon, [attack])
        worth, scope = self.harm(defender, damage), attack_scope(self.table, pokemon)
        if attack.first and attack.first[0].word == "flip":
            with as_active(self.table, pokemon):
                least = certain_damage(attack, scope)
            worth = (self.harm(defender, least) + self.harm(defender, 2 * damage - least)) / 2
        for word in attack_sense.splash(attack):
            if word.word in ("damage", "counters"):
                worth += self.beside_the_blow(word, scope, worth)
            else:
                worth += Appraisal(self, scope, worth).of_word(word)
        worth -= self.price_of_fuel(attack, damage)
        energy, cards = attack_sense.gains(attack)
        worth += (26 * energy * bool(self.side.bench) + 7 * cards) * (self.table.turn < 9)
        worth -= 14 * attack_sense.energy_spent(attack) * bool(damage)
        if recoil := attack_sense.recoil(attack):
            worth = max(0, worth + 0.7 * self.harm(pokemon, recoil))
        if damage < self.hp_left(defender):
            worth += attack_sense.hindrance(attack)
        if self.table.turn < 6 and "cant_play" in word_names(attack):
            worth += 30
        if attack_sense.is_steady(attack) and "damage_dealt" not in index.modifiers:
            self._attacks[key] = worth, damage
        return worth, damage

    def price_of_fuel(self, attack: AttackText, damage: float) -> float:
        """That of the cards which an attack would turn into this much damage."""
        defender, each = self.their_side.active, attack.by or attack.printed
        if not (defender and each and attack.for_each and attack.for_each.word == "moved"):
            return 0
        bought = min(damage, self.hp_left(defender)) - attack.printed * (attack.sign == "+")
        return 0.3 * each * ceil(max(0, bought) / each)

    def beside_the_blow(self, word: Any, scope: Scope, blow: float) -> float:
        """What aimed harm adds to `blow`, which has counted any on their Active Pokémon."""
        amount = word.amount * (word.for_each.count(scope) if word.for_each else 1)
        worths, is_counted = [], False
        for target in word.to.find(scope):
            if target is self.their_side.active:
                is_counted = True
            elif word.word == "counters":
                worths.append(self.harm(target, amount * COUNTER))
            else:
                worths.append(self.harm(target, work_out(scope, target, amount)[-1][1]))
        best = sorted(worths + [blow] * is_counted, reverse=True)[: word.choose]
        return sum(best) - blow * is_counted
