"""The regroup (D59-D66), whose two steps are chosen by both players at once (D72).

A choice is sealed: it is a list of moves that touch no card until both players are done. Whoever
finishes one step begins the next, so that two people at one screen change seats only twice.
"""

from playmat.digibattle import piles, requirements
from playmat.digibattle.cards import Card
from playmat.digibattle.requirements import Means
from playmat.digibattle.state import DigiTable
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.limits import count_turn
from playmat.engine.moves import DONE, Move, Refusal
from playmat.language import say

_DISCARD = say("Send any cards Offline. Then you draw up to ten.")
_PREPARE = say("You may prepare a digivolution, face down.")
_LAID_ALREADY = Refusal("D72", say("That card is laid down already."))
_NOT_IN_HAND = Refusal("D15", say("That card is not in your hand."))


async def choose(table: DigiTable) -> bool:
    """One move of the open step. True once both players are done."""
    player = table.player
    side = table.sides[player]
    if table.phase == "discard":
        moves = [Move("discard", card) for card in side.hand + side.port]
    else:
        moves = _worth_checking(table)
    options = [move for move in (*moves, DONE) if not refusal(table, move)]
    prompt = _DISCARD if table.phase == "discard" else _PREPARE
    move = await Decision(
        player,
        table.phase,
        prompt,
        options,
        private=True,
        picked=side.sealed,
        top_level=table.turn > 0,
    )
    if move != DONE:
        side.sealed += (move,)
        return False
    side.done = True
    if not table.sides[1 - player].done:
        table.player = 1 - player
    return table.player == player


def _worth_checking(table: DigiTable) -> list[Move]:
    """The ways to prepare, less the many that would need an option which the hand lacks."""
    cards, side, base = table.cards, table.sides[table.player], table.digimon(table.player)
    bases = {base.name, *(cards[move.card].name for move in side.sealed)}
    has_option = any(cards[card].kind == "digivolve" for card in side.hand)
    moves = []
    for card_id in side.hand:
        card = cards[card_id]
        if card.level == "rookie":
            if base.level == "rookie":
                moves.append(Move("swap", card_id))
        elif card.kind == "digivolve" or (
            card.level and (has_option or any(way.from_ in bases for way in card.digivolves))
        ):
            moves.append(Move("prepare", card_id))
    return moves


def refusal(table: DigiTable, move: Move) -> Refusal | None:
    side = table.sides[table.player]
    for sealed in side.sealed:
        if sealed.card == move.card:
            return _LAID_ALREADY
    if table.phase == "prepare":
        return _preparing_refusal(table, move)
    if move.verb == "discard":
        return None if move.card in side.hand or move.card in side.port else _NOT_IN_HAND
    return (
        None
        if move == DONE
        else Refusal("D59", say("First discard and draw. Preparing comes after that."))
    )


def _preparing_refusal(table: DigiTable, move: Move) -> Refusal | None:
    side, cards = table.sides[table.player], table.cards
    if move.verb not in ("swap", "prepare", "done"):
        return Refusal(
            "D59", say("The time for discarding is over. Prepare a digivolution, or press Ready.")
        )
    if move != DONE and (move.card not in side.hand):
        return _NOT_IN_HAND
    chosen = side.sealed if move == DONE else (*side.sealed, move)
    swaps = [cards[each.card] for each in chosen if each.verb == "swap"]
    laid = [cards[each.card] for each in chosen if each.verb == "prepare"]
    if move.verb == "swap" and (obstacle := _swap_refusal(table, swaps)):
        return obstacle
    taken = [each.card for each in chosen]
    hand = [cards[card] for card in side.hand if card not in taken]
    means = Means(
        swaps[0] if swaps else table.digimon(table.player),
        hand,
        len(side.online),
        table.named.payment == "hand",
    )
    obstacle = _laying_refusal(means, laid, finished=move == DONE)
    if obstacle and move.verb == "swap":
        slots = {"name": laid[0].name, "rookie": swaps[0].name}
        return Refusal(
            obstacle.rule, say("Take {name} back first: it does not fit {rookie}.", **slots)
        )
    return obstacle


