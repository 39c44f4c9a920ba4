import subprocess
import sys

import pytest

from benchmarks.limits import CASES, MEMORY_CAP, refusal

UNDER_THE_CAP = f"""
import resource, sys
from pathlib import Path
from benchmarks.limits import CASES, refusal

resource.setrlimit(resource.RLIMIT_AS, ({MEMORY_CAP}, {MEMORY_CAP}))
for name, case in CASES.items():
    status, said, _ = refusal(case, Path(sys.argv[1]))
    print(name if status and case.told in said else said[-200:])
"""


@pytest.mark.parametrize("name", [name for name in CASES if name.startswith(("a card", "a pos"))])
def test_a_huge_number_is_refused_by_file_and_line(name, tmp_path):
    status, said, _ = refusal(CASES[name], tmp_path)
    assert status and CASES[name].told in said and f"{tmp_path / 'file'}, line " in said


@pytest.mark.sweep
@pytest.mark.skipif(sys.platform != "linux", reason="needs a cap on memory")
def test_all_that_is_past_a_limit_is_refused_within_1_gb(pytestconfig, tmp_path):
    command = [sys.executable, "-c", UNDER_THE_CAP, str(tmp_path)]
    said = subprocess.check_output(command, cwd=pytestconfig.rootpath, text=True)
    assert said.splitlines() == list(CASES)
