"""A Digimon's power beside its card, with everything that bears on it."""

from PySide6.QtCore import QRectF

from playmat.digibattle.cards import COLOUR_NAMES, Card
from playmat.digibattle.view import View
from playmat.digibattle.vocabulary.words import script
from playmat.language import tr
from playmat.ui.faces.controls import Slot
from playmat.ui.faces.digibattle.sums import PowerSum
from playmat.ui.table.pieces import Layer, Piece


def power_piece(view: View, player: int, rect: QRectF) -> Piece:
    side, other, key = view.sides[player], view.sides[1 - player], ("power", player)
    if side.power is None or other.power is None:
        return Piece(key, rect, Slot(tr("Power")), Layer.SLOT, takes_drops=True)
    attack = view.card(side.duel[-1]).attacks[side.power.colour][0]
    if forcing := [
        view.card(card).name for card in side.port if view.card(card).kind == "force_fx"
    ]:
        attack = tr("{attack}, by {option}", attack=attack, option=forcing[-1])
    steps = [
        (f"{change.sign} {view.card(change.card).name}", change.total)
        for change in side.power.changes
    ]
    working = {change.card for change in side.power.changes + other.power.changes}
    idle = [
        tr("{name}: no effect now", name=view.card(card).name)
        for card in side.port
        if card not in working and _changes_power(view.card(card))
    ]
    fighting = view.phase in ("digivolve", "battle")
    standing = (
        tr("A win scores {points}", points=side.worth) if fighting else tr("Before the next duel")
    )
    if view.phase == "battle" and side.done:
        standing = tr("Has passed") + "\n" + standing
    title = tr(
        "Power against {colour}", colour=COLOUR_NAMES[str(view.card(other.duel[-1]).battle_type)]
    )
    ahead = fighting and side.power.total > other.power.total
    face = PowerSum(
        title, side.power.colour, ((attack, side.power.base), *steps), tuple(idle), standing, ahead
    )
    return Piece(key, rect, face, takes_drops=True)


def _changes_power(card: Card) -> bool:
    return any(
        effect.change(0, own=own) for effect in script(card).effects for own in (True, False)
    )
