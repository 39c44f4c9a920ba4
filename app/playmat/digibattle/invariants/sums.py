"""Power and points worked out a second time, from the words on the cards (D34-D38, D51, D52)."""

from collections.abc import Iterator
from typing import Any

from playmat.digibattle.cards import Card
from playmat.digibattle.state import DigiTable
from playmat.digibattle.vocabulary.words import script
from playmat.engine.invariants import Broken


def words(card: Card, name: str) -> list[Any]:
    return [effect for effect in script(card).effects if effect.word == name]


class Sums:
    """Reads only the fields of a word, never what the word itself says that it does."""

    def __init__(self, table: DigiTable) -> None:
        self._table = table
        self.order = list(table.play_order)
        """Every card that has come into a Power Port, the latest last."""
        self.digivolved = [side.digivolved for side in table.sides]
        self.passed = [table.phase == "battle" and side.done for side in table.sides]
        self.played = [list(side.played) for side in table.sides]

    def power(self, player: int) -> int:
        total = self._table.digimon(player).attacks[self._colour(player)][1]
        for owner, word in self._working("add_power", "double_power", "halve_their_power"):
            if word.word == "halve_their_power":
                total //= 1 if owner == player else 2
            elif owner == player:
                total = total + word.amount if word.word == "add_power" else total * 2
        return total

    def prize(self, winner: int) -> int:
        own = [word for owner, word in self._working("double_score", "score") if owner == winner]
        level = self._table.digimon(1 - winner).level
        assert level
        doublings = sum(word.word == "double_score" for word in own)
        extra: int = sum(word.amount for word in own if word.word == "score" and word.when == "win")
        return (self._table.digimon(winner).score[level] << doublings) + extra

    def points_at_once(self, player: int, card: Card, when: str) -> int:
        scores = [word for word in words(card, "score") if word.when == when]
        return sum(word.amount for word in scores if self.all_hold(word.if_, player, card))

    def all_hold(self, conditions: Any, player: int, card: Card) -> bool:
        return all(self._holds(condition, player, card) for condition in conditions)

    def _working(self, *names: str) -> Iterator[tuple[int, Any]]:
        table = self._table
        in_ports = table.sides[0].port + table.sides[1].port
        options = [card for card in self.order if card in in_ports and not table.cards[card].level]
        for card_id in [side.duel[-1] for side in table.sides] + options:
            owner, card = table.owners[card_id], table.cards[card_id]
            effects: Any = script(card).effects
            for word in effects:
                if word.word in names and self.all_hold(word.if_, owner, card):
                    yield owner, word

    def _colour(self, player: int) -> Any:
        forced = [word.colour for owner, word in self._working("use_attack") if owner == player]
        return forced[-1] if forced else self._table.digimon(1 - player).battle_type

    def _has(self, player: int, ability: str) -> bool:
        granted = [word.granted for owner, word in self._working("grant") if owner == player]
        return ability in (*granted, *self._table.digimon(player).abilities)

    def _holds(self, condition: Any, player: int, card: Card) -> bool:
        table = self._table
        own, other = table.digimon(player), table.digimon(1 - player)
        match condition.word:
            case "has":
                return self._has(player, condition.ability)
            case "they_have":
                return self._has(1 - player, condition.ability)
            case "group":
                return own.group in condition.groups
            case "their_type":
                return other.battle_type in condition.colours
            case "using":
                return bool(self._colour(player) == condition.colour)
            case "not_level":
                return bool(own.level != condition.level)
            case "outranked":
                return other.rank > own.rank
            case "digivolved":
                return self.digivolved[player]
            case "in_port":
                return condition.name in [table.cards[c].name for c in table.sides[player].port]
            case "before_their_pass":
                return not self.passed[1 - player]
            case "first_this_duel":
                return card.name not in self.played[player]
        raise Broken("limits", f'the referee has no reading of "{condition.word}"')
