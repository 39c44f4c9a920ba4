"""Text that a moment sets off, such as being benched or being damaged."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from msgspec import Struct

from playmat.engine.moves import NOTHING
from playmat.language import Phrase, say, verbatim
from playmat.pokemon import powers
from playmat.pokemon.choices import confirm, pick_option
from playmat.pokemon.in_force import in_force, scope_of
from playmat.pokemon.scope import Hit, Scope
from playmat.pokemon.state import Pokemon, PokemonTable

if TYPE_CHECKING:
    from playmat.pokemon.vocabulary.texts import Power

ORDER_PROMPT = say("Several things happen at once. Which comes next?")


class Trigger(Struct, eq=False):
    power: "Power"
    scope: Scope

    @property
    def name(self) -> str:
        return self.power.name or self.scope.table.cards[self.scope.card].name


def waiting(
    table: PokemonTable,
    moments: Sequence[str],
    subject: Pokemon | None = None,
    hit: Hit | None = None,
) -> list[Trigger]:
    """The triggers that these moments set off, each with a scope of its own."""
    index = in_force(table).triggers
    found: list[Trigger] = []
    for moment in moments:
        if moment in index:
            for entry in index[moment]:
                if entry.is_own and subject is not None and entry.spot != subject.spot:
                    continue
                power, scope = entry.text, scope_of(table, entry)
                if subject is not None and not power.of.includes(scope, subject):
                    continue
                if power.stacks or not _has_a_copy(found, power, scope.player):
                    scope.it = subject
                    if hit:
                        scope.attacker, scope.hits = hit.attacker, (hit,)
                    found.append(Trigger(power, scope))
    return found


def _has_a_copy(triggers: list[Trigger], power: "Power", player: int) -> bool:
    return any(each.power is power and each.scope.player == player for each in triggers)


async def fire(table: PokemonTable, chooser: int, triggers: list[Trigger]) -> None:
    """Resolve triggers in the order that a player chooses."""
    while triggers:
        trigger = await choose_next(chooser, triggers)
        assert trigger
        triggers.remove(trigger)
        await resolve(trigger)


async def choose_next(
    chooser: int, triggers: list[Trigger], or_else: tuple[str, Phrase] | None = None
) -> Trigger | None:
    """Copies of one text are one choice. None means that `or_else` was chosen."""
    if len(triggers) == 1 and or_else is None:
        return triggers[0]
    first: dict[tuple[Power, int], Trigger] = {}
    for trigger in triggers:
        first.setdefault((trigger.power, trigger.scope.player), trigger)
    distinct = list(first.values())
    choices = [or_else] if or_else else []
    choices += [(each.name, verbatim(each.name)) for each in distinct]
    index = (
        0
        if len(choices) == 1
        else await pick_option(NOTHING, chooser, choices, ORDER_PROMPT, "order")
    )
    return [*([None] if or_else else []), *distinct][index]


async def resolve(trigger: Trigger) -> None:
    power, scope = trigger.power, trigger.scope
    if powers.refusal(power, scope):
        return
    scope.table.count_trigger()
    prompt = say("Use {name}?", name=trigger.name)
    if not power.optional or await confirm(scope.card, scope.player, prompt, "ability"):
        await powers.use(power, scope)
