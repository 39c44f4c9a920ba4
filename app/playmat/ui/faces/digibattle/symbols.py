"""A shape and a colour for each battle type and each kind of Power Option."""

from functools import cache

from playmat.digibattle.cards import Card
from playmat.ui.faces.emblems import Emblem, cut, disc, polygon, slab, star


@cache
def emblems() -> dict[str, Emblem]:
    chevrons = [
        polygon(
            0,
            top,
            0.85,
            top + 0.7,
            0.85,
            top + 1.15,
            0,
            top + 0.45,
            -0.85,
            top + 1.15,
            -0.85,
            top + 0.7,
        )
        for top in (-0.98, -0.2)
    ]
    sights = [slab(-0.09, -1, 0.18, 2, 0.05), slab(-1, -0.09, 2, 0.18, 0.05)]
    return {
        "red": Emblem("#d8453a", polygon(0, -0.95, 0.95, 0.68, -0.95, 0.68)),
        "green": Emblem("#2f9a57", disc(0, 0, 0.76)),
        "yellow": Emblem("#dba20c", slab(-0.68, -0.68, 1.36, 1.36)),
        "digivolve": Emblem("#2f8fd8", cut(chevrons)),
        "force_fx": Emblem(
            "#8b5bc9",
            cut([cut([disc(0, 0, 0.76)], [disc(0, 0, 0.56)]), cut(sights, [disc(0, 0, 0.25)])]),
        ),
        "power_blast": Emblem("#dd7330", star(8, 1, 0.5)),
    }


def emblem(card: Card) -> Emblem:
    return emblems()[card.battle_type or card.kind]
