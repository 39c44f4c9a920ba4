"""What the other player's next attack may cost, from their board and the guess at their list."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from playmat.opponent.pokemon.card_sense import lacking
from playmat.opponent.pokemon.habits import attack_sense
from playmat.opponent.pokemon.habits import card_roles as roles
from playmat.opponent.pokemon.habits.blows import PokemonGame
from playmat.opponent.pokemon.habits.deck_plan import DeckPlan
from playmat.opponent.pokemon.habits.strikes import Strikes
from playmat.opponent.pokemon.situation import PRIZE
from playmat.opponent.pokemon.sketch import as_active, benched
from playmat.pokemon import queries
from playmat.pokemon.attacks import attack_scope
from playmat.pokemon.cards import Card
from playmat.pokemon.damage import work_out
from playmat.pokemon.in_force import applying
from playmat.pokemon.state import Pokemon, PokemonTable
from playmat.pokemon.vocabulary.texts import AttackText

_MOST_THREATS = 4
_LOST_GAME = 1200
"""Less than a win, since putting a loss off for a turn is not yet to win."""


class Threat(NamedTuple):
    chance: float
    attacker: Pokemon
    form: Card
    attack: AttackText
    energy_short: int


def is_barred(table: PokemonTable, pokemon: Pokemon, attack: AttackText) -> bool:
    """Now, or in its player's next turn."""
    if pokemon.owner == table.player:
        return bool(applying(table, "cant_attack", pokemon, attack.name))
    return attack_sense.rests_after(attack) and any(
        timed.spot == pokemon.spot
        and timed.turn > table.turn
        and timed.rule.modifier.query == "cant_attack"
        for timed in table.timed
    )


def is_stopped_by(table: PokemonTable, pokemon: Pokemon, wall: Pokemon) -> bool:
    """Whether an Ability of that opposing Pokémon stops all of its damage."""
    if any("effects" in attack.ignores for attack in pokemon.card.script.attacks):
        return False
    with as_active(table, wall):
        return not work_out(attack_scope(table, pokemon), wall, 100)[-1][1]


