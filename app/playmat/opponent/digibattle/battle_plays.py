"""Trying a Power Option out on a copy of the table, without asking anyone anything."""

from collections.abc import Iterator, Sequence

from playmat.digibattle import battle_phase, piles, power
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.outcomes import DuelStopped
from playmat.digibattle.vocabulary.words import Scope, script
from playmat.engine.moves import NOTHING, Move
from playmat.opponent.digibattle.card_sense import is_for_battle


def plays(
    table: DigiTable, player: int, hand: Sequence[int]
) -> Iterator[tuple[int, DigiTable, bool]]:
    """Each card that can be played, the table after it, and whether it stopped the duel.

    Costs are paid from the start of `hand`.
    """
    for card in hand:
        option = table.cards[card]
        if not is_for_battle(option) or battle_phase.refusal(table, Move("play", card)):
            continue
        effects = [each for each in script(option).effects if each.is_for("play")]
        scope = Scope(table, player, card)
        targets = [target for each in effects for target in each.targets(scope) or ()]
        for target in targets or [NOTHING]:
            after = table.copy()
            side = after.sides[player]
            after.move([card], side.hand, side.port)
            paid = [each for each in hand if each != card]
            if option.cost.hand != "all":
                del paid[option.cost.hand :]
            after.move(paid, side.hand, side.offline)
            emptied = piles.send_from_online(after, player, option.cost.online, "paid")
            try:
                for effect in effects:
                    if effect.holds(played := Scope(after, player, card)):
                        effect.act(played, target)
                        side.points += effect.points()
            except DuelStopped:
                yield card, after, True
                continue
            piles.after_online_shrank(after, player, emptied=emptied)
            yield card, after, False


def power_lead(table: DigiTable, player: int) -> int:
    return power.power(table, player).total - power.power(table, 1 - player).total
