"""The battle, and how the duel is decided (D39-D58)."""

from collections.abc import Sequence

from playmat.digibattle import piles, power
from playmat.digibattle.digivolve_phase import PASS
from playmat.digibattle.picks import discard_from_hand, pick_card
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.outcomes import DuelStopped
from playmat.digibattle.vocabulary.words import Moment, Scope, script
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.moves import NOTHING, Move, Refusal
from playmat.language import noun, say

_PROMPT = say("Play a Power Option, or pass. A pass is final for this duel.")


def refusal(table: DigiTable, move: Move) -> Refusal | None:
    side = table.sides[table.player]
    if move == PASS:
        return None
    if move.verb != "play":
        return Refusal("D24", say("The battle has begun. Play a Power Option, or pass."))
    if move.card not in side.hand:
        return Refusal("D39", say("That card is not in your hand."))
    card, scope = table.cards[move.card], Scope(table, table.player, move.card)
    if card.kind in ("digimon", "digivolve"):
        return Refusal(
            "D41",
            say(
                "{name} is for digivolving. In the battle, play a Force FX or a Power Blast.",
                name=card.name,
            ),
        )
    for condition in script(card).only_if:
        if not condition.holds(scope):
            return Refusal(
                "D42",
                say(
                    "{name} can be played only if {condition}.",
                    name=card.name,
                    condition=condition.describe(),
                ),
            )
    if isinstance(card.cost.hand, int) and card.cost.hand >= len(side.hand):
        return Refusal(
            "D43",
            noun(
                "{name} costs another card from your hand.",
                "{name} costs {count} other cards from your hand.",
                card.cost.hand,
                name=card.name,
            ),
        )
    if card.cost.online > len(side.online):
        slots = {"name": card.name, "cost": card.cost.online, "held": len(side.online)}
        return Refusal("D43", say("{name} costs {cost} from Online, which has {held}.", **slots))
    if any(effect.targets(scope) == [] for effect in script(card).effects):
        return Refusal("D44", say("{name} has no target.", name=card.name))
    return None


async def take_turn(table: DigiTable) -> None:
    player = table.player
    side, other = table.sides[player], table.sides[1 - player]
    plays = [
        move
        for card in side.hand
        if table.cards[card].kind != "digimon" and not refusal(table, move := Move("play", card))
    ]
    # Asked even where only a pass is left, or the skip would tell what the hand lacks.
    move = await Decision(
        player,
        "battle",
        _PROMPT,
        [*plays, PASS],
        private=bool(side.hand),
        top_level=True,
        in_the_open=True,
    )
    if move == PASS:
        side.done = True
        table.emit(Event("passed", player))
    else:
        try:
            await _play(table, player, move.card)
        except DuelStopped:
            table.emit(Event("duel_stopped", player))
            _end_duel(table, keep=((), ()))
            return
    if not other.done:
        table.player = 1 - player
    elif side.done:
        _decide(table)


async def _play(table: DigiTable, player: int, card_id: int) -> None:
    side, card, scope = table.sides[player], table.cards[card_id], Scope(table, player, card_id)
    table.move([card_id], side.hand, side.port, "played")
    side.played += (card.name,)
    await discard_from_hand(table, player, card.cost.hand, card_id)
    emptied = piles.send_from_online(table, player, card.cost.online, "paid")
    for effect in script(card).effects:
        if effect.is_for("play") and effect.holds(scope):
            target = NOTHING
            if targets := effect.targets(scope):
                target = await pick_card(
                    table,
                    player,
                    card_id,
                    targets,
                    say("Choose the target of {name}.", name=card.name),
                    "target",
                )
            effect.act(scope, target)
            piles.gain(table, player, effect.points(), card_id)
    if card.stays == "instant":
        table.move([card_id], side.port, side.offline, "cleared_away")
    piles.after_online_shrank(table, player, emptied=emptied)


def _decide(table: DigiTable) -> None:
    totals = [power.power(table, player).total for player in (0, 1)]
    steps = (("high", max(totals)), ("low", min(totals)))
    keep: list[tuple[str, ...]] = [("lasting", "until_loss")] * 2
    if totals[0] == totals[1]:
        table.emit(Event("duel_tied", table.first_player, steps=steps))
        _trigger(table, "tie", None)
    else:
        winner = table.first_player = totals.index(max(totals))
        champion = table.sides[winner].duel[-1]
        table.emit(Event("duel_won", winner, subject=champion, steps=steps))
        piles.gain(table, winner, power.points_for_a_win(table, winner), champion)
        _trigger(table, "win", winner)
        _trigger(table, "lose", 1 - winner)
        piles.fall_back(table, 1 - winner)
        keep[1 - winner] = ("lasting",)
    _end_duel(table, keep if table.named.lasting_options == "as_printed" else ((), ()))


def _trigger(table: DigiTable, moment: Moment, player: int | None) -> None:
    # Gathered first: two Bakemon hit each other, though the first blow removes the second (D56).
    for effect, scope in [
        each for each in power.effects(table, moment, player) if each[0].holds(each[1])
    ]:
        effect.act(scope, NOTHING)


def _end_duel(table: DigiTable, keep: Sequence[tuple[str, ...]]) -> None:
    for player, side in enumerate(table.sides):
        piles.clear_port(table, player, keep[player])
        side.digivolved, side.played = False, ()
    table.begin("discard", table.first_player)
    table.emit(Event("regroup", table.first_player))
