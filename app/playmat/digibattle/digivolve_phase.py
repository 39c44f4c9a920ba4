"""The digivolve phase (D19-D33, D64)."""

from playmat.digibattle import piles, requirements
from playmat.digibattle.picks import discard_from_hand, pick_card
from playmat.digibattle.requirements import Means
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.words import Scope, script
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.moves import Move, Refusal
from playmat.language import say

PASS = Move("pass")

_NOT_PREPARED = Refusal("D21", say("You can digivolve only into a Digimon that you have prepared."))
_MUST_DIGIVOLVE = Refusal(
    "D22", say("The first player must digivolve into what they have prepared.")
)


def refusal(table: DigiTable, move: Move) -> Refusal | None:
    side, cards = table.sides[table.player], table.cards
    obstacle: Refusal | None = _NOT_PREPARED
    if side.prepared:
        option = cards[side.prepared_option[0]] if side.prepared_option else None
        obstacle = requirements.refusal(_means(table), cards[side.prepared[0]], option)
    if move == PASS:
        return _MUST_DIGIVOLVE if not obstacle and table.player == table.first_player else None
    if move.verb == "digivolve":
        return obstacle if [move.card] == side.prepared else _NOT_PREPARED
    if move.verb == "play":
        return Refusal("D41", say("Power Options are played in the battle, which has not begun."))
    return Refusal("D15", say("Cards are prepared only in the regroup. Digivolve now, or pass."))


def _means(table: DigiTable) -> Means:
    side = table.sides[table.player]
    hand = [table.cards[card] for card in side.hand]
    return Means(table.digimon(table.player), hand, len(side.online), table.named.payment == "hand")


async def take_turn(table: DigiTable) -> None:
    player = table.player
    side = table.sides[player]
    if side.rookie:
        old = side.duel[:]
        table.move(side.rookie[:], side.rookie, side.duel, "swapped", subject=old[-1])
        table.move(old, side.duel, side.offline, "cleared_away")
    moves = [*(Move("digivolve", card) for card in side.prepared), PASS]
    options = [move for move in moves if not refusal(table, move)]
    if PASS in options:
        prompt = (
            say("Digivolve, or pass and lose the prepared card.")
            if side.prepared
            else say("Nothing is prepared, so you pass.")
        )
    else:
        prompt = say("Digivolve into your prepared Digimon.")
    move = await Decision(
        player,
        "digivolve",
        prompt,
        options,
        private=bool(side.prepared),
        top_level=True,
        in_the_open=True,
    )
    if move == PASS:
        table.emit(Event("stayed", player, subject=side.duel[-1]))
        for zone in (side.prepared, side.prepared_option):
            table.move(zone[:], zone, side.offline, "gave_up")
    else:
        await _digivolve(table, player, move.card)
    side.done = True
    if table.sides[1 - player].done:
        table.begin("battle", table.first_player)
        table.emit(Event("battle", table.first_player))
    else:
        table.player = 1 - player


async def _digivolve(table: DigiTable, player: int, card: int) -> None:
    side, new, means = table.sides[player], table.cards[card], _means(table)
    ways = [way for way in new.digivolves if way.from_ == means.base.name and means.meets(way)]
    options, before = side.prepared_option[:], side.duel[-1]
    table.move(options, side.prepared_option, side.port, "revealed_option")
    if new.rank < means.base.rank:
        piles.fall_back(table, player)
    table.move([card], side.prepared, side.duel, "digivolved", subject=before)
    side.digivolved = True
    emptied = False
    if options:
        cost = table.cards[options[0]].cost
        await discard_from_hand(table, player, cost.hand, options[0])
        emptied = piles.send_from_online(table, player, cost.online, "paid")
    elif ways[0].pay and means.pays_from_hand:
        await discard_from_hand(table, player, ways[0].pay, card)
    elif ways[0].pay:
        emptied = piles.send_from_online(table, player, ways[0].pay, "paid")
    else:
        partners = [
            held for held in side.hand if any(way.takes_partner(table.cards[held]) for way in ways)
        ]
        partner = await pick_card(
            table, player, card, partners, say("Put the DNA partner in your Power Port."), "partner"
        )
        table.move([partner], side.hand, side.port, "partnered")
    for effect in script(new).effects:
        if effect.is_for("digivolve") and effect.holds(Scope(table, player, card)):
            piles.gain(table, player, effect.points(), card)
    piles.after_online_shrank(table, player, emptied=emptied)
