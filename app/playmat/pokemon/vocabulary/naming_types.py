"""Effects in which the player names a type."""

from collections.abc import Sequence

from playmat.catalogue.records import Record
from playmat.engine.events import Event
from playmat.language import Phrase, say
from playmat.pokemon import board, history, queries
from playmat.pokemon.choices import pick_option, pick_pokemon
from playmat.pokemon.damage import reaches
from playmat.pokemon.energy_types import LETTER_OF_TYPE, TYPE_NAMES, Type
from playmat.pokemon.knock_outs import knock_out
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.vocabulary.durations import During
from playmat.pokemon.vocabulary.selectors import NO_TARGET, SELF, Spots
from playmat.pokemon.vocabulary.words import Count, Effect, QuotedModifier

_NO_TYPE = say("There is no other type to choose.")


async def _name_a_type(scope: Scope, types: Sequence[Type], purpose: str) -> Type:
    choices = [(each, TYPE_NAMES[each]) for each in types]
    prompt = say("Choose a type.")
    chosen = types[await pick_option(scope.card, scope.player, choices, prompt, purpose)]
    scope.table.emit(Event("named_type", scope.player, name=chosen))
    return chosen


class Convert(Effect, Record):
    """A Pokémon's Weakness, Resistance or type becomes a type that is named, but not Colorless.

    An attack's change ends like its other effects (P110); an Ability's lasts on the Bench too.
    """

    word = "convert"

    rule: QuotedModifier | None = None
    """`weakness`, which the Pokémon must have, or `resistance`. Left out, its type changes."""
    of: Spots = SELF
    like: Spots | None = None
    """Only a type that one of these Pokémon has."""

    def __post_init__(self) -> None:
        if self.rule and self.rule.written not in ("weakness", "resistance"):
            raise ValueError('"rule" is weakness or resistance')

    @property
    def what(self) -> str:
        return str(self.rule.written) if self.rule else "type"

    def _targets(self, scope: Scope) -> list[Pokemon]:
        found = self.of.find(scope)
        return [p for p in found if self.what != "weakness" or queries.weakness(scope.table, p)]

    def _types(self, scope: Scope) -> list[Type]:
        table = scope.table
        types = table.rulebook.types
        if self.like:
            models = self.like.find(scope)
            types = tuple(each for model in models for each in queries.face(table, model).types)
        return [each for each in dict.fromkeys(types) if each != "colorless"]

    def obstacle(self, scope: Scope) -> Phrase | None:
        if not (targets := self._targets(scope)):
            return NO_TARGET
        now = queries.face(scope.table, targets[0]).types if self.what == "type" else ()
        return None if any((each,) != now for each in self._types(scope)) else _NO_TYPE

    async def run(self, scope: Scope) -> bool:
        if self.obstacle(scope):
            return False
        chosen = await _name_a_type(scope, self._types(scope), self.what)
        written = {"types": [chosen]} if self.what == "type" else {self.what: chosen}
        rule, table = QuotedModifier(written), scope.table
        change = During("while_active" if scope.origin == "attack" else "while_in_play", (rule,))
        targets = [target for target in self._targets(scope) if reaches(scope, target)]
        for target in targets:
            table.timed = tuple(
                timed
                for timed in table.timed
                if (timed.spot, timed.rule.modifier.query) != (target.spot, rule.modifier.query)
            )
            change.lay(scope, target)
            again = {"rule": self.rule and self.rule.written, "of": "their_active"}
            history.note_effect(scope, target, {"convert": again})
        return bool(targets)

    def describe(self, me: Phrase) -> Phrase:
        new = say("a type of your choice")
        if self.like:
            new = say("that of {pokemon}", pokemon=self.like.some(me))
        slots = {"pokemon": self.of.each(me), "type": new}
        return {
            "weakness": say(
                "Change any Weakness of {pokemon} to {type}, but not Colorless.", **slots
            ),
            "resistance": say(
                "Change the Resistance of {pokemon} to {type}, but not Colorless.", **slots
            ),
            "type": say("Change the type of {pokemon} to {type}, but not Colorless.", **slots),
        }[self.what]


class BecomeEnergy(Effect, Record):
    """The text's own Pokémon is Knocked Out, and its card becomes Energy of a named type."""

    word = "become_energy"

    units: Count
    onto: Spots

    def _holders(self, scope: Scope) -> list[Pokemon]:
        return [each for each in self.onto.find(scope) if each is not scope.pokemon]

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if SELF.find(scope) and self._holders(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        table, own = scope.table, scope.pokemon
        if own is None or self.obstacle(scope):
            return False
        card = own.stack[-1]
        prompt = say("Attach {name} to which Pokémon?", name=own.printed.name)
        holder = await pick_pokemon(card, scope.player, self._holders(scope), prompt, "help")
        letter = LETTER_OF_TYPE[await _name_a_type(scope, table.rulebook.types, "energy")]
        await knock_out(table, [own])
        table.set_as_energy({**table.as_energy, card: letter * self.units})
        await board.attach(table, card, scope.side.discard, holder)
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Knock Out {who}, and attach its card to {pokemon}. "
            "There it is an Energy card that counts as {number} Energy of a type of your choice.",
            who=me,
            pokemon=self.onto.some(me),
            number=self.units,
        )
