"""What rules have in common: a condition, a subject, a number, a coin."""

from functools import cached_property
from typing import Any, ClassVar, Literal

from msgspec import structs

from playmat.catalogue.records import Record
from playmat.language import Phrase, noun, say, sentences
from playmat.pokemon import board, history
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.selectors import SELF, Spots
from playmat.pokemon.vocabulary.words import THIS_POKEMON, Amount, Condition, Modifier, players


class Rule(Modifier, Record, kw_only=True):
    while_: Condition | None = None
    """It holds only while this does."""
    stacks: bool = True
    """False where several copies count once."""
    note: ClassVar[Phrase | None] = None

    @property
    def adds_up(self) -> bool:
        return self.stacks

    def is_on(self, scope: Scope) -> bool:
        return self.while_ is None or self.while_.holds(scope)

    def describe(self, me: Phrase) -> Phrase:
        rule = self._in_full(me)
        if self.while_:
            rule = say(
                "While {condition}, {rule:lower}", condition=self.while_.describe(me), rule=rule
            )
        notes = self._notes()
        if not self.stacks:
            notes.append(say("Copies don't add up."))
        return sentences([rule, *notes])

    def _notes(self) -> list[Phrase]:
        return [self.note] if self.note else []

    def _in_full(self, me: Phrase) -> Phrase:
        return self._sentence(me)

    def _sentence(self, me: Phrase) -> Phrase:
        raise NotImplementedError


class OnPokemon(Rule, kw_only=True, dict=True):
    on: Spots = SELF
    """The Pokémon that it applies to."""
    both_sides: bool = False
    """For a Stadium: "your" and "their" are read from the side of the Pokémon in question."""

    @property
    def is_own(self) -> bool:
        return self.on.is_self

    def applies(self, scope: Scope, subject: Pokemon, about: Any) -> bool:
        if self.both_sides and subject.owner != scope.player:
            scope = scope.read_by(subject.owner)
        return (
            self.on.includes(scope, subject)
            and (about is None or self._concerns(scope, about))
            and (self.while_ is None or self.while_.holds(scope))
        )

    def _concerns(self, scope: Scope, about: Any) -> bool:
        return True

    def felt(self) -> Phrase:
        return self._felt

    @cached_property
    def _felt(self) -> Phrase:
        """Every view asks for it, once for each Pokémon that the rule applies to."""
        return structs.replace(self, on=SELF)._in_full(THIS_POKEMON)

    def describe(self, me: Phrase) -> Phrase:
        if self.both_sides:
            return say("For each player separately: {rule:lower}", rule=super().describe(me))
        return super().describe(me)


class Limited(OnPokemon, kw_only=True):
    """A rule that acts at one instant, and so can need a coin or be used up."""

    coin: bool = False
    """It works only on heads."""
    used_up: bool = False
    """The Tool is discarded once it has worked."""
    once_a_game: bool = False
    """Each player has it once, for all cards of this name."""

    acts_at_once: ClassVar[bool] = True

    def __post_init__(self) -> None:
        if not self.acts_at_once and (self.coin or self.used_up or self.once_a_game):
            raise ValueError(f'"{self.word}" always holds, so it has no coin and is not used up')

    @property
    def is_certain(self) -> bool:
        return not self.coin

    def applies(self, scope: Scope, subject: Pokemon, about: Any) -> bool:
        table = scope.table
        if self.once_a_game and history.is_spent(table, scope.player, table.cards[scope.card]):
            return False
        return OnPokemon.applies(self, scope, subject, about)

    def take_hold(self, scope: Scope) -> bool:
        table, holder = scope.table, scope.pokemon
        if self.coin and not table.flip(scope.player):
            return False
        if self.once_a_game:
            if history.is_spent(table, scope.player, table.cards[scope.card]):
                return False
            history.note_card(table, "spent", scope.player, scope.card)
        if self.used_up and holder and scope.card in holder.attached:
            board.detach(table, holder, [scope.card], scope.side.discard)
        return True

    def _notes(self) -> list[Phrase]:
        notes = [say("Flip a coin each time: this works only on heads.")] if self.coin else []
        if self.used_up:
            notes.append(say("When this has worked, discard this card."))
        if self.once_a_game:
            notes.append(say("This works for you only once a game."))
        return super()._notes() + notes


class OnPlayer(Rule, kw_only=True):
    about_players = True
    who: Literal["opponent", "both"] = "opponent"
    """With `both`, each player reads `while` from their own side."""

    def applies(self, scope: Scope, subject: int, about: Any) -> bool:
        if subject not in players(scope, self.who):
            return False
        if self.while_ is None:
            return True
        # A rule for both players is read by each from their own side.
        is_turned = self.who == "both" and subject != scope.player
        return self.while_.holds(scope.read_by(subject) if is_turned else scope)

    def felt(self) -> Phrase:
        return self._sentence(THIS_POKEMON)

    def describe(self, me: Phrase) -> Phrase:
        if self.who == "both":
            return say("For each player separately: {rule:lower}", rule=super().describe(me))
        return super().describe(me)


class Change(Limited):
    """A number that goes up or down `by` so much, perhaps `for_each` of something."""

    acts_at_once = False
    by: int
    """Negative for less."""
    for_each: Amount | None = None

    @property
    def lowers(self) -> bool:
        return self.by < 0

    def value(self, scope: Scope) -> int:
        return self.by * (self.for_each.count(scope) if self.for_each else 1)

    def _in_full(self, me: Phrase) -> Phrase:
        if self.for_each is None:
            return self._sentence(me)
        thing = self.for_each.describe(me, 1)
        return say("For each {thing}, {rule:lower}", thing=thing, rule=self._sentence(me))

    def _slots(self, me: Phrase) -> dict[str, Phrase]:
        change = (
            noun("{count} more", "{count} more", self.by)
            if self.by > 0
            else noun("{count} less", "{count} less", -self.by)
        )
        return {"pokemon": self.on.each(me), "change": change}


class Toggle(OnPokemon):
    """A rule that is simply on or off for a Pokémon."""

    sentence: ClassVar[Phrase]

    def _sentence(self, me: Phrase) -> Phrase:
        return say(self.sentence.template, pokemon=self.on.each(me))
