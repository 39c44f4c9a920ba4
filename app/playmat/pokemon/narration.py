"""Events in plain words, for the log."""

from collections import Counter
from collections.abc import Iterable, Sequence

from playmat.engine.cards import Printing
from playmat.engine.endings import Result
from playmat.engine.events import Event
from playmat.engine.limits import explain_limit
from playmat.engine.moves import NOTHING
from playmat.language import Phrase, all_of, noun, say, sentences
from playmat.pokemon.cards import Card
from playmat.pokemon.damage import COUNTER
from playmat.pokemon.energy_types import TYPE_NAMES
from playmat.pokemon.vocabulary.selectors import CONDITION_NAMES

_PLACES = {
    "deck": say("the deck"),
    "deck_bottom": say("the bottom of the deck"),
    "hand": say("the hand"),
    "discard": say("the discard pile"),
    "prizes": say("the Prize cards"),
}
_STEPS = {"weakness": say("Weakness"), "resistance": say("Resistance"), "tera": say("Tera")}
_COIN_REASONS = {"asleep": say("Sleep"), "burned": say("Burn"), "confused": say("Confusion")}
_COUNTER_CAUSES = {**_COIN_REASONS, "poisoned": say("Poison")}


def narrate(
    event: Event, printings: Sequence[Printing[Card]], names: Sequence[str], to_move: int
) -> Phrase | None:
    """A line for an event as someone saw it. Deeds out of turn carry the player's name."""
    subject = printings[event.subject].card.title if event.subject != NOTHING else ""
    cards = _cards(event, printings)
    if happening := _happening(event, cards, subject):
        return happening
    deed = _deed(event, cards, subject)
    if deed is None or event.player == to_move:
        return deed
    return say("{player} {deed:lower}", player=names[event.player], deed=deed)


def explain(result: Result, names: Sequence[str]) -> Phrase:
    """Why the game ended."""
    if result.winner is None:
        return explain_limit(result) or say("Both players won at the same moment, in as many ways.")
    winner, loser = names[result.winner], names[1 - result.winner]
    reasons = {
        "prizes": say("{player} took the last Prize card.", player=winner),
        "no_pokemon": say("{player} had no Pokémon left in play.", player=loser),
        "no_cards": say("{player} had no card left to draw.", player=loser),
        "conceded": say("{player} conceded.", player=loser),
        "card_effect": say("A card's effect won the game for {player}.", player=winner),
        "tiebreaker": say("The first lead in Prize cards decides a tiebreaker."),
    }
    return sentences([reasons[reason] for reason in result.reasons])


def listed(cards: Iterable[Card]) -> Phrase:
    """Such as "2 Fire Energy and Air Balloon"."""
    counts = Counter(card.title for card in cards)
    return all_of([name if count == 1 else f"{count} {name}" for name, count in counts.items()])


def _cards(event: Event, printings: Sequence[Printing[Card]]) -> Phrase:
    if not event.cards or NOTHING in event.cards:
        return noun("a card", "{count} cards", len(event.cards))
    return listed(printings[card].card for card in event.cards)


def _happening(event: Event, cards: Phrase, name: str) -> Phrase | None:
    """What befalls a Pokémon or a coin, whoever is behind it."""
    match event.kind:
        case "damaged" if len(event.steps) > 1:
            steps = [
                say("{total} after {cause}", total=total, cause=_STEPS.get(cause, cause))
                for cause, total in event.steps[1:]
            ]
            slots = {
                "name": name,
                "damage": event.amount,
                "base": event.steps[0][1],
                "steps": all_of(steps),
            }
            return say("{name} took {damage} damage ({base}, then {steps}).", **slots)
        case "damaged":
            return say("{name} took {damage} damage.", name=name, damage=event.amount)
        case "counters" if event.name:
            return say(
                "{cause} put {damage} damage on {name}.",
                cause=_COUNTER_CAUSES[event.name],
                damage=event.amount,
                name=name,
            )
        case "counters":
            return noun(
                "{name} got 1 damage counter.",
                "{name} got {count} damage counters.",
                event.amount // COUNTER,
                name=name,
            )
        case "counters_taken":
            return noun(
                "1 damage counter was taken off {name}.",
                "{count} damage counters were taken off {name}.",
                event.amount // COUNTER,
                name=name,
            )
        case "healed":
            return say("{name} healed {damage}.", name=name, damage=event.amount)
        case "afflicted":
            return say(
                "{name} became {condition}.", name=name, condition=CONDITION_NAMES[event.name]
            )
        case "recovered":
            return say(
                "{name} is no longer {condition}.", name=name, condition=CONDITION_NAMES[event.name]
            )
        case "cured":
            return say("{name} is rid of its Special Conditions.", name=name)
        case "protected":
            return say("{name} was protected from the effect.", name=name)
        case "survived":
            return say("{name} held on, thanks to {card}.", name=name, card=event.name)
        case "transformed" if event.name:
            return say("{name} became a copy of {other}.", name=name, other=event.name)
        case "transformed":
            return say("{name} is itself again.", name=name)
        case "named_type":
            return say("The type chosen is {type}.", type=TYPE_NAMES[event.name])
        case "retreat_failed":
            return say("{name} failed to retreat.", name=name)
        case "knocked_out":
            return say("{name} was Knocked Out.", name=name)
        case "attack_failed":
            return say("{name}'s attack failed.", name=name)
        case "detached":
            return say(
                "{cards} went from {name} to {place}.",
                name=name,
                cards=cards,
                place=_PLACES[event.destination],
            )
        case "attached" if event.source == "attached":
            return say("{cards} moved to {name}.", name=name, cards=cards)
        case "switched":
            return say("{name} was switched into the Active Spot.", name=name)
        case "card_effect":
            return say("{name} took effect.", name=name)
        case "coin" if event.name != "first_player":
            side = say("heads") if event.amount else say("tails")
            if event.name:
                return say(
                    "Coin for {reason}: {side}.", reason=_COIN_REASONS[event.name], side=side
                )
            return say("Coin: {side}.", side=side)
    return None


