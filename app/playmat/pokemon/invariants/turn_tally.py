"""What may be done once a turn, or not yet, counted from the events and not from `table.used`."""

from collections import Counter

from playmat.engine.events import Event
from playmat.engine.invariants import Broken
from playmat.pokemon.state import PokemonTable
from playmat.pokemon.word_search import says

_ONCE = ("energy", "supporter", "stadium", "retreat")


class TurnTally:
    def __init__(self, table: PokemonTable) -> None:
        self._table = table
        self._turn = table.turn
        self._is_classic = table.options.get("format") == "classic"
        self._done: Counter[object] = Counter(used for used in table.used if used in _ONCE)
        self._new = {pokemon.spot for pokemon in table.pokemon if pokemon.since == table.turn}
        self._opens_a_move = False
        """The first event after a top-level decision is the move itself; the rest are effects."""

    def check_at_rest(self) -> None:
        if self._done["attack"]:
            raise Broken("limits", "the turn goes on after an attack")
        for thing in _ONCE:
            if bool(self._done[thing]) != (thing in self._table.used):
                raise Broken("limits", f'the table and the events disagree on "{thing}"')
        self._opens_a_move = True

    def hear(self, event: Event) -> None:
        opens_a_move, self._opens_a_move = self._opens_a_move, False
        cards = [self._table.cards[card] for card in event.seen(0).cards if card >= 0]
        match event.kind:
            case "turn":
                self._turn, self._done, self._new = event.amount, Counter(), set()
            case "played" if cards[0].kind in ("supporter", "stadium"):
                if cards[0].kind == "supporter" and not cards[0].script.powers[0].first_turn:
                    self._not_before(2, "a Supporter")
                if says(cards[0], "replaces"):
                    self._done["stadium"] = 0
                self._once(cards[0].kind)
            case "attached" if opens_a_move and "energy" in cards[0].traits:
                self._once("energy")
            case "retreated" if self._is_classic:
                if self._done["stuck", event.spot]:
                    raise Broken("limits", "a Pokémon tried to retreat again after it had failed")
                self._done["retreat"] = 1
            case "retreat_failed":
                self._done["stuck", event.spot] = 1
            case "switched" | "promoted":
                self._done["stuck", event.spot] = 0
            case "retreated":
                self._once("retreat")
            case "attack":
                attacks = self._table.cards[event.subject].script.attacks
                early = any(each.first_turn for each in attacks if each.name == event.name)
                if (
                    self._turn < 2
                    and not (early or self._is_classic)
                    and not self._in_play_says("attack_first_turn", "extra_attacks")
                ):
                    self._not_before(2, "an attack")
                twice = self._in_play_says("attack_twice") if self._done["attack"] else False
                self._once("second attack" if twice else "attack")
            case "benched":
                self._new.add(event.spot)
            case "evolved":
                self._evolved(event, opens_a_move)
            case "ability":
                self._ability(event)
            case "card_effect" if opens_a_move and event.subject in self._table.stadium:
                self._once(("the Stadium's effect", event.subject))

    def _evolved(self, event: Event, opens_a_move: bool) -> None:
        earlier = self._table.cards[event.subject]
        if event.source == "hand" and not says(earlier, "evolve_first_turn", "evolve"):
            self._not_before(3, "an evolution")
            if event.spot in self._new and not (
                opens_a_move and self._in_play_says("evolve_early")
            ):
                raise Broken("limits", "a Pokémon evolved in the turn in which it was new")
        self._new.add(event.spot)
        # Evolving renews its uses, which shows if it is devolved again (P66).
        for power in earlier.in_play.script.powers:
            del self._done[power.name, event.spot, event.subject]

    def _ability(self, event: Event) -> None:
        for power in self._table.cards[event.subject].in_play.script.powers:
            if power.name == event.name and power.limit:
                self._once(power.limit)
            if power.name == event.name and power.is_once_a_turn:
                self._once((event.name, event.spot, event.subject))

    def _in_play_says(self, *words: str) -> bool:
        table = self._table
        cards = [*table.stadium, *(c for p in table.pokemon for c in p.stack + p.attached)]
        return any(says(table.cards[card], *words) for card in cards)

    def _once(self, thing: object) -> None:
        self._done[thing] += 1
        if self._done[thing] > 1:
            raise Broken("limits", f"twice in one turn: {thing}")

    def _not_before(self, turn: int, what: str) -> None:
        if self._turn < turn:
            raise Broken("limits", f"{what} in turn {self._turn}")
