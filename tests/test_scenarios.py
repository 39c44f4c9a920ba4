"""Every file under tests/scenarios/ is played, one test a scenario."""

from pathlib import Path

import pytest

from playmat.scenario import files, running

FOLDER = Path(__file__).parent / "scenarios"


@pytest.mark.parametrize(
    "scenario",
    [
        pytest.param(scenario, id=f"{path.relative_to(FOLDER).as_posix()}: {scenario.name}")
        for path in sorted(FOLDER.rglob("*.yaml"))
        for scenario in files.load(path)
    ],
)
def test_scenario(scenario):
    assert scenario.expect or any(step.expect or step.refused for step in scenario.steps)
    assert scenario.card_game.notation.ignored(scenario.table) == []
    assert running.run(scenario) == []
