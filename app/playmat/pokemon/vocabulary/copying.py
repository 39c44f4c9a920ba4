"""Using another Pokémon's attack (P75)."""

from msgspec import structs

from playmat.catalogue.records import Record
from playmat.engine.decisions import NOTHING, Decision, Move
from playmat.language import Phrase, say
from playmat.pokemon import attacks
from playmat.pokemon.board import announce
from playmat.pokemon.scope import Scope
from playmat.pokemon.scripts import script
from playmat.pokemon.vocabulary.selectors import Spots
from playmat.pokemon.vocabulary.texts import AttackText
from playmat.pokemon.vocabulary.words import Effect

MAX_COPIES = 3
"""Attacks that copy each other would otherwise never end."""


class CopyAttack(Effect, Record):
    """Carry out an attack of one of these Pokémon, whatever its cost."""

    word = "copy_attack"
    of: Spots

    def _attacks(self, scope: Scope) -> dict[Move, AttackText]:
        if scope.copies >= MAX_COPIES:
            return {}
        one_of_each = {pokemon.card: pokemon for pokemon in reversed(self.of.find(scope))}
        return {
            Move("attack", NOTHING, pokemon.spot, attack.name): attack
            for pokemon in reversed(one_of_each.values())
            for attack in script(pokemon.card).attacks
        }

    async def run(self, scope: Scope) -> bool:
        if not (choices := self._attacks(scope)) or scope.pokemon is None:
            return False
        scope.copies += 1
        details = {move: attacks.forecast(attack, scope) for move, attack in choices.items()}
        prompt = say("Choose the attack to use.")
        move = await Decision(
            scope.player,
            "attack",
            prompt,
            list(choices),
            "attack",
            source=scope.card,
            details=details,
        )
        announce(scope.table, "copied_attack", scope.pokemon, name=str(move.value))
        await attacks.carry_out(choices[move], scope)
        return True

    def harm(self, scope: Scope) -> int:
        # Copying a copier gains nothing, so look one attack deep.
        innermost = structs.replace(scope, copies=MAX_COPIES)
        return max(
            (attacks.certain_damage(attack, innermost) for attack in self._attacks(scope).values()),
            default=0,
        )

    def describe(self, me: Phrase) -> Phrase:
        return say("Use an attack of {pokemon} in place of this one.", pokemon=self.of.some(me))