def _swap_refusal(table: DigiTable, swaps: list[Card]) -> Refusal | None:
    if table.turn == 0:
        return Refusal("D63", say("A Rookie can be swapped only in a regroup."))
    if table.digimon(table.player).level != "rookie":
        return Refusal("D63", say("You can swap only while your Digimon is a Rookie."))
    if swaps[-1].level != "rookie":
        return Refusal("D63", say("Only another Rookie can be laid on your Rookie."))
    return Refusal("D63", say("You have laid a new Rookie already.")) if len(swaps) > 1 else None


def _laying_refusal(means: Means, laid: list[Card], *, finished: bool) -> Refusal | None:
    """A Digimon and its option come in either order, but each must leave a way to finish (D17)."""
    digimon = [card for card in laid if card.kind == "digimon"]
    options = [card for card in laid if card.kind == "digivolve"]
    if len(digimon) + len(options) < len(laid):
        return Refusal(
            "D41", say("{name} is played in the battle, not prepared.", name=laid[-1].name)
        )
    if len(digimon) > 1 and any(
        way.from_ == means.base.name and way.takes_partner(digimon[1])
        for way in digimon[0].digivolves
    ):
        return Refusal("D15", say("Keep the DNA partner in your hand until you digivolve."))
    if len(digimon) > 1:
        return Refusal("D15", say("You can prepare only one Digimon. Take the other back first."))
    if len(options) > 1:
        return Refusal("D18", say("Only one option can go with a digivolution."))
    if digimon:
        obstacle = requirements.refusal(means, digimon[0], options[0] if options else None)
        option_may_follow = (
            obstacle
            and not finished
            and not options
            and requirements.options_for(means, digimon[0])
        )
        return None if option_may_follow else obstacle
    if not options:
        return None
    if finished:
        return Refusal(
            "D18", say("{name} needs a Digimon in the Digivolve Zone.", name=options[0].name)
        )
    if any(
        card.kind == "digimon" and not requirements.refusal(means.without(card), card, options[0])
        for card in means.hand
    ):
        return None
    return Refusal(
        "D18",
        say(
            "No Digimon in your hand can digivolve from {base} with {name}.",
            base=means.base.name,
            name=options[0].name,
        ),
    )


def refill(table: DigiTable) -> None:
    """Both players' discards go Offline, and both draw (D59-D62)."""
    order = (table.first_player, 1 - table.first_player)
    for player in order:
        side = table.sides[player]
        for zone in (side.hand, side.port):
            table.move(
                [move.card for move in side.sealed if move.card in zone],
                zone,
                side.offline,
                "discarded",
            )
        side.sealed = ()
    for player in order:
        side = table.sides[player]
        held = len(side.online)
        piles.draw(table, player)
        if len(side.hand) < piles.HAND_SIZE:
            piles.reshuffle(table, player)
            held = len(side.online)
            piles.draw(table, player)
        piles.after_online_shrank(table, player, emptied=held > 0 and not side.online)
    table.begin("prepare", table.player)


def lay_down(table: DigiTable) -> None:
    """Both players' Rookies and prepared cards go to their zones, face down."""
    for side in table.sides:
        sealed, side.sealed = side.sealed, ()
        # In a fixed order, since the order of laying is no business of the other player's.
        for move in sorted(sealed, key=lambda move: table.cards[move.card].rank):
            if move.verb == "swap":
                table.move([move.card], side.hand, side.rookie, "laid_rookie")
            elif table.cards[move.card].kind == "digimon":
                table.move([move.card], side.hand, side.prepared, "prepared")
            else:
                table.move([move.card], side.hand, side.prepared_option, "prepared_option")


def begin_duel(table: DigiTable) -> None:
    count_turn(table)
    table.begin("digivolve", table.first_player)
    table.emit(Event("turn", table.first_player, amount=table.turn))
