"""Using another Pokémon's attack (P75)."""

from copy import copy

from playmat.catalogue.records import Record
from playmat.engine.decisions import Decision
from playmat.engine.moves import NOTHING, Move
from playmat.language import Phrase, say, sentences, verbatim
from playmat.pokemon import attacks, damage, history
from playmat.pokemon.board import announce
from playmat.pokemon.choices import pick_option
from playmat.pokemon.scope import Blow, Scope
from playmat.pokemon.traces import Deed
from playmat.pokemon.vocabulary.card_filters import Cards
from playmat.pokemon.vocabulary.selectors import NO_TARGET, Spots
from playmat.pokemon.vocabulary.texts import AttackText, Power
from playmat.pokemon.vocabulary.words import Effect, run_all

MAX_COPIES = 3
"""Attacks that copy each other would otherwise never end."""


class CopyAttack(Effect, Record):
    """Carry out an attack of one of these Pokémon, whatever its cost."""

    word = "copy_attack"
    of: Spots
    free: bool = False
    """Its `price` is not paid, and its `only_if` is not asked."""

    def _attacks(self, scope: Scope) -> dict[Move, AttackText]:
        if scope.copies >= MAX_COPIES:
            return {}
        one_of_each = {pokemon.card: pokemon for pokemon in reversed(self.of.find(scope))}
        return {
            Move("attack", NOTHING, pokemon.spot, attack.name): attack
            for pokemon in reversed(one_of_each.values())
            for attack in pokemon.card.script.attacks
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
        await attacks.carry_out(choices[move], scope, "waived" if self.free else "due")
        return True

    def harm(self, scope: Scope) -> int:
        # Copying a copier gains nothing, so look one attack deep.
        innermost = copy(scope)
        innermost.copies = MAX_COPIES
        return max(
            (attacks.certain_damage(attack, innermost) for attack in self._attacks(scope).values()),
            default=0,
        )

    def describe(self, me: Phrase) -> Phrase:
        copy = say("Use an attack of {pokemon} in place of this one.", pokemon=self.of.some(me))
        waiver = say("Skip all that it requires for its use, such as discarding Energy.")
        return sentences([copy, waiver]) if self.free else copy


class CopyFound(Effect, Record):
    """Among `those`: use an attack of a Pokémon, or the effect of a Supporter, as this attack."""

    word = "copy_found"
    cards: Cards

    def _texts(self, scope: Scope) -> dict[str, AttackText | Power]:
        found: dict[str, AttackText | Power] = {}
        for card in filter(self.cards.matches, scope.those if scope.copies < MAX_COPIES else ()):
            text = card.script
            for each in text.powers if card.kind == "supporter" else text.attacks:
                # Two cards may have different attacks of one name.
                taken = found.get(each.name, each) is not each
                found[f"{each.name} ({card.printings[0]})" if taken else each.name] = each
        return found

    def obstacle(self, scope: Scope) -> Phrase | None:
        return None if self._texts(scope) else NO_TARGET

    async def run(self, scope: Scope) -> bool:
        if not (texts := self._texts(scope)) or scope.pokemon is None:
            return False
        scope.copies += 1
        choices = [(name, verbatim(name)) for name in texts]
        chosen = await pick_option(
            scope.card, scope.player, choices, say("Choose what to use."), "copy"
        )
        text = list(texts.values())[chosen]
        announce(scope.table, "copied_attack", scope.pokemon, name=text.name)
        if isinstance(text, Power):
            # A Supporter's price and conditions are for playing it, and no part of its effect.
            await run_all(text.effect, scope)
        else:
            await attacks.carry_out(text, scope)
        return True

    def describe(self, me: Phrase) -> Phrase:
        cards = self.cards.counted(1)
        if self.cards.asks_for("supporter"):
            return say("Carry out the effect of {cards} among those cards.", cards=cards)
        return say("Use an attack of {cards} among those cards in place of this one.", cards=cards)


class Mirror(Effect, Record):
    """What their last attack came to on the attacker is done to their Active Pokémon."""

    word = "mirror"

    def _suffered(self, scope: Scope) -> list[Deed]:
        table, own = scope.table, scope.pokemon
        turn = history.last_turn_of(table, 1 - scope.player)
        return [
            deed
            for deed in table.history
            if own and (deed.turn, deed.spot, deed.card) == (turn, own.spot, own.printed)
        ]

    def _blows(self, scope: Scope) -> list[Blow]:
        total = sum(deed.amount for deed in self._suffered(scope) if deed.what == "damaged")
        defender = scope.their_side.active
        return [Blow(defender, total, ("weakness", "resistance"))] if defender and total else []

    async def run(self, scope: Scope) -> bool:
        effects = [Effect.read(deed.effect) for deed in self._suffered(scope) if deed.effect]
        hurt = damage.deal_damage(scope, self._blows(scope))
        return await run_all(effects, scope) or hurt

    def harm(self, scope: Scope) -> int:
        return sum(
            damage.work_out(scope, blow.target, blow.base, blow.ignores)[-1][1]
            for blow in self._blows(scope)
        )

    def describe(self, me: Phrase) -> Phrase:
        return say(
            "Whatever an attack did to {who} in their last turn is done to their Active Pokémon.",
            who=me,
        )
