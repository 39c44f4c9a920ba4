"""`playmat scenario`: play scenario files and check what they expect."""

import argparse
import json
from pathlib import Path

from playmat.catalogue.errors import InputError
from playmat.scenario import files, running


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", type=Path)
    parser.add_argument("--json", action="store_true", help="one JSON object for each scenario")


def run(arguments: argparse.Namespace) -> int:
    all_passed = True
    for path in arguments.files:
        for scenario in files.load(path):
            try:
                failures = running.run(scenario)
            except InputError as error:
                raise error.at(file=str(path)) from None
            all_passed &= not failures
            ignored = scenario.card_game.notation.ignored(scenario.table)
            if arguments.json:
                report = {
                    "file": str(path),
                    "name": scenario.name,
                    "passed": not failures,
                    "failures": failures,
                    "unsupported": ignored,
                }
                print(json.dumps(report, ensure_ascii=False))
                continue
            print(f"{'FAILED' if failures else 'passed'}  {path}: {scenario.name}")
            for failure in failures:
                print(f"        {failure}")
            if ignored:
                print(f"        not supported yet, so their text did nothing: {', '.join(ignored)}")
    return 0 if all_passed else 1
