"""Making a game whose hidden cards were dealt anew fit what is known of them."""

from itertools import product

from playmat.digibattle import requirements
from playmat.digibattle.requirements import Means
from playmat.digibattle.state import DigiTable


def mend_sample(table: DigiTable, viewer: int) -> None:
    """The other player's face-down cards become ones that could be there, as far as any can."""
    them = 1 - viewer
    side = table.sides[them]
    if table.phase in ("rookie", "discard", "prepare"):
        side.done, side.sealed = False, ()
    unseen = [*side.rookie, *side.prepared, *side.prepared_option, *side.hand, *side.online]
    cards = table.cards
    rookies: list[int | None] = [card for card in unseen if cards[card].level == "rookie"]
    digimon: list[int | None] = [card for card in unseen if cards[card].digivolves]
    options: list[int | None] = [card for card in unseen if cards[card].kind == "digivolve"]
    face_down = (side.rookie, side.prepared, side.prepared_option)
    if not any(face_down):
        return
    fallback = None
    for choice in product(
        *(
            kinds if zone else [None]
            for zone, kinds in zip(face_down, (rookies, digimon, options), strict=True)
        )
    ):
        rookie, new, option = choice
        fallback = fallback or choice
        spare = [cards[card] for card in unseen if card not in choice] if side.hand else []
        means = Means(
            table.digimon(them) if rookie is None else cards[rookie],
            spare,
            len(side.online),
            table.named.payment == "hand",
        )
        if new is None or not requirements.refusal(
            means, cards[new], None if option is None else cards[option]
        ):
            break
    else:
        choice = fallback or (None, None, None)
    wanted = [
        (zone[0], cards[card])
        for zone, card in zip(face_down, choice, strict=True)
        if card is not None
    ]
    if side.prepared and choice[1] is not None and not side.prepared_option and side.hand:
        ways = [way for way in cards[choice[1]].digivolves if way.from_ == means.base.name]
        partners = [card for card in means.hand if any(way.takes_partner(card) for way in ways)]
        wanted += [(side.hand[0], partner) for partner in partners[:1]]
    for place, card in wanted:
        table.exchange(place, next(each for each in unseen if table.cards[each] is card))
        unseen.remove(place)
