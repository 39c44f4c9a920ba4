"""run.py, in a small checkout whose pip and playmat are stand-ins, so nothing is downloaded."""

import ast
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

PROJECT = Path(__file__).resolve().parents[1]
PYTHON = "python.exe" if sys.platform == "win32" else "python"

PIP = """
import os, sys, sysconfig
from pathlib import Path
print("pip talks", sys.stdin.read())
with open("installs.txt", "a") as log:
    print(sys.argv[-1], file=log)
if os.environ.get("PIP_FAILS"):
    sys.exit(1)
site = Path(sysconfig.get_path("purelib"))
(site / "playmat.pth").write_text(str(Path.cwd() / "app"))
(site / "PySide6").mkdir(exist_ok=True)
"""
REPORTER = """
import json, os, sys
print(json.dumps({
    "file": __file__, "arguments": sys.argv[1:], "folder": os.getcwd(), "input": sys.stdin.read(),
    "platform": os.environ.get("QT_QPA_PLATFORM"),
}))
sys.exit(int(os.environ.get("STATUS", 0)))
"""
# Putting the real pip into each new environment would take seconds.
NO_ENSUREPIP = "import venv; venv.EnvBuilder._setup_pip = lambda *_: None"


class Checkout:
    def __init__(self, folder):
        self.root = folder / "my pokémon" / "play mat"
        self.elsewhere = folder / "my decks"
        self.stand_ins = folder / "stand-ins"
        self.elsewhere.mkdir()
        files = {
            self.root / "run.py": (PROJECT / "run.py").read_text("utf-8"),
            self.root / "tools/launcher.py": (PROJECT / "tools/launcher.py").read_text("utf-8"),
            self.root / "tools/compiling.py": REPORTER,
            self.root / "pyproject.toml": "[project]\n",
            self.root / "app/playmat/__init__.py": "",
            self.root / "app/playmat/__main__.py": REPORTER,
            self.root / "app/playmat/ui/display.py": "",
            self.stand_ins / "pip.py": PIP,
            self.stand_ins / "pytest.py": REPORTER,
            self.stand_ins / "sitecustomize.py": NO_ENSUREPIP,
        }
        for path, text in files.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, "utf-8")

    def start(self, *arguments, **environment):
        return subprocess.Popen(
            [sys.executable, self.root / "run.py", *arguments],
            cwd=self.elsewhere,
            env=os.environ | {"PYTHONPATH": str(self.stand_ins)} | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )

    def run(self, *arguments, typed="", **environment):
        process = self.start(*arguments, **environment)
        output, errors = process.communicate(typed)
        return subprocess.CompletedProcess(arguments, process.returncode, output, errors)

    @property
    def installs(self):
        return (self.root / "installs.txt").read_text().split()

    @property
    def venv(self):
        return self.root / ".venv"


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path)


def test_the_first_run_installs_and_leaves_input_output_and_status_to_playmat(checkout):
    done = checkout.run("deck", "check", "my deck.txt", "-", typed="4 Dreepy", STATUS="1")
    seen = json.loads(done.stdout)
    assert seen["arguments"] == ["deck", "check", "my deck.txt", "-"]
    assert Path(seen["folder"]) == checkout.elsewhere
    assert seen["input"] == "4 Dreepy"
    assert done.returncode == 1
    assert "pip talks" in done.stderr


def test_compiling_installs_its_tools_once_and_runs_in_the_checkout(checkout):
    for _ in range(2):
        seen = json.loads(checkout.run("compile").stdout)
        assert Path(seen["file"]) == checkout.root / "tools/compiling.py"
    assert checkout.run().stderr == ""
    assert checkout.installs == [".", ".[compile]"]


def test_only_a_changed_pyproject_installs_again(checkout):
    checkout.run()
    assert checkout.run().stderr == ""
    assert checkout.installs == ["."]
    (checkout.venv / "mine.txt").touch()
    (checkout.root / "pyproject.toml").write_text("[project]\nname = 'playmat'\n")
    assert checkout.run().returncode == 0
    assert checkout.installs == [".", "."]
    assert (checkout.venv / "mine.txt").exists()


