"""Install playmat as a user would, in a fresh environment, and use it outside the checkout.

python3 tools/check_install.py [wheel] [git]
"""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
WAYS = ("wheel", "git")
COMMANDS = (
    ("deck", "check", "dragapult"),
    ("cards", "show", "TWM 130"),
    ("simulate", "dragapult", "alakazam", "--games", "2", "--check"),
    ("picture", "table.yaml", "out.png"),
)
PRINT_DATA_FOLDER = "from playmat.catalogue.folders import bundled; print(bundled())"


class CheckError(Exception):
    """The installed playmat does not work."""


def run(folder: Path, *command: str | Path) -> str:
    """The output of a command that must succeed, and that has no way to find the checkout."""
    shown = shlex.join([Path(command[0]).name, *map(str, command[1:])])
    print(f"  {shown}", flush=True)
    hidden = ("PYTHONPATH", "QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY")
    environment = {name: value for name, value in os.environ.items() if name not in hidden}
    done = subprocess.run(
        command,
        cwd=folder,
        env=environment | {"PLAYMAT_HOME": str(folder / "home"), "PYTHONUTF8": "1"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise CheckError(f"{shown} gave status {done.returncode}:\n{done.stdout}{done.stderr}")
    return done.stdout


def install(way: str, folder: Path) -> Path:
    """Install into a new environment, and give the folder of its programs."""
    venv.create(folder / "venv", with_pip=True, symlinks=sys.platform != "win32")
    programs = folder / "venv" / ("Scripts" if sys.platform == "win32" else "bin")
    pip = (programs / "python", "-m", "pip")
    if way == "wheel":
        run(folder, *pip, "wheel", "--no-deps", CHECKOUT)
        run(folder, *pip, "install", *folder.glob("playmat-*.whl"))
    else:
        run(folder, *pip, "install", f"git+{CHECKOUT.as_uri()}")
    return programs


def check_data(folder: Path, programs: Path) -> None:
    """Every committed card file and resource must be inside the installed package."""
    data = Path(run(folder, programs / "python", "-c", PRINT_DATA_FOLDER).strip())
    if not data.is_relative_to(folder / "venv"):
        raise CheckError(f"playmat reads its data from {data}, outside the installation")
    listing = ("git", "ls-tree", "-rz", "--name-only", "HEAD", "cards", "resources")
    names = run(CHECKOUT, *listing).split("\0")[:-1]
    if absent := [name for name in names if not (data / name).is_file()]:
        raise CheckError(f"the installation lacks {', '.join(absent)}")
    print(f"  all {len(names)} data files are installed")


def check(way: str, folder: Path) -> None:
    programs = install(way, folder)
    check_data(folder, programs)
    shutil.copy(CHECKOUT / "docs" / "table.yaml", folder)
    for command in COMMANDS:
        run(folder, programs / "playmat", *command)
    if not (folder / "out.png").read_bytes().startswith(b"\x89PNG"):
        raise CheckError("playmat picture wrote something that is no PNG file")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("ways", nargs="*", metavar="WAY", help="wheel or git; both by default")
    ways = parser.parse_args().ways or WAYS
    if not set(ways) <= set(WAYS):
        parser.error("a way is wheel or git")
    for way in ways:
        print(f"Installing from {way}", flush=True)
        with tempfile.TemporaryDirectory(prefix="playmat install ") as folder:
            try:
                check(way, Path(folder).resolve())
            except (CheckError, OSError) as error:
                print(f"Installing from {way} failed: {error}", file=sys.stderr)
                return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
