"""Effects that leave a rule behind, for a turn or longer (P110, P111)."""

from typing import Literal

from playmat.catalogue.records import Record
from playmat.engine.moves import NOTHING
from playmat.language import Phrase, say, sentences, verbatim
from playmat.pokemon import history
from playmat.pokemon.choices import pick_option
from playmat.pokemon.damage import reaches
from playmat.pokemon.scope import Scope
from playmat.pokemon.state import Pokemon
from playmat.pokemon.traces import Timed
from playmat.pokemon.vocabulary.selectors import NO_TARGET, Spots
from playmat.pokemon.vocabulary.words import Effect, QuotedModifier

_FOR_EVER = 1_000_000


class During(Effect, Record):
    """Rules for one turn. Put `on` a Pokémon, they call it `self` and leave with it (P110)."""

    word = "during"
    turn: Literal[
        "this_turn",
        "their_next_turn",
        "your_next_turn",
        "through_your_next_turn",
        "while_active",
        "while_in_play",
    ]
    """The last three begin at once. `while_in_play` lasts on the Bench too."""
    rules: tuple[QuotedModifier, ...]
    on: Spots | None = None
    tied: bool = False
    """On an Active Pokémon: the rules leave with the other Active Pokémon as well."""

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self.on is None or self.on.find(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if self.on is None:
            self.lay(scope, None)
            return True
        targets = [pokemon for pokemon in self.on.find(scope) if reaches(scope, pokemon)]
        for target in targets:
            self.lay(scope, target)
            rules = [rule.written for rule in self.rules]
            again = {"turn": self.turn, "rules": rules, "on": "their_active", "tied": self.tied}
            history.note_effect(scope, target, {"during": again})
        return bool(targets)

    def lay(self, scope: Scope, target: Pokemon | None) -> None:
        """Put the rules on a Pokémon that they have reached, or on none."""
        table, stays = scope.table, self.turn == "while_in_play"
        turn, spot = table.turn, target.spot if target else NOTHING
        until = turn + 2 if self.turn == "through_your_next_turn" else 0
        if stays or self.turn == "while_active":
            until = _FOR_EVER
        if self.turn in ("their_next_turn", "your_next_turn"):
            turn += 1 if (self.turn == "their_next_turn") == (scope.player == table.player) else 2
        other = table.sides[1 - target.owner].active if target and self.tied else None
        tied_to = other.spot if other else NOTHING
        table.timed += tuple(
            Timed(rule, scope.origin, scope.player, scope.card, turn, spot, until, stays, tied_to)
            for rule in self.rules
        )
        if turn == table.turn:
            table.in_force = None

    def describe(self, me: Phrase) -> Phrase:
        return sentences(self.steps(me))

    def steps(self, me: Phrase) -> list[Phrase]:
        whom = self.on.as_of_now(me) if self.on else me
        again = (
            say("that Pokémon") if self.on and self.on.is_single and not self.on.is_self else whom
        )
        return [
            self._dated(rule.modifier.describe(again if place else whom))
            for place, rule in enumerate(self.rules)
        ] + [say("This ends if either Pokémon goes to the Bench.")] * self.tied

    def _dated(self, rule: Phrase) -> Phrase:
        return {
            "this_turn": say("This turn, {rules:lower}", rules=rule),
            "their_next_turn": say("In their next turn, {rules:lower}", rules=rule),
            "through_your_next_turn": say(
                "From now to the end of your next turn, {rules:lower}", rules=rule
            ),
            "while_active": say("Until it leaves the Active Spot, {rules:lower}", rules=rule),
            "while_in_play": say("For as long as it is in play, {rules:lower}", rules=rule),
            "your_next_turn": say("In your next turn, {rules:lower}", rules=rule),
        }[self.turn]


class BlockAttack(Effect, Record):
    """Choose an attack of their Active Pokémon, which it can't use in their next turn."""

    word = "block_attack"

    async def run(self, scope: Scope) -> bool:
        target = scope.their_side.active
        names = [attack.name for attack in target.card.attacks] if target else []
        if target is None or not names:
            return False
        choices = [(name, verbatim(name)) for name in names]
        chosen = await pick_option(
            scope.card, scope.player, choices, say("Choose the attack to block."), "block"
        )
        rule = QuotedModifier({"cant_attack": {"named": names[chosen]}})
        if not reaches(scope, target):
            return False
        During("their_next_turn", (rule,)).lay(scope, target)
        history.note_effect(scope, target, "block_attack")
        return True

    def describe(self, me: Phrase) -> Phrase:
        return say("Pick an attack of their Active Pokémon. In their next turn, it cannot use it.")
