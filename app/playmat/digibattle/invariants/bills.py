"""What a digivolution or an option must be paid with (D24-D31, D43)."""

from msgspec import Struct

from playmat.digibattle.cards import Card
from playmat.digibattle.invariants.sums import words
from playmat.digibattle.state import DigiTable
from playmat.engine.events import Event
from playmat.engine.invariants import Broken


class Bill(Struct):
    """What is still owed for a card. `partners` are the names or levels of which one will do."""

    card: Card
    hand: int = 0
    online: int = 0
    partners: tuple[str, ...] = ()

    def pay(self, table: DigiTable, event: Event) -> None:
        if event.kind == "partnered":
            [partner, *more] = [table.cards[card] for card in event.cards]
            if more or not {partner.name, partner.level}.intersection(self.partners):
                raise Broken("payment", f"{partner.name} is no DNA partner for {self.card.name}")
            self.partners = ()
        elif event.source == "hand":
            self.hand -= len(event.cards)
        else:
            self.online -= len(event.cards)

    def settle(self) -> None:
        if self.hand or self.online or self.partners:
            raise Broken("payment", f"{self.card.name} was not paid for as it says")


def for_option(table: DigiTable, player: int, option: Card) -> Bill:
    cost = option.cost
    return Bill(
        option, len(table.sides[player].hand) if cost.hand == "all" else cost.hand, cost.online
    )


def for_digivolving(
    table: DigiTable, player: int, old: Card, new: Card, option: Card | None
) -> Bill:
    steps_down = option and words(option, "to_champion")
    if not (old.rank > new.rank == 1 if steps_down else new.rank == old.rank + 1):
        raise Broken("limits", f"{new.name} is not the next level after {old.name}")
    ways = [way for way in new.digivolves if way.from_ == old.name]
    if option:
        waived = any(old.level in word.from_ for word in words(option, "waive"))
        fits = any(new.battle_type in word.colours for word in words(option, "digivice"))
        if steps_down or waived or (fits and any(way.digivice for way in ways)):
            return for_option(table, player, option)
    elif prices := [way.pay for way in ways if way.pay]:
        from_hand = table.named.payment == "hand"
        return Bill(new, hand=prices[0]) if from_hand else Bill(new, online=prices[0])
    elif partners := tuple(way.dna for way in ways if way.dna):
        return Bill(new, partners=partners)
    raise Broken("limits", f"{old.name} meets no requirement of {new.name}")