class Threats(Strikes):
    def __init__(self, game: PokemonGame, plan: DeckPlan) -> None:
        super().__init__(game, plan)
        self._blows: dict[tuple[Pokemon, Card], list[tuple[float, Threat]]] = {}
        self._risks: dict[Pokemon, float] = {}
        self._threats: dict[Pokemon, list[Threat]] = {}

    @cached_property
    def _their_evolutions(self) -> dict[str, Card]:
        """For each name, the strongest card that they may yet evolve it into."""
        side, cards = self.their_side, self.table.cards
        hidden = {cards[card] for card in (*side.deck, *side.hand, *side.prizes)}
        later = sorted((each for each in hidden if each.stage), key=roles.by_punch)
        return {each.evolves_from: each for each in later}

    def _next_stage(self, card: Card) -> Card | None:
        """The guess lacks the later stages of a Pokémon that no bundled deck plays."""
        return self._their_evolutions.get(card.name) or roles.likely_evolution(card)

    def menace(self, pokemon: Pokemon, lost: int = 0) -> float:
        """How near an opposing Pokémon is to a good attack, after losing so much Energy."""
        held, best, odds = max(0, len(queries.energy(self.table, pokemon)) - lost), 0.0, 1.0
        form: Card | None = pokemon.card
        while form and odds > 0.2:
            for attack in form.script.attacks:
                short = max(0, len(attack.cost) - held)
                best = max(best, odds * attack_sense.usual_damage(attack) * 0.6**short)
            form, odds = self._next_stage(form), odds * 0.7
        return best

    def _threats_of(self, pokemon: Pokemon) -> list[Threat]:
        if pokemon not in self._threats:
            table, forms = self.table, [(pokemon.card, 1.0)]
            if table.turn > 1 and (later := self._next_stage(pokemon.card)):
                forms.append((later, 0.55))
            units, threats = queries.energy(table, pokemon), []
            for form, odds in forms:
                for attack in form.script.attacks:
                    cost = queries.attack_cost(table, pokemon, attack)
                    if len(cost) > len(units) + 2 or not attack_sense.usual_damage(attack):
                        continue
                    short = len(lacking(units, cost))
                    if short <= 2 and not is_barred(table, pokemon, attack):
                        chance = odds * (0.97, 0.75, 0.12)[short]
                        threats.append(Threat(chance, pokemon, form, attack, short))
            self._threats[pokemon] = threats
        return self._threats[pokemon]

    @cached_property
    def _worst_threats(self) -> list[Threat]:
        def weight(threat: Threat) -> float:
            is_active = threat.attacker is self.their_side.active
            return threat.chance * attack_sense.usual_damage(threat.attack) * (1 + is_active)

        team = self.their_side.pokemon if self.table.turn else []
        threats = [threat for each in team for threat in self._threats_of(each)]
        return sorted(threats, key=weight, reverse=True)[:_MOST_THREATS]

    def _blows_at(self, pokemon: Pokemon) -> list[tuple[float, Threat]]:
        """The damage that each threat would do to it in the Active Spot, the most first."""
        if (key := (pokemon, pokemon.card)) not in self._blows:
            blows = []
            with as_active(self.table, pokemon):
                for threat in self._worst_threats:
                    card, threat.attacker.card = threat.attacker.card, threat.form
                    blows.append((self.blows(threat.attacker, [threat.attack])[0], threat))
                    threat.attacker.card = card
            self._blows[key] = sorted(blows, key=lambda blow: -blow[0])
        return self._blows[key]

    def _likely_blows(self, pokemon: Pokemon, falls: bool) -> Sequence[tuple[float, float]]:
        """Each damage with its chance. `falls` says that their Active Pokémon will be gone."""
        theirs, none_yet, likely = self.their_side.active, 1.0, []
        owed = 0
        if theirs and not falls:
            owed = queries.retreat_cost(self.table, theirs) - len(
                queries.energy(self.table, theirs)
            )
        for damage, threat in self._blows_at(pokemon):
            if threat.attacker is theirs:
                chance = 0 if falls else threat.chance
            elif owed <= 0:
                chance = threat.chance
            else:
                chance = threat.chance * (0.65 if owed == 1 and not threat.energy_short else 0.2)
            likely.append((damage, chance * none_yet))
            none_yet *= 1 - chance
        return likely

    def reply(self, pokemon: Pokemon, *, falls: bool = False) -> float:
        """The loss to expect in their turn, with this Pokémon in the Active Spot."""
        left, loss = self.hp_left(pokemon), 0.0
        for damage, chance in self._likely_blows(pokemon, falls):
            if damage >= left:
                loss += chance * min(-self.knock_out(pokemon), _LOST_GAME)
            else:
                loss += chance * 0.7 * PRIZE * pokemon.card.prizes * damage / pokemon.card.hp
        return loss

    def reply_afresh(self, pokemon: Pokemon, *, falls: bool) -> float:
        """The same, while other rules are supposed to be in force."""
        known, self._blows = self._blows, {}
        loss = self.reply(pokemon, falls=falls)
        self._blows = known
        return loss

    def chance_of_falling(self, pokemon: Pokemon, *, falls: bool = False) -> float:
        left = self.hp_left(pokemon)
        return sum(odds for damage, odds in self._likely_blows(pokemon, falls) if damage >= left)

    def risk(self, pokemon: Pokemon) -> float:
        """The chance that it is Knocked Out in their turn, if it is in the Active Spot."""
        if pokemon not in self._risks:
            self._risks[pokemon] = self.chance_of_falling(pokemon)
        return self._risks[pokemon]

    def in_danger(self, pokemon: Pokemon) -> bool:
        return self.risk(pokemon) > 0.5

    def is_walled(self, pokemon: Pokemon) -> bool:
        return bool(self._walls) and is_stopped_by(self.table, pokemon, self._walls[0])

    def would_be_walled(self, card: int) -> bool:
        if not self._walls:
            return False
        with benched(self.table, self.player, card):
            return self.is_walled(self.side.bench[-1])

    @cached_property
    def _walls(self) -> list[Pokemon]:
        return [each for each in self.their_side.pokemon if roles.is_a_wall(each.card)]
