"""Which rules are loaded, and the records as the compiler is given them. CI makes a real build."""

import os
import pickle
import shutil
import subprocess
import sys
from copy import copy
from types import ModuleType

import pytest

from playmat import compiled
from tools.compiling.native_classes import with_native_classes


@pytest.fixture
def checkout(tmp_path):
    """A small playmat with a build, in which a Python file stands in for the machine code."""
    package = tmp_path / "app" / "playmat"
    for name in ("__init__.py", "compiled.py", "engine/__init__.py", "pokemon/__init__.py"):
        (package / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(compiled.PACKAGE / name, package / name)
    (package / "pokemon" / "turn.py").write_text("print('source')")
    build = run(tmp_path, "from playmat.compiled import build_folder; print(build_folder())")
    built = tmp_path / build.stdout.strip() / "playmat" / "pokemon"
    built.mkdir(parents=True)
    (built / "turn.py").write_text("print('compiled')")
    return tmp_path


def run(checkout, code="import playmat.pokemon.turn", rules=""):
    return subprocess.run(
        [sys.executable, "-B", "-c", code],
        cwd=checkout / "app",
        env=os.environ | {"PLAYMAT_RULES": rules, "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
    )


def test_a_build_is_used_unless_the_source_is_asked_for(checkout):
    assert run(checkout).stdout == run(checkout, rules="compiled").stdout == "compiled\n"
    assert run(checkout, rules="source").stdout == "source\n"


@pytest.mark.parametrize("changed", ["pokemon/turn.py", "engine/zones.py"])
def test_a_build_of_other_source_is_never_used(checkout, changed):
    (checkout / "app" / "playmat" / changed).write_text("print('source')  # changed")
    assert run(checkout).stdout == "source\n"
    demanded = run(checkout, rules="compiled")
    assert demanded.returncode and "run.py compile" in demanded.stderr and not demanded.stdout


RECORDS = """
from msgspec import Struct

class Blow(Struct, frozen=True):
    damage: int
    '''Before Weakness.'''
    ignores: tuple[str, ...] = ()

class Side(Struct, eq=False):
    prizes: int = 6
    bench: list[str] = []

    def has_won(self):
        return not self.prizes
"""


@pytest.mark.parametrize("spell", [str, with_native_classes])
def test_a_record_does_the_same_when_it_is_spelt_out(spell, monkeypatch):
    records = ModuleType("records")
    monkeypatch.setitem(sys.modules, "records", records)
    exec(spell(RECORDS), vars(records))
    blow, side = records.Blow(30), records.Side()
    assert {blow} == {records.Blow(30, ignores=())} == {pickle.loads(pickle.dumps(blow))}
    assert blow != records.Blow(30, ("weakness",))
    assert side.__struct_fields__ == ("prizes", "bench")
    assert side != records.Side() and side.bench is not records.Side().bench
    twin = copy(side)
    twin.prizes = 0
    assert twin.has_won() and not side.has_won() and twin.bench is side.bench
