"""What a list is built to do: which Pokémon attack, with what Energy, and which help."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from playmat.opponent.pokemon.card_sense import counts_the_hand, grows_from, lacking, word_names
from playmat.opponent.pokemon.habits import attack_sense
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.pokemon.cards import Card
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.vocabulary.amounts import CardsInPile, Energy
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.fetching import Take
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.pokemon.word_search import words_of

_PER_STAGE = 0.85
_PER_MISSING_ENERGY = 0.62
_WORTH_COPYING = 150


class DeckPlan:
    """All that it remembers follows from the list, so no answer depends on what it was asked."""

    def __init__(self, copies: Counter[Card]) -> None:
        self.copies = copies
        self.pokemon = sorted((c for c in copies if c.kind == "pokemon"), key=lambda c: c.sort_key)
        self._units = [unit for card in copies.elements() for unit in roles.units_at_best(card)]
        self.most_hp = max((card.hp for card in self.pokemon), default=1)
        self._goals: dict[Card, list[tuple[str, float]]] = {}
        self._outlooks: dict[tuple[Card, tuple[str, ...]], float] = {}
        self._readiness: dict[tuple[Card, tuple[str, ...]], float] = {}
        self._promises: dict[Card, float] = {}
        self._shares: dict[Card, float] = {}
        self._helps: dict[Card, float] = {}
        self._lines: dict[Card, list[Card]] = {}
        words = [
            word
            for card in self.pokemon
            for attack in card.script.attacks
            for word in attack_sense.words_of_attack(attack)
        ]
        copiers = [word.cards for word in words if word.word == "copy_found"]
        self.lenders = {
            card: damage
            for card in self.pokemon
            if any(kind.matches(card) for kind in copiers)
            and (damage := roles.hardest_blow(card)) >= _WORTH_COPYING
        }
        """The Pokémon whose attacks are there to be copied off the top of the deck."""
        burners = [
            word.cards
            for card in self.pokemon
            for attack in card.script.attacks
            for word in attack_sense.effects_in(attack.first)
            if attack.for_each
            and (word.word == "discard" or (isinstance(word, Take) and word.from_ == "hand"))
        ]
        self.fuel = {card for card in copies if any(kind.matches(card) for kind in burners)}
        """The cards that an attack turns into damage from the hand."""
        borrows = any(w.word == "copy_attack" and not w.of.may_be_their_active for w in words)
        self.model = max(self.pokemon, key=roles.hardest_blow) if borrows else None
        """The Pokémon whose attack is there to be copied from the Bench."""
        self.best = max([1.0, *(self.promise(card) for card in self.pokemon)])
        # A list of small attacks needs its Energy just as much.
        self._scale = max(1, min(3, 140 / self.best) ** 0.85)
        main = [card for card in self.pokemon if self.promise(card) > 0.7 * self.best]
        main_lines = filter(self.is_main, self.pokemon)
        evolving = sum(copies[c] for c in main_lines if not c.stage and len(self.line(c)) > 1)
        self.attackers_wanted = max(2, min(3, evolving))
        everything = [word for card in copies for word in words_of(card)]
        self.pools_energy = any(_pools_energy(word) for word in everything)
        """Whether Energy is of use on any of its Pokémon, since a card moves it or counts it."""
        kinds = [kind for word in everything if (kind := _used_from_the_discard(word))]
        self.discards_gladly = {c for c in copies if any(kind.matches(c) for kind in kinds)}
        """The cards that work from the discard pile."""
        self.feeds_from_the_hand = any(
            isinstance(word, Take) and word.from_ == "hand" and word.onto for word in everything
        )
        blows = [
            (
                attack.printed if attack_sense.splash(attack) else self._damage(card, attack),
                len(attack.cost),
            )
            for card in sorted(self.pokemon, key=self.promise)[-1:]
            for attack in card.script.attacks
        ]
        self.usual_blow = max([(20.0, 0), *blows], key=lambda blow: blow[0] * 0.75 ** blow[1])[0]
        """The damage of the attack that the list is built around."""
        self.energy_cards = max(1, sum(n for card, n in copies.items() if "energy" in card.traits))
        self.skips_stages = any(word.word == "skip_stage" for word in everything)
        self.speeds_up = any(getattr(word, "onto", None) for word in everything)
        self.has_leaders = any(map(roles.leading_power, self.pokemon))
        self.searches = sum(n for card, n in copies.items() if "search" in roles.vocabulary(card))
        self.trades_single_prizes = all(c.prizes == 1 for c in main if self.promise(c) == self.best)
        self.hoards = any(map(counts_the_hand, main))
        self.is_short_of_energy = self.energy_cards < 9
        self.keeps_moving = any("moved_up" in roles.vocabulary(card) for card in main)
        self.fills_the_bench = any("pokemon" in roles.scales_with(card) for card in main)

    def line(self, card: Card) -> list[Card]:
        """A card, and its later stages in the list."""
        if card not in self._lines:
            later = [c for c in self.pokemon if c.stage > card.stage and grows_from(c, card)]
            self._lines[card] = [card, *later]
        return self._lines[card]

    def goals(self, card: Card) -> list[tuple[str, float]]:
        """The cost and worth of each attack of a Pokémon that the list can pay for."""
        if card not in self._goals:
            attacks = card.script.attacks
            goals = [(attack.cost, self._worth(card, attack)) for attack in attacks]
            goals += [
                (a.other_cost.cost, self._worth(card, a) / 2) for a in attacks if a.other_cost
            ]
            self._goals[card] = [goal for goal in goals if self._can_pay(goal[0])]
        return self._goals[card]

    def promise(self, card: Card) -> float:
        """How good an attacker a Pokémon can become."""
        if card not in self._promises:
            worths = (
                worth * 0.85 ** len(cost) * _PER_STAGE ** (form.stage - card.stage)
                for form in self.line(card)
                for cost, worth in self.goals(form)
            )
            self._promises[card] = max(worths, default=0)
        return self._promises[card]

    def share(self, card: Card) -> float:
        """From 0 to 1: how its last stage compares with the list's best attacker."""
        if card not in self._shares:
            self._shares[card] = max(map(self.promise, self.line(card))) / self.best
        return self._shares[card]

    def is_main(self, card: Card) -> bool:
        """Whether a Pokémon is of a line that the list means to attack with."""
        return card.hp > 0 and self.share(card) > 0.7

    def is_attacker(self, card: Card) -> bool:
        """Whether a Pokémon is, as it stands, one that the list means to attack with."""
        return len(self.line(card)) == 1 and self.promise(card) > 0.7 * self.best

    def uncertain_damage(self, attack: AttackText) -> float:
        """What to expect of an attack that coins, choices or a switch decide; else nothing."""
        if "copy_found" in word_names(attack):
            return 0.6 * max(self.lenders.values(), default=0)
        depends = attack.first or "moved_up" in word_names(attack)
        return attack_sense.usual_damage(attack) if depends else 0

    def help_from(self, card: Card) -> float:
        """What the Abilities of its line are worth."""
        if card not in self._helps:
            self._helps[card] = max(
                roles.support(form) * _PER_STAGE ** (form.stage - card.stage)
                for form in self.line(card)
            )
        return self._helps[card]

    def readiness(self, card: Card, units: tuple[str, ...]) -> float:
        """The worth of its own attacks, each adding less for each Energy that it lacks."""
        if (key := (card, units)) not in self._readiness:
            total, best = 0.35 * roles.damage_by_energy(card, units), 0.0
            goals = [(len(lacking(list(units), cost)), worth) for cost, worth in self.goals(card)]
            for short, worth in sorted(goals):
                total += max(0.1 * worth, worth - best) * _PER_MISSING_ENERGY**short
                best = max(best, worth)
            self._readiness[key] = total * self._scale
        return self._readiness[key]

    def outlook(self, card: Card, units: Sequence[str]) -> float:
        """The readiness of the best stage that it is on its way to."""
        if (key := (card, tuple(units))) not in self._outlooks:
            self._outlooks[key] = max(
                self.readiness(form, key[1]) * _PER_STAGE ** (form.stage - card.stage)
                for form in self.line(card)
            )
        return self._outlooks[key]

    def may_harm(self, attack: AttackText) -> bool:
        return bool(attack_sense.usual_damage(attack) or self.uncertain_damage(attack))

    def _can_pay(self, cost: str) -> bool:
        return not lacking(self._units, cost)

    def _damage(self, card: Card, attack: AttackText) -> float:
        damage, words = attack_sense.usual_damage(attack), word_names(attack)
        if "moved_up" in words:
            damage = attack.printed + 0.9 * attack.by
        if "copy_found" in words:
            damage = 0.75 * max(self.lenders.values(), default=0)
        for word in attack_sense.words_of_attack(attack):
            if word.word == "copy_attack" and not word.of.may_be_their_active:
                damage = 0.9 * max(map(roles.hardest_blow, self.pokemon), default=0)
        return damage * (1.8 if "attack_twice" in roles.vocabulary(card) else 1)

    def _worth(self, card: Card, attack: AttackText) -> float:
        damage, words = self._damage(card, attack), word_names(attack)
        damage *= 0.8 if attack_sense.rests_after(attack) else 1
        damage *= 1.7 if roles.is_a_wall(card) else 1
        damage *= 0.92 ** attack_sense.energy_spent(attack)
        damage *= 0.6 if attack_sense.waits_for_their_state(attack) else 1
        damage *= 0.8 if attack.only_if or (attack.needs and "flip" not in words) else 1
        damage *= 0.4 if "withdraw" in words else 1
        # A list plays more copies of the Pokémon that it means to attack with.
        trust = (0.8, 0.6 if card.stage else 0.68, 0.92, 1.0)[min(self.copies[card], 3)]
        damage = min(damage, 300) - 0.3 * attack_sense.recoil(attack)
        damage += 5 * bool(attack.then) + attack_sense.hindrance(attack) / 4
        stamina: float = (card.hp / self.most_hp) ** 0.25 * (1.14 - 0.11 * card.prizes)
        return max(0, damage) * trust * stamina * self._ease_of_paying(attack.cost)

    def _ease_of_paying(self, cost: str) -> float:
        """Less than 1 where the list has few cards of a type that the cost asks for."""
        asked = Counter(cost.replace("C", ""))
        shares = (sum(letter in u for u in self._units) / (3 * n) for letter, n in asked.items())
        return float(min([1, *shares]) ** 0.5)