def test_two_first_runs_at_once_install_once(checkout):
    processes = [checkout.start(), checkout.start()]
    for process in processes:
        process.communicate("")
    assert [process.returncode for process in processes] == [0, 0]
    assert checkout.installs == ["."]


def test_python_files_in_the_callers_folder_are_not_imported(checkout):
    (checkout.elsewhere / "playmat.py").write_text("raise SystemExit(9)")
    assert checkout.run().returncode == 0


@pytest.mark.parametrize("lost", [PYTHON, "pyvenv.cfg", "PySide6", "playmat.pth"])
def test_a_damaged_environment_is_made_again(checkout, lost):
    checkout.run()
    next(checkout.venv.rglob(lost)).rename(checkout.elsewhere / "lost")
    assert checkout.run().returncode == 0
    assert checkout.installs == [".", "."]


def test_a_copied_checkout_runs_its_own_code(checkout):
    checkout.run()
    checkout.root = shutil.copytree(checkout.root, checkout.root.with_name("copy"), symlinks=True)
    assert Path(json.loads(checkout.run().stdout)["file"]).is_relative_to(checkout.root)


def test_a_failed_installation_says_so_and_is_tried_again(checkout):
    failed = checkout.run(PIP_FAILS="1")
    assert (failed.returncode, failed.stdout) == (2, "")
    assert "pip could not install playmat" in failed.stderr.splitlines()[-1]
    assert checkout.run().returncode == 0


def test_the_users_own_environment_is_kept(checkout):
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", checkout.venv], check=True)
    (checkout.venv / "mine.txt").touch()
    assert checkout.run().returncode == 0
    assert (checkout.venv / "mine.txt").exists()


def test_a_folder_that_is_no_environment_is_not_emptied(checkout):
    checkout.venv.mkdir()
    (checkout.venv / "mine.txt").touch()
    done = checkout.run()
    assert done.returncode == 2
    assert "is not a virtual environment" in done.stderr
    assert (checkout.venv / "mine.txt").exists()


def test_a_python_without_ensurepip_is_told_the_package(checkout):
    (checkout.stand_ins / "ensurepip.py").write_text("raise ImportError")
    done = checkout.run()
    assert done.returncode == 2
    assert f"apt-get install python3.{sys.version_info.minor}-venv" in done.stderr


def test_an_old_python_is_told_so(checkout):
    (checkout.stand_ins / "sitecustomize.py").write_text("import sys; sys.version_info = (3, 10)")
    done = checkout.run()
    assert done.returncode == 2
    assert done.stderr.startswith("playmat needs Python 3.11 or later")
    assert not checkout.venv.exists()


def test_run_py_has_no_syntax_that_old_pythons_refuse():
    tree = ast.parse((PROJECT / "run.py").read_text("utf-8"), feature_version=(3, 4))
    assert not any(isinstance(node, ast.JoinedStr | ast.FunctionDef) for node in ast.walk(tree))


def test_the_test_command_adds_its_tools_and_runs_pytest_offscreen_in_the_checkout(checkout):
    checkout.run()
    (checkout.elsewhere / "ui").mkdir()
    done = checkout.run("test", "-k", "ui", "ui::test_drag", QT_QPA_PLATFORM="xcb", STATUS="5")
    seen = json.loads(done.stdout)
    assert seen["arguments"][-3:] == ["-k", "ui", str(checkout.elsewhere / "ui::test_drag")]
    assert (Path(seen["folder"]), seen["platform"]) == (checkout.root, "offscreen")
    assert done.returncode == 5
    checkout.run()
    checkout.run("test")
    assert checkout.installs == [".", ".[test]"]


def test_the_tests_do_not_start_where_qt_cannot(checkout):
    (checkout.root / "app/playmat/ui/display.py").write_text("raise SystemExit(2)")
    done = checkout.run("test")
    assert (done.returncode, done.stdout) == (2, "")
