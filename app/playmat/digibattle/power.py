"""A Digimon's power, worked out afresh from both Power Ports (D34-D38)."""

from collections.abc import Iterator

from msgspec import Struct

from playmat.digibattle.cards import Colour
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.words import Effect, Moment, Scope, script


class Change(Struct, frozen=True):
    card: int
    sign: str
    total: int


class Power(Struct, frozen=True):
    colour: Colour
    """Of the attack in use."""
    base: int
    changes: tuple[Change, ...]

    @property
    def total(self) -> int:
        return self.changes[-1].total if self.changes else self.base


def effects(
    table: DigiTable, moment: Moment, player: int | None = None
) -> Iterator[tuple[Effect, Scope]]:
    """The effects for a moment, of the Digimon and then of the options in their order of play.

    A DNA partner in a Power Port has none (D27). Conditions are left to the caller.
    """
    digimon = [side.duel[-1] for side in table.sides]
    options = [card for card in table.play_order if table.cards[card].kind != "digimon"]
    for card in digimon + options:
        owner = table.owners[card]
        if player in (None, owner):
            for effect in script(table.cards[card]).effects:
                if effect.is_for(moment):
                    yield effect, Scope(table, owner, card)


def abilities(table: DigiTable, player: int) -> set[str]:
    """Printed and granted, whatever the order of play (D37)."""
    granted = {
        ability
        for effect, scope in effects(table, "ongoing", player)
        if (ability := effect.ability()) and effect.holds(scope)
    }
    return granted.union(table.digimon(player).abilities)


def attack_in_use(table: DigiTable, player: int) -> Colour:
    """The opposing battle type's, unless a Force FX says otherwise; the latest counts (D35)."""
    colour = table.digimon(1 - player).battle_type
    for effect, scope in effects(table, "ongoing", player):
        if (forced := effect.attack()) and effect.holds(scope):
            colour = forced
    assert colour
    return colour


def power(table: DigiTable, player: int) -> Power:
    colour = attack_in_use(table, player)
    total = base = table.digimon(player).attacks[colour][1]
    changes = []
    for effect, scope in effects(table, "ongoing"):
        if (change := effect.change(total, own=scope.player == player)) and effect.holds(scope):
            sign, total = change
            changes.append(Change(scope.card, sign, total))
    return Power(colour, base, tuple(changes))


def points_for_a_win(table: DigiTable, player: int) -> int:
    """The chart's value, doubled where a card says so, and then any extra points (D51, D52)."""
    level = table.digimon(1 - player).level
    assert level
    chart, extra = table.digimon(player).score[level], 0
    for effect, scope in effects(table, "win", player):
        if effect.holds(scope):
            chart *= effect.score_factor()
            extra += effect.points()
    return chart + extra