def _deed(event: Event, cards: Phrase, name: str) -> Phrase | None:
    """What a player does."""
    count = len(event.cards)
    source, destination = _PLACES.get(event.source), _PLACES.get(event.destination)
    match event.kind:
        case "won_toss":
            return say("Won the coin toss.")
        case "goes_first":
            return say("Will go first.")
        case "conceded":
            return say("Conceded.")
        case "mulligan":
            return say("Took a mulligan, showing {cards}.", cards=cards)
        case "turned_up":
            return say("Turned up {cards}.", cards=cards)
        case "drew":
            return say("Drew {cards}.", cards=cards)
        case "played":
            return say("Played {cards}.", cards=cards)
        case "benched":
            return say("Benched {cards}.", cards=cards)
        case "evolved":
            return say("Evolved {name} into {cards}.", name=name, cards=cards)
        case "devolved":
            return say("Devolved {cards} into {name}.", name=name, cards=cards)
        case "exchanged":
            return say("Exchanged {name} for {cards}.", name=name, cards=cards)
        case "attached":
            return say("Attached {cards} to {name}.", name=name, cards=cards)
        case "ability":
            return say("Used {name}'s {ability}.", ability=event.name, name=name)
        case "attack":
            return say("Attacked with {name}'s {attack}.", attack=event.name, name=name)
        case "copied_attack":
            return say("Copied {attack}.", attack=event.name)
        case "retreated":
            return say("Retreated {name}.", name=name)
        case "promoted":
            return say("Moved {name} up to the Active Spot.", name=name)
        case "left_play":
            return say("Put {name} and its cards in {place}.", name=name, place=destination)
        case "passed":
            return say("Ended the turn without attacking.")
        case "prize" if NOTHING in event.cards:
            return noun("Took a Prize card.", "Took {count} Prize cards.", count)
        case "prize":
            return say("Took {cards} from the Prize cards.", cards=cards)
        case "discarded":
            return say("Discarded {cards}.", cards=cards)
        case "returned_hand":
            return noun(
                "Put a hand of one card in {place}.",
                "Put a hand of {count} cards in {place}.",
                count,
                place=destination,
            )
        case "searched":
            return say("Searched the deck.")
        case "looked" if event.source == "prizes":
            return noun("Looked at a Prize card.", "Looked at {count} Prize cards.", count)
        case "looked" if event.source == "hand":
            return say("Looked at {cards} in the opponent's hand.", cards=cards)
        case "looked":
            return noun(
                "Looked at the top card of the deck.",
                "Looked at the top {count} cards of the deck.",
                count,
            )
        case "prize_turned_up":
            return say("Has {cards} face up as a Prize card.", cards=cards)
        case "named":
            return say("Named {name}.", name=event.name)
        case "guessed":
            return say("Guessed {number} HP.", number=event.amount)
        case "revealed":
            return say("Showed {cards}.", cards=cards)
        case "moved" if event.destination == "aside":
            return say("Found {cards}.", cards=cards)
        case "moved" if event.destination == "hand" and source:
            return say("Took {cards} from {place}.", cards=cards, place=source)
        case "moved" if event.source == event.destination == "deck":
            return say("Put {cards} on top of the deck.", cards=cards)
        case "moved" if event.destination == "deck_bottom":
            return say("Put {cards} under the deck.", cards=cards)
        case "moved":
            return say("Put {cards} in {place}.", cards=cards, place=destination)
    return None
