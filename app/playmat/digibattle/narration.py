"""Events in plain words, for the log. Both players act in every phase, so each line names one."""

from collections.abc import Sequence

from playmat.digibattle.cards import Card
from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.limits import explain_limit
from playmat.engine.moves import NOTHING
from playmat.language import Phrase, all_of, noun, say


def narrate(
    event: Event, printings: Sequence[Printing[Card]], names: Sequence[str], to_move: int
) -> Phrase | None:
    hidden = not event.cards or NOTHING in event.cards
    cards = (
        noun("a card", "{count} cards", len(event.cards))
        if hidden
        else all_of([printings[card].card.name for card in event.cards])
    )
    slots = {
        "player": names[event.player],
        "cards": cards,
        "name": printings[event.subject].card.name if event.subject != NOTHING else "",
        "points": event.amount,
        **dict(event.steps),
    }
    line = _LINES.get(event.kind)
    return say(line.template, **slots) if line else None


_LINES = {
    "picks_first": say("{player} won the toss and will pick first."),
    "drafted": say("{player} picked {cards}."),
    "laid_rookie": say("{player} laid {cards} face down in the Duel Zone."),
    "turned_up": say("{player} turned up {cards}."),
    "drew": say("{player} drew {cards}."),
    "prepared": say("{player} laid {cards} face down in the Digivolve Zone."),
    "prepared_option": say("{player} laid {cards} face down in the Power Port."),
    "goes_first": say("{player} will go first."),
    "swapped": say("{player} swapped {name} for {cards}."),
    "stayed": say("{player} did not digivolve."),
    "gave_up": say("{player} gave up {cards}."),
    "revealed_option": say("{player} turned up {cards}."),
    "digivolved": say("{player} digivolved {name} into {cards}."),
    "paid": say("{player} paid with {cards}."),
    "partnered": say("{player} joined {cards} as DNA partner."),
    "played": say("{player} played {cards}."),
    "passed": say("{player} passed."),
    "voided": say("{cards} was voided."),
    "expired": say("{player} lost {cards}, with Online empty."),
    "scored": say("{player} scored {points} with {name}."),
    "duel_won": say("{player} won the duel, {high} to {low}."),
    "duel_tied": say("The duel is tied at {high}."),
    "duel_stopped": say("The duel was called off."),
    "milled": say("{player} lost {cards} from Online."),
    "fell_back": say("{player} lost {cards} and fell back to {name}."),
    "discarded": say("{player} sent {cards} Offline."),
    "reshuffle": say("{player} ran out of Online and reshuffled."),
    "conceded": say("{player} conceded."),
}


def explain(result: Result, names: Sequence[str]) -> Phrase:
    if stopped := explain_limit(result):
        return stopped
    assert result.winner is not None
    if "conceded" in result.reasons:
        return say("{player} conceded.", player=names[1 - result.winner])
    return say("{player} reached the winning score first.", player=names[result.winner])
