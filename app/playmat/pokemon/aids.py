"""Pokémon's part of the aids for practice."""

from collections.abc import Iterator, Sequence
from typing import Any

from playmat.engine.aids import Played, Working
from playmat.engine.cards import Printing
from playmat.engine.decisions import Decision
from playmat.engine.events import Event
from playmat.engine.moves import Move
from playmat.engine.table import Options
from playmat.language import Phrase, all_of, say, tr
from playmat.pokemon.card_text import attack_texts
from playmat.pokemon.cards import Card
from playmat.pokemon.move_writing import write_moves
from playmat.pokemon.state import PokemonTable


class PokemonAids:
    deck = "deck"
    first_blow_title = say("Own turn of the first attack")

    def first_blow(self, events: Sequence[Event], player: int) -> int | None:
        kinds = [event.kind for event in events if event.player == player]
        return kinds[: kinds.index("attack")].count("turn") if "attack" in kinds else None

    def turn_title(self, turn: int, player: str) -> str:
        return tr("Turn {turn} · {player}", turn=turn, player=player)

    def starting(self, player: int) -> Options:
        return {"first_player": player}

    def forgone(self, table: PokemonTable, decision: Decision, move: Move) -> list[Phrase]:
        if decision.kind != "turn" or move.verb not in ("end", "attack"):
            return []
        playable = [table.cards[each.card] for each in decision.options if each.verb == "play"]
        attacks = [str(each.value) for each in decision.options if each.verb == "attack"]
        forgone = []
        if any("energy" in card.traits for card in playable):
            forgone.append(say("attach an Energy"))
        if any(card.kind == "supporter" for card in playable):
            forgone.append(say("play a Supporter"))
        if attacks and move.verb == "end":
            forgone.append(say("attack"))
        return forgone

    def workings(
        self,
        before: PokemonTable | None,
        events: Sequence[Event],
        printings: Sequence[Printing[Card]],
        names: Sequence[str],
    ) -> list[Working]:
        workings, attack, coins = [], None, list[bool]()
        for event in events:
            if event.kind in ("attack", "copied_attack"):
                attack, coins = event, []
            elif event.kind == "coin" and not event.name:
                coins.append(bool(event.amount))
            elif event.kind == "damaged" and attack and event.steps:
                title = say(
                    "{attack} on {target}: {damage} damage",
                    attack=attack.name,
                    target=printings[event.subject].card.name,
                    damage=event.amount,
                )
                steps = [
                    *_own_text(attack.name, printings, attack.subject, coins),
                    *_changes(event),
                ]
                workings.append(Working(title, steps))
        return workings

    def write_moves(
        self, start: PokemonTable, played: Sequence[Played[PokemonTable]]
    ) -> list[dict[str, Any]]:
        return write_moves(start, played)


def _own_text(
    name: str, printings: Sequence[Printing[Card]], attacker: int, coins: Sequence[bool]
) -> Iterator[tuple[Phrase, None]]:
    card = printings[attacker].card
    for attack, text in attack_texts(card) if attacker >= 0 else ():
        if attack.name == name and attack.damage:
            yield (
                say("Printed on {card}: {damage}", card=card.name, damage=attack.printed_damage),
                None,
            )
        if attack.name == name and str(text):
            yield text, None
    if coins:
        sides = [say("heads") if heads else say("tails") for heads in coins]
        yield say("Coins: {sides}", sides=all_of(sides)), None


def _changes(event: Event) -> Iterator[tuple[Phrase, int]]:
    (_, total), *later = event.steps
    yield say("The attack's own damage"), total
    for cause, after in later:
        slots = {"card": cause, "change": abs(after - total)}
        if cause == "weakness":
            yield say("Weakness: ×{factor}", factor=after // max(1, total)), after
        elif cause == "resistance":
            yield say("Resistance: −{change}", **slots), after
        elif cause == "tera":
            yield say("A Tera Pokémon on the Bench takes none"), after
        elif after > total:
            yield say("{card}: +{change}", **slots), after
        else:
            yield say("{card}: −{change}", **slots), after
        total = after