def _pools_energy(word: Any) -> bool:
    if word.word in ("move_attached", "detach"):
        is_mover = word.word == "move_attached" or bool(word.up_to)
        return is_mover and not (word.from_.is_single or word.from_.are_theirs)
    return isinstance(word, Energy) and not (word.on.is_single or word.on.may_be_their_active)


def _used_from_the_discard(word: Any) -> Cards | None:
    if isinstance(word, CardsInPile) and word.in_ == "your_discard":
        return word.that_are
    if isinstance(word, Take) and word.from_ == "discard" and word.onto:
        return word.cards
    return None


def plan_of(table: PokemonTable, player: int) -> DeckPlan:
    return _plan(frozenset(_list_of(table, player).items()))


def guessed_plan(table: PokemonTable, player: int) -> DeckPlan:
    """Adds the later stages that the guess at a list lacks for the Pokémon in play."""
    cards = _list_of(table, player)
    for pokemon in table.sides[player].pokemon:
        card: Card | None = pokemon.card
        while card and not any(each.evolves_from == card.name for each in cards):
            if card := roles.likely_evolution(card):
                cards[card] = 3
    return _plan(frozenset(cards.items()))


def _list_of(table: PokemonTable, player: int) -> Counter[Card]:
    printings = table.printings
    return Counter(
        [printings[card].card for owner, zone in table.zones() if owner == player for card in zone]
    )


@lru_cache(maxsize=64)
def _plan(copies: frozenset[tuple[Card, int]]) -> DeckPlan:
    return DeckPlan(Counter(dict(sorted(copies, key=lambda each: each[0].sort_key))))
