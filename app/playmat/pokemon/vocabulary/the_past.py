"""Conditions and amounts that ask what happened in this turn or the last (P112)."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say
from playmat.pokemon import history
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.scope import Scope
from playmat.pokemon.traces import Deed, Happening
from playmat.pokemon.vocabulary.card_filters import ANY_POKEMON, Cards
from playmat.pokemon.vocabulary.words import Amount, Condition


class LostLastTurn(Condition, Record):
    """One of the player's Pokémon was Knocked Out in the opponent's last turn (P107)."""

    word = "lost_last_turn"
    pokemon: Cards = ANY_POKEMON
    to_attack_damage: bool = False

    def holds(self, scope: Scope) -> bool:
        losses = scope.table.sides[scope.player].knocked_out
        return bool(losses) and any(
            lost.turn == scope.table.turn - 1
            and self.pokemon.matches(lost.card)
            and (lost.by_attack_damage or not self.to_attack_damage)
            for lost in losses
        )

    def describe(self, me: Phrase) -> Phrase:
        pokemon = self.pokemon.counted(1)
        if self.to_attack_damage:
            return say(
                "attack damage Knocked Out {pokemon} of yours in their last turn", pokemon=pokemon
            )
        return say("{pokemon} of yours was Knocked Out in their last turn", pokemon=pokemon)


class Played(Condition, Record):
    """The player has played such a Supporter from the hand this turn."""

    word = "played"
    cards: Cards

    def holds(self, scope: Scope) -> bool:
        deeds = history.recall(scope.table, "played", scope.player, scope.table.turn)
        return any(self.cards.matches(deed.card) for deed in deeds)

    def describe(self, me: Phrase) -> Phrase:
        return say("you played {cards} from your hand this turn", cards=self.cards.counted(1))


class EvolvedFrom(Condition, Record):
    """The text's own Pokémon evolved from one of this name in this turn."""

    word = "evolved_from"
    named: str

    def holds(self, scope: Scope) -> bool:
        pokemon, table = scope.pokemon, scope.table
        return (
            pokemon is not None
            and pokemon.since == table.turn
            and any(table.cards[card].name == self.named for card in pokemon.stack[-2:-1])
        )

    def describe(self, me: Phrase) -> Phrase:
        return say("{who} evolved from {name} this turn", who=me, name=self.named)


def _own(scope: Scope, what: Happening, turn: int) -> list[Deed]:
    """What the text's own Pokémon did or underwent in a turn."""
    deeds = history.recall(scope.table, what, scope.player, turn)
    return [deed for deed in deeds if scope.pokemon and deed.spot == scope.pokemon.spot]


class MovedUp(Condition, Record):
    """The text's own Pokémon went from the Bench to the Active Spot this turn."""

    word = "moved_up"

    def holds(self, scope: Scope) -> bool:
        return bool(_own(scope, "moved_up", scope.table.turn))

    def describe(self, me: Phrase) -> Phrase:
        return say("{who} went from the Bench to the Active Spot this turn", who=me)


class Healed(Condition, Record):
    """The text's own Pokémon was healed this turn."""

    word = "healed"

    def holds(self, scope: Scope) -> bool:
        return bool(_own(scope, "healed", scope.table.turn))

    def describe(self, me: Phrase) -> Phrase:
        return say("{who} was healed this turn", who=me)


class AttackedLastTurn(Condition, Record):
    """An attack, perhaps the one `named`, was used in the player's last turn."""

    word = "attacked_last_turn"
    named: str = ""
    by: Literal["self", "any", "other"] = "self"
    """By the text's own Pokémon, by any of the player's, or by any other."""
    is_: Cards = ANY_POKEMON
    """What the attacker was."""

    def holds(self, scope: Scope) -> bool:
        table, own = scope.table, scope.pokemon and scope.pokemon.spot
        return any(
            self.named in ("", deed.name)
            and self.is_.matches(deed.card)
            and self.by in ("any", "self" if deed.spot == own else "other")
            for deed in history.recall(
                table, "attacked", scope.player, history.last_turn_of(table, scope.player)
            )
        )

    def describe(self, me: Phrase) -> Phrase:
        group = say("your {pokemon:*}", pokemon=self.is_.noun(2))
        who = {
            "self": me,
            "any": say("one of {group}", group=group),
            "other": say("another of {group}", group=group),
        }[self.by]
        if self.named:
            return say("{who} used {attack} in your last turn", who=who, attack=self.named)
        return say("{who} attacked in your last turn", who=who)

    def deny(self, me: Phrase) -> Phrase:
        if not (self.named and self.by == "any"):
            return super().deny(me)
        group = say("your {pokemon:*}", pokemon=self.is_.noun(2))
        return say("none of {group} used {name} in your last turn", group=group, name=self.named)


class DamageLastTurn(Amount, Record):
    """The attack damage that the text's own Pokémon took in their last turn, in tens."""

    word = "damage_last_turn"

    def count(self, scope: Scope) -> int:
        turn = history.last_turn_of(scope.table, 1 - scope.player)
        return sum(deed.amount for deed in _own(scope, "damaged", turn)) // COUNTER

    def describe(self, me: Phrase, count: int) -> Phrase:
        return say("10 attack damage that {who} took in their last turn", who=me)


class PrizesLastTurn(Amount, Record):
    """The Prize cards that the opponent took in their last turn."""

    word = "prizes_last_turn"

    def count(self, scope: Scope) -> int:
        turn = history.last_turn_of(scope.table, 1 - scope.player)
        return sum(
            deed.amount for deed in history.recall(scope.table, "gave_prizes", scope.player, turn)
        )

    def describe(self, me: Phrase, count: int) -> Phrase:
        return noun(
            "Prize card taken by them in their last turn",
            "Prize cards taken by them in their last turn",
            count,
        )
