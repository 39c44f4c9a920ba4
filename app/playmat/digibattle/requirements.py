"""Whether one Digimon can digivolve into another (D16-D18, D25-D31).

This asks only about cards that their player can see, so the table and the computer ask it too.
"""

from collections.abc import Sequence

from msgspec import Struct

from playmat.digibattle.cards import COLOUR_NAMES, LEVEL_NAMES, Card, Requirement
from playmat.digibattle.vocabulary.digivolving import wrong_base
from playmat.digibattle.vocabulary.words import script
from playmat.engine.moves import Refusal
from playmat.language import Phrase, any_of, noun, say, verbatim


class Means(Struct, frozen=True):
    """What a player has to digivolve with."""

    base: Card
    hand: Sequence[Card]
    """Without the cards that are being laid down."""
    online: int
    pays_from_hand: bool

    def without(self, card: Card) -> "Means":
        hand = list(self.hand)
        hand.remove(card)
        return Means(self.base, hand, self.online, self.pays_from_hand)

    def meets(self, requirement: Requirement) -> bool:
        """Without an option, that is."""
        if requirement.pay:
            return requirement.pay <= (len(self.hand) if self.pays_from_hand else self.online)
        return any(requirement.takes_partner(card) for card in self.hand)


def refusal(means: Means, new: Card, option: Card | None) -> Refusal | None:
    """Why this Digimon, with this option or none, is not a digivolution that can be completed."""
    if new.level == "rookie":
        return Refusal(
            "D16", say("{name} is a Rookie, and nothing digivolves into one.", name=new.name)
        )
    if option is not None:
        reasons = [effect.leads(means.base, new) for effect in script(option).effects]
        return None if None in reasons else Refusal("D18", reasons[0] or verbatim(""))
    ways = [each for each in new.digivolves if each.from_ == means.base.name]
    if not ways:
        return Refusal("D16", wrong_base(means.base, new, [each.from_ for each in new.digivolves]))
    if any(means.meets(way) for way in ways):
        return None
    rule = "D25" if ways[0].pay else "D26" if ways[0].digivice else "D27"
    if ways[0].pay:
        held = len(means.hand) if means.pays_from_hand else means.online
        return Refusal(
            rule,
            say(
                "{name} costs {price}, and you have {held}.",
                name=new.name,
                price=price(new, ways[0], means.pays_from_hand),
                held=held,
            ),
        )
    needs = any_of([price(new, way) for way in ways])
    return Refusal(
        rule,
        say(
            "{name} needs {needs} to digivolve from {base}.",
            name=new.name,
            needs=needs,
            base=means.base.name,
        ),
    )


def options_for(means: Means, new: Card) -> list[Card]:
    """The options in hand that would take the base to this Digimon."""
    return [
        card
        for card in means.hand
        if card.kind == "digivolve" and not refusal(means.without(card), new, card)
    ]


def price(new: Card, way: Requirement, from_hand: bool = False) -> Phrase:
    """What a requirement asks for besides the Digimon underneath."""
    if way.pay and from_hand:
        return noun("1 card from your hand", "{count} cards from your hand", way.pay)
    if way.pay:
        return noun("1 card from Online", "{count} cards from Online", way.pay)
    if way.digivice:
        assert new.battle_type
        return say("a {colour} Digivice", colour=COLOUR_NAMES[new.battle_type])
    if way.dna in LEVEL_NAMES:
        return say("any {level} as DNA partner", level=LEVEL_NAMES[way.dna])
    return say("{name} as DNA partner", name=way.dna)
