"""Going through a text with what a player knows of their own list."""

from collections.abc import Callable
from typing import Any

from playmat.opponent.pokemon.habits.insight import Insight
from playmat.opponent.pokemon.words.appraisal import Appraisal

Judge = Callable[["InformedAppraisal", Any], float | None]
"""None leaves a word to be judged as `easy` judges it."""
_JUDGES: dict[str, Judge] = {}


def judges(word: str) -> Callable[[Judge], Judge]:
    def register(judge: Judge) -> Judge:
        _JUDGES[word] = judge
        return judge

    return register


class InformedAppraisal(Appraisal):
    now: Insight
    has_switched = False
    damage = 0.0
    """In an attack, what it is expected to do to their Active Pokémon."""
    knocks_out = False
    """Whether it is an attack whose damage Knocks Out their Active Pokémon."""

    def reserve(self) -> int:
        return 1 + self.now.turns_left

    @property
    def kind(self) -> str:
        """That of the card whose text it is."""
        return self.now.card(self.scope.card).kind

    def of_word(self, word: Any) -> float:
        judge = _JUDGES.get(word.word)
        worth = judge(self, word) if judge else None
        return super().of_word(word) if worth is None else worth
