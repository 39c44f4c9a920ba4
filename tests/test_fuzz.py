from itertools import count, islice

import pytest

from tools.fuzz import fuzz
from tools.fuzzing.kinds import KINDS


def passes(kind, inputs):
    found = fuzz(kind, islice(count(), inputs))
    assert not found.faults, next(iter(found.faults.values()))
    assert 0 < found.accepted < found.tried == inputs


def test_spoilt_settings_and_decks_give_only_clear_errors():
    passes("stored", 100)


@pytest.mark.sweep
@pytest.mark.parametrize(
    ("kind", "inputs"), [("lists", 200), ("cards", 1000), ("positions", 400), ("saves", 120)]
)
def test_spoilt_files_give_only_clear_errors_and_the_rest_can_be_used(kind, inputs):
    passes(kind, inputs)


def test_a_reader_that_crashes_is_found_with_its_input(monkeypatch, tmp_path):
    careless = KINDS["stored"]._replace(read=lambda path: path.read_text("ascii"), use=lambda *_: 0)
    monkeypatch.setitem(KINDS, "stored", careless)
    [(place, (seed, _))] = fuzz("stored", range(10), tmp_path).faults.items()
    assert place.startswith("UnicodeDecodeError")
    assert not (tmp_path / f"stored-{seed}.yaml").read_bytes().isascii()
