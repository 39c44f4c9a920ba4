"""What the start screen asks for each game, and the options that the answers stand for."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from playmat.engine.notation import PLAYERS
from playmat.engine.table import Options
from playmat.language import Phrase, say, verbatim

Answers = Mapping[str, str]


@dataclass(frozen=True)
class Choice:
    """The first answer is the default. The answers `p1` and `p2` are shown as the players."""

    key: str
    title: Phrase
    answers: Mapping[str, Phrase | None]


@dataclass(frozen=True)
class GameChoices:
    title: str
    decks: tuple[str, str]
    """The bundled decks that a first game is played with."""
    main: Choice
    """Shown as a row of buttons."""
    others: tuple[Choice, ...]
    options: Callable[[Answers], Options]
    needs_decks: Callable[[Answers], bool] = lambda answers: True

    def completed(self, answers: Answers) -> dict[str, str]:
        """With the default for whatever is unanswered or no longer an answer."""
        return {
            choice.key: answers[choice.key]
            if answers.get(choice.key) in choice.answers
            else next(iter(choice.answers))
            for choice in (self.main, *self.others)
        }


_PLAYERS: dict[str, Phrase | None] = dict.fromkeys(PLAYERS)


def _pokemon_options(answers: Answers) -> Options:
    return (
        {"first_player": PLAYERS.index(answers["starts"])} if answers["starts"] in PLAYERS else {}
    )


def _digibattle_options(answers: Answers) -> Options:
    options: dict[str, bool | int | str] = {
        key: value for key, value in answers.items() if key != "decks"
    }
    return options | {
        "target_score": int(answers["target_score"]),
        "draft": answers["decks"] == "draft",
    }


CHOICES = {
    "pokemon": GameChoices(
        "Pokémon",
        ("fire-starter", "lightning-starter"),
        Choice("starts", say("Who starts"), {"coin": say("Toss a coin"), **_PLAYERS}),
        (),
        _pokemon_options,
    ),
    "digibattle": GameChoices(
        "Digi-Battle",
        ("starter-1", "starter-2"),
        Choice("youngest", say("Youngest"), _PLAYERS),
        (
            Choice(
                "decks", say("Decks"), {"chosen": say("As chosen"), "draft": say("Starter draft")}
            ),
            Choice(
                "first_player",
                say("Who starts"),
                {"youngest": say("The youngest"), "coin": say("Toss a coin")},
            ),
            Choice(
                "reshuffle",
                say("Reshuffle"),
                {"on_short_refill": say("On a short refill"), "at_zero": say("At empty Online")},
            ),
            Choice(
                "lasting_options",
                say("Lasting options"),
                {"as_printed": say("Stay in play"), "discard": say("Go Offline")},
            ),
            Choice(
                "payment",
                say("Champions cost"),
                {"online": say("Online cards"), "hand": say("Hand cards")},
            ),
            Choice(
                "target_score",
                say("Points to win"),
                {str(points): verbatim(str(points)) for points in range(1000, 0, -100)},
            ),
        ),
        _digibattle_options,
        lambda answers: answers["decks"] != "draft",
    ),
}
