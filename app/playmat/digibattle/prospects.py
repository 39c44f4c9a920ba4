"""What a Digimon can become in its deck, and what is missing for that."""

from collections.abc import Sequence

from msgspec import Struct

from playmat.digibattle import requirements
from playmat.digibattle.cards import Card, Requirement
from playmat.digibattle.requirements import Means
from playmat.digibattle.vocabulary.digivolving import Digivice
from playmat.digibattle.vocabulary.words import script
from playmat.language import Phrase, verbatim


class Prospect(Struct, frozen=True):
    """One step up, from `base` into `new`, with the fewest things missing of all its ways."""

    base: str
    new: Card
    missing: tuple[Phrase, ...]


def next_steps(card: Card, deck: Sequence[Card], means: Means) -> list[Prospect]:
    """Each Digimon of the deck that lists this one, judged as if this one were fighting."""
    steps = []
    for new in dict.fromkeys(deck):
        if ways := [way for way in new.digivolves if way.from_ == card.name]:
            spare = [held for held in means.hand if held not in (card, new)]
            fighting = Means(card, spare, means.online, means.pays_from_hand)
            not_held = () if new in means.hand else (verbatim(new.name),)
            lacking = min((_lacking(fighting, new, way) for way in _open(ways, deck)), key=len)
            waived = requirements.options_for(fighting, new)
            steps.append(Prospect(card.name, new, not_held + (() if waived else lacking)))
    return sorted(steps, key=lambda step: len(step.missing))


def way_in(card: Card, deck: Sequence[Card], means: Means) -> Prospect | None:
    """How near a Digimon in hand is to being prepared. None for a Rookie."""
    if not card.digivolves:
        return None
    others = means.without(card) if card in means.hand else means
    if not requirements.refusal(others, card, None) or requirements.options_for(others, card):
        return Prospect(means.base.name, card, ())
    names = {each.name for each in deck}
    ways = _open([way for way in card.digivolves if way.from_ in names] or card.digivolves, deck)
    prospects = [
        Prospect(
            way.from_,
            card,
            (() if way.from_ == means.base.name else (verbatim(way.from_),))
            + _lacking(others, card, way),
        )
        for way in ways
    ]
    in_hand = {held.name for held in others.hand}
    next_up = {
        each.name for each in deck if any(way.from_ == means.base.name for way in each.digivolves)
    }

    def distance(prospect: Prospect) -> tuple[bool, bool, bool, int]:
        base = prospect.base
        return (
            base != means.base.name,
            base not in next_up,
            base not in in_hand,
            len(prospect.missing),
        )

    return min(prospects, key=distance)


def partners(card: Card, means: Means) -> list[Card]:
    """The cards in hand that could be its DNA partner on the present base."""
    ways = [way for way in card.digivolves if way.dna and way.from_ == means.base.name]
    if not ways:
        return []
    return [
        held
        for held in means.hand
        if held is not card and any(way.takes_partner(held) for way in ways)
    ]


def _open(ways: Sequence[Requirement], deck: Sequence[Card]) -> Sequence[Requirement]:
    """Without the ways whose DNA partner is not in the deck, unless no other is left."""
    return [way for way in ways if not way.dna or any(map(way.takes_partner, deck))] or ways


def _lacking(means: Means, new: Card, way: Requirement) -> tuple[Phrase, ...]:
    """Besides the two Digimon themselves."""
    if way.digivice:
        held = any(new.battle_type in digivice_colours(card) for card in means.hand)
    else:
        held = means.meets(way)
    return () if held else (requirements.price(new, way, means.pays_from_hand),)


def digivice_colours(card: Card) -> set[str]:
    return {
        colour
        for effect in script(card).effects
        if isinstance(effect, Digivice)
        for colour in effect.colours
    }
