"""Following a Pokémon TCG Live log, for as much of the board as it shows.

Where a line fits several Pokémon of one name, one is taken at random, so following a log several
times tells what it leaves open.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from random import Random

_ID = re.compile(r"\([a-z0-9-]+_\w+\) ")
_PLAYER = r"Player([12])"
_OWN = r"Player([12])'s (.+?)"
_PLACE = r"(?:on|in|to) the (Bench|Active Spot)"

ATTACK = re.compile(rf"{_OWN} used (.+?) on {_OWN} for (\d+) damage")


@dataclass(eq=False)
class Seen:
    """A Pokémon in play, by the names that the log gives."""

    name: str
    under: list[str] = field(default_factory=list)
    attached: list[str] = field(default_factory=list)
    conditions: set[str] = field(default_factory=set)
    damage: int = 0


@dataclass
class SeenSide:
    pokemon: list[Seen] = field(default_factory=list)
    active: Seen | None = None
    prizes: int = 6
    lost: list[tuple[int, str]] = field(default_factory=list)


def log_lines(text: str) -> list[str]:
    """The lines without ids or dashes. A list of cards is joined to the line that it belongs to."""
    text = re.sub(r"\s*\n\s*• ", " • ", _ID.sub("", text.replace("’", "'")))
    return [line.strip().removeprefix("- ") for line in text.splitlines() if line.strip()]


class LogBoard:
    def __init__(self, random: Random) -> None:
        self.sides = {"1": SeenSide(), "2": SeenSide()}
        self.stadium = ""
        self.turn = 0
        self.used: list[tuple[int, str, str]] = []
        """The turn, the card and the part of each Trainer, Ability and attack so far."""
        self._random = random
        self._just_left = ""
        rules: dict[str, Callable[..., None]] = {
            r".*'s Turn": self._new_turn,
            rf"{_PLAYER} played (.+) to the Stadium spot": self._stadium,
            rf"{_PLAYER} played (.+) {_PLACE}": self._enter,
            rf"{_PLAYER} drew (.+) and played it {_PLACE}": self._enter,
            rf"{_PLAYER} drew \d+ cards and played them to the Bench\. • (.+)": self._enter_all,
            rf"{_PLAYER} played (.+)": lambda _, card: self.used.append((self.turn, card, "text")),
            rf"{_PLAYER} attached (.+) to (.+) {_PLACE}": self._attach,
            rf"{_PLAYER} evolved (.+) to (.+) {_PLACE}": self._evolve,
            rf"Player. devolved {_OWN} to (.+) {_PLACE}": self._devolve,
            rf"{_OWN} is now in the Active Spot": self._promote,
            rf"{_OWN} was switched with .* to become the Active Pokémon": self._switch,
            rf"{_PLAYER} retreated .*": self._retreat,
            rf"{_OWN} is (now|no longer) (Asleep|Burned|Confused|Paralyzed|Poisoned)": self._status,
            rf"{_OWN} was Knocked Out!": self._knock_out,
            rf"{_PLAYER} took (a|\d+) Prize cards?": self._take_prizes,
            rf"\d+ cards were discarded from {_OWN}\.? • (.+)": self._detach,
            rf"(.+) was discarded from {_OWN}": self._detach_one,
            rf"{_PLAYER} discarded ([^•]+)": self._discard,
            rf"{ATTACK.pattern}.*": self._attack,
            rf"{_OWN} used (.+)": lambda _, name, text: self.used.append((self.turn, name, text)),
            rf"{_OWN} (took|healed) (\d+) damage": self._change_damage,
            r"Player. put (a|\d+) damage counters? on Player.'s (.+)": self._counters,
            r"(\d+) damage counters? \w+ placed on Player.'s (.+) for the .*": self._counters,
            r"Player. moved (a|\d+) damage counters? from Player.'s (.+) to Player.'s (.+)": (
                self._move_counters
            ),
            rf"Player. moved {_OWN} to the[^•]*(?:• (.+))?": self._take_away,
            rf"{_PLAYER} shuffled (.+?) into their deck[^•]*(?:• (.+))?": self._take_away,
        }
        self._rules = [(re.compile(pattern), rule) for pattern, rule in rules.items()]

    def follow(self, line: str) -> None:
        for pattern, rule in self._rules:
            if found := pattern.fullmatch(line.removesuffix(".")):
                rule(*found.groups())
                return

    def find(self, player: str, name: str, place: str = "") -> Seen | None:
        """Without a place, the Active Pokémon comes first."""
        side = self.sides[player]
        if place != "Bench" and side.active and side.active.name == name:
            return side.active
        benched = [each for each in side.pokemon if each.name == name and each is not side.active]
        return self._random.choice(benched) if benched else None

    def _new_turn(self) -> None:
        self.turn += 1

    def _stadium(self, _: str, name: str) -> None:
        self.stadium = name

    def _enter(self, player: str, name: str, place: str) -> None:
        side = self.sides[player]
        side.pokemon.append(Seen(name))
        if place != "Bench":
            side.active = side.pokemon[-1]

    def _enter_all(self, player: str, names: str) -> None:
        self.sides[player].pokemon += map(Seen, names.split(", "))

    def _attach(self, player: str, card: str, name: str, place: str) -> None:
        if pokemon := self.find(player, name, place):
            pokemon.attached.append(card)

    def _evolve(self, player: str, name: str, later: str, place: str) -> None:
        if pokemon := self.find(player, name, place):
            pokemon.under.append(name)
            pokemon.name, pokemon.conditions = later, set()

    def _devolve(self, player: str, name: str, earlier: str, place: str) -> None:
        if pokemon := self.find(player, name, place):
            pokemon.name, pokemon.under = earlier, pokemon.under[:-1]

    def _retreat(self, player: str) -> None:
        if active := self.sides[player].active:
            active.conditions.clear()
            self._just_left = "retreat"

    def _switch(self, player: str, name: str) -> None:
        side = self.sides[player]
        if side.active:
            side.active.conditions.clear()
        side.active = self.find(player, name, "Bench") or side.active

    def _promote(self, player: str, name: str) -> None:
        # The line also follows a switch, which has been made already.
        active = self.sides[player].active
        if self._just_left == "retreat" or not active or active.name != name:
            self._switch(player, name)
        self._just_left = ""

    def _status(self, player: str, name: str, change: str, condition: str) -> None:
        if pokemon := self.find(player, name):
            (pokemon.conditions.add if change == "now" else pokemon.conditions.discard)(condition)

    def _knock_out(self, player: str, name: str) -> None:
        side = self.sides[player]
        side.lost.append((self.turn, name))
        if named := [each for each in side.pokemon if each.name == name]:
            self._remove(player, max(named, key=lambda each: (each.damage, each is side.active)))

    def _remove(self, player: str, pokemon: Seen) -> None:
        side = self.sides[player]
        side.pokemon.remove(pokemon)
        self._just_left = pokemon.name
        if side.active is pokemon:
            side.active = None

    def _take_prizes(self, player: str, count: str) -> None:
        self.sides[player].prizes -= _number(count)

    def _detach_one(self, card: str, player: str, name: str) -> None:
        self._detach(player, name, card)

    def _detach(self, player: str, name: str, cards: str) -> None:
        if self._just_left == name:
            self._just_left = ""
            return
        side = self.sides[player]
        for card in cards.split(", "):
            holders = [each for each in side.pokemon if each.name == name and card in each.attached]
            if holders:
                holder = side.active if side.active in holders else self._random.choice(holders)
                holder.attached.remove(card)

    def _discard(self, _: str, card: str) -> None:
        # The old Stadium is told as discarded after the new one, and a copy may go from the hand.
        if card == self.stadium and self._random.random() < 0.5:
            self.stadium = ""

    def _attack(self, _: str, name: str, attack: str, player: str, target: str, done: str) -> None:
        self.used.append((self.turn, name, attack))
        self._just_left = ""
        self._change_damage(player, target, "took", done)

    def _change_damage(self, player: str, name: str, change: str, amount: str) -> None:
        if pokemon := self.find(player, name):
            pokemon.damage = max(0, pokemon.damage + int(amount) * (1 if change == "took" else -1))

    def _counters(self, count: str, name: str, sign: int = 1) -> None:
        """These lines often name the wrong owner."""
        named = [each for side in self.sides.values() for each in side.pokemon if each.name == name]
        if named:
            pokemon = self._random.choice(named)
            pokemon.damage = max(0, pokemon.damage + sign * 10 * _number(count))

    def _move_counters(self, count: str, source: str, target: str) -> None:
        self._counters(count, source, -1)
        self._counters(count, target)

    def _take_away(self, player: str, card: str, cards: str | None) -> None:
        """The log doesn't say whether such cards come from play or from a pile."""
        for name in (cards or card).split(", "):
            side = self.sides[player]
            pokemon = self.find(player, name, self._random.choice(("", "Bench")))
            holders = [each for each in side.pokemon if name in each.attached]
            if self._random.random() < 0.5:
                if pokemon and pokemon is not side.active:
                    self._remove(player, pokemon)
                elif holders:
                    self._random.choice(holders).attached.remove(name)


def _number(written: str) -> int:
    return 1 if written == "a" else int(written)
