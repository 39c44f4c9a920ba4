"""Make every part of each supported card resolve in generated positions, sparse ones too."""

import argparse
import re
import sys
import traceback
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from random import Random

from playmat.catalogue.errors import InputError
from playmat.catalogue.yaml_files import write_document
from playmat.engine.invariants import Broken
from playmat.pokemon.cards import Card
from playmat.pokemon.position import read_position
from playmat.pokemon.state import PokemonTable
from playmat.scenario import files, running
from tools.proof.cast import written_text
from tools.proof.parts import Part, Witness, parts_of
from tools.proof.positions import Positions, Shape
from tools.proof.selection import add_selection, exit_status, selected, title
from tools.proof.trials import Trial

SCENARIOS = Path(__file__).resolve().parents[2] / "tests" / "scenarios"

_SHAPES: tuple[Shape, ...] = ("bare", "crowded", "patchy")
_TRIES_TO_RESOLVE = 300
_TRIES_BEFORE_SCENARIOS = 30
_TRIES_FOR_IDLE_EFFECTS = 4
_ROUNDS_FOR_A_SELECTION = 5


class Proof:
    """The attempt to make one part resolve. Each further round plays on from where one ends."""

    def __init__(self, part: Part, rounds: int = 1) -> None:
        self.witness = Witness(part)
        self.by_scenario = False
        self.fault = ""
        self._part, self._random = part, Random(f"{part.card.printings[0]} {part.name}")
        self._positions = Positions(part, self._random)
        with self.witness.watching():
            for shape, patient in self._plan(rounds):
                if not self.fault:
                    self._try(shape, patient=patient)
        if not (self.fault or self.witness.resolved):
            self.fault = (
                f"never resolved in {_TRIES_TO_RESOLVE} positions. If the card is right, "
                "show it at work in a scenario under tests/scenarios/pokemon/."
            )

    def _plan(self, rounds: int) -> Iterator[tuple[Shape, bool]]:
        witness, shapes, tries_for_idle = self.witness, _SHAPES, _TRIES_FOR_IDLE_EFFECTS
        if rounds == 1 and _repeats_an_earlier_text(self._part):
            shapes, tries_for_idle = (self._random.choice(_SHAPES),), 0
        for played in range(rounds):
            if self._part.has_words:
                yield from ((shape, False) for shape in shapes)
            for tried in range(_TRIES_TO_RESOLVE):
                if tried == _TRIES_BEFORE_SCENARIOS and not witness.resolved:
                    self._try_scenarios()
                if self.fault or (
                    witness.resolved and (tried >= tries_for_idle or not witness.idle)
                ):
                    break
                yield ("rich" if self._part.has_words else "bare"), tried > 8 and tried % 2 == 1
            if not witness.resolved:
                return
            if played:
                yield "rich", True

    def _try(self, shape: Shape, *, patient: bool) -> None:
        position = self._positions.make(shape)
        try:
            table = read_position(position)
        except InputError:
            return  # Such as a Pokémon that has no HP left under the Stadium that was drawn.
        try:
            Trial(table, self.witness, self._random, patient=patient).play()
        except Exception as error:
            cause = str(error) if isinstance(error, Broken) else traceback.format_exc(limit=-4)
            written = write_document({"playmat": 1, "game": "pokemon", **position})
            self.fault = f"{cause.rstrip()}\nin play from this position:\n{written}"

    def _try_scenarios(self) -> None:
        """Some conditions are too narrow for chance to meet, such as six named Pokémon in play."""
        _play_scenarios(self.witness)
        self.by_scenario = self.witness.resolved


def is_shown_by_scenarios(part: Part) -> bool:
    """Whether the scenarios alone make a part resolve."""
    witness = Witness(part)
    with witness.watching():
        _play_scenarios(witness)
    return witness.resolved


def _play_scenarios(witness: Witness) -> None:
    card = witness.part.card
    for text in _scenario_texts():
        if not witness.resolved and any(each in text for each in (card.name, *card.printings)):
            for scenario in files.parse(text):
                if isinstance(scenario.table, PokemonTable):
                    witness.listening = True
                    if any(map(witness.part.is_on, scenario.table.cards)):
                        witness.hear(scenario.table, running.play(scenario).events)
                    witness.listening = False


@cache
def _scenario_texts() -> list[str]:
    """Each scenario apart, so that only those that name a card need be read."""
    texts = (path.read_text(encoding="utf-8") for path in sorted(SCENARIOS.rglob("*.yaml")))
    return [each for text in texts for each in re.split(r"(?m)^---$", text) if "playmat:" in each]


def _repeats_an_earlier_text(part: Part) -> bool:
    return _first_with_wording().get(_wording(part), part.card) is not part.card


@cache
def _first_with_wording() -> dict[str, Card]:
    cards = reversed(selected([]))
    return {_wording(part): card for card in cards for part in parts_of(card)}


def _wording(part: Part) -> str:
    """A part's words, without what differs between attacks that work alike."""
    written = written_text(part)
    if part.is_attack:
        return re.sub(r'"(name|cost)":"[^"]*"|\d+0\b', "", written)
    return re.sub(r'"printings":\[[^]]*\]', "", written)


def proofs(cards: Sequence[Card], rounds: int = 1) -> Iterator[Proof]:
    for card in cards:
        for part in parts_of(card):
            # The halves of a Stadium are one card in play, which the first half speaks for.
            if not ("two_part" in card.tags and _repeats_an_earlier_text(part)):
                yield Proof(part, rounds)


def heading(proof: Proof) -> str:
    return f"{title(proof.witness.part.card)}, {proof.witness.part.name}"


def _check(written: Sequence[str], rounds: int, *, verbose: bool) -> bool:
    cards = [card for card in selected(written) if not card.unsupported]
    parts = faults = by_scenario = effects = idle = 0
    for proof in proofs(cards, rounds):
        witness = proof.witness
        parts, faults = parts + 1, faults + bool(proof.fault)
        by_scenario += proof.by_scenario
        effects, idle = effects + len(witness.effects), idle + len(witness.idle)
        if proof.fault:
            print(f"{heading(proof)}: {proof.fault}", flush=True)
        elif verbose and proof.by_scenario:
            print(f"{heading(proof)}: resolved only in a scenario")
        elif verbose and witness.idle:
            print(f"{heading(proof)}: idle: {', '.join(each.word for each in witness.idle)}")
    print(
        f"{parts} parts of {len(cards)} cards, {by_scenario} resolved only in a scenario; "
        f"{effects - idle} of {effects} effects did something; {faults} faults"
    )
    return not faults


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.proof.resolve", description=__doc__)
    add_selection(parser)
    parser.add_argument(
        "--rounds",
        type=int,
        help=f"of positions; {_ROUNDS_FOR_A_SELECTION} for chosen cards and 1 for all",
    )
    parser.add_argument("--verbose", action="store_true", help="name effects that did nothing")
    arguments = parser.parse_args(argv)
    rounds = arguments.rounds or (_ROUNDS_FOR_A_SELECTION if arguments.cards else 1)
    return exit_status(lambda: _check(arguments.cards, rounds, verbose=arguments.verbose))


if __name__ == "__main__":
    sys.exit(main())
