"""What run.py does: keep the checkout's .venv up to date, and start playmat or pytest in it.

Standard library only. Modules that only an installation needs are imported where they are used,
since every start of playmat comes through here.
"""

import json
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[1]
VENV = CHECKOUT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
STAMP = VENV / "playmat.json"
LOCK = VENV / "playmat.lock"
MOST_TEST_PROCESSES = 8


class SetupError(Exception):
    """The environment can't be made; says what to do about it."""


def main(arguments: list[str]) -> int:
    testing = arguments[:1] == ["test"]
    try:
        prepare(testing)
        if arguments == ["compile"]:
            return compile_rules()
        # -P keeps a stray yaml.py in the caller's folder from being imported.
        return run_tests(arguments[1:]) if testing else hand_over("-P", "-m", "playmat", *arguments)
    except (SetupError, OSError) as error:
        say(str(error))
        return 2
    except KeyboardInterrupt:
        return 130


def say(message: str) -> None:
    print(f"playmat: {message}", file=sys.stderr, flush=True)


def run_tests(arguments: list[str]) -> int:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if status := run_aside("-P", "-m", "playmat.ui.display", interactive=True):
        return status
    arguments = anchored(arguments)
    os.chdir(CHECKOUT)
    return hand_over(
        "-m", "pytest", "-n", "auto", f"--maxprocesses={MOST_TEST_PROCESSES}", *arguments
    )


def compile_rules() -> int:
    if not read_stamp().get("compiler"):
        with sole_installer():
            install(bool(read_stamp().get("tests")), with_compiler=True)
    os.chdir(CHECKOUT)
    return hand_over("-m", "tools.compiling")


def anchored(arguments: list[str]) -> list[str]:
    """pytest runs in the checkout, so spell out the paths that start at the caller's folder."""
    return [
        str(Path.cwd() / word)
        if before not in ("-k", "-m") and os.access(word.partition("::")[0], os.F_OK)
        else word
        for before, word in zip(["", *arguments], arguments, strict=False)
    ]


def hand_over(*arguments: str) -> int:
    """Let the environment's Python take over the terminal and the exit status."""
    command = [str(PYTHON), *arguments]
    if sys.platform != "win32":
        os.execv(PYTHON, command)
    # Windows has no real exec. Ctrl+C reaches both processes, and is the child's to answer.
    import signal
    import subprocess

    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def run_aside(*arguments: str, interactive: bool = False) -> int:
    """Run the environment's Python, leaving standard input and output for playmat."""
    import subprocess

    stdin = None if interactive else subprocess.DEVNULL
    return subprocess.call([PYTHON, *arguments], cwd=CHECKOUT, stdin=stdin, stdout=sys.stderr)


def prepare(testing: bool) -> None:
    if is_ready(testing):
        return
    with sole_installer():
        # Another run.py, as at the other end of a pipe, may have done it meanwhile.
        if is_ready(testing):
            return
        if not (is_intact() if STAMP.exists() else is_usable_as_found()):
            create()
        install(testing or bool(read_stamp().get("tests")))


def read_stamp() -> dict[str, object]:
    """What the last finished installation left behind; empty if there was none."""
    try:
        stamp = json.loads(STAMP.read_bytes())
    except (OSError, ValueError):
        return {}
    return stamp if isinstance(stamp, dict) else {}


def is_ready(testing: bool) -> bool:
    stamp = read_stamp()
    current = stamp.get("pyproject") == pyproject()
    return current and (not testing or bool(stamp.get("tests"))) and is_intact()


def is_intact() -> bool:
    """Whether the environment is where it was made, with the same Python and all its packages."""
    stamp = read_stamp()
    installed = stamp.get("packages")
    return (
        stamp.get("checkout") == str(CHECKOUT)
        and stamp.get("python") == interpreter()
        and isinstance(installed, list)
        and packages().issuperset(installed)
    )


def is_usable_as_found() -> bool:
    """Whether .venv is a good one of the user's own making, which is kept with what it holds."""
    check = "import importlib.util as u, sys; "
    check += "sys.exit(sys.version_info < (3, 11) or not u.find_spec('pip'))"
    return bool(interpreter()) and run_aside("-c", check) == 0


def pyproject() -> str:
    return (CHECKOUT / "pyproject.toml").read_text(encoding="utf-8", errors="replace")


def interpreter() -> str:
    """The real file behind the environment's Python, or nothing if that is gone."""
    try:
        for line in (VENV / "pyvenv.cfg").read_text("utf-8", "replace").splitlines():
            key, _, value = line.partition("=")
            if key.strip() == "home" and Path(value.strip()).is_dir():
                return str(PYTHON.resolve(strict=True))
    except OSError:
        pass
    return ""


def packages() -> set[str]:
    """What is installed, by names that stay the same when a package is upgraded."""
    libraries = "Lib" if sys.platform == "win32" else "lib/python*"
    return {
        path.name
        for path in VENV.glob(f"{libraries}/site-packages/*")
        if path.suffix in ("", ".pth") and path.name != "__pycache__"
    }


@contextmanager
def sole_installer() -> Iterator[None]:
    """Wait for any other installation into .venv. The system frees the lock of one that died."""
    VENV.mkdir(exist_ok=True)
    with LOCK.open("a") as lock:
        if sys.platform == "win32":
            import errno
            import msvcrt

            while True:
                try:
                    msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
                    break
                except OSError as error:
                    if error.errno != errno.EDEADLOCK:  # which only means ten seconds have passed
                        raise
        else:
            import fcntl

            fcntl.flock(lock, fcntl.LOCK_EX)
        yield


def create() -> None:
    import shutil
    import subprocess

    try:
        import ensurepip  # noqa: F401
        import venv
    except ImportError:
        version = f"{sys.version_info.major}.{sys.version_info.minor}"
        raise SetupError(
            "this Python can't make a virtual environment, as it lacks venv or ensurepip. "
            f"On Debian or Ubuntu: sudo apt-get install python{version}-venv"
        ) from None
    old = [path for path in VENV.iterdir() if path != LOCK]
    if old and not STAMP.exists() and not (VENV / "pyvenv.cfg").exists():
        raise SetupError(f"{VENV} is not a virtual environment; move it away and try again")
    say(f"making {VENV}" + (" again, as it was moved, damaged or left half made" if old else ""))
    STAMP.write_text("{}", encoding="utf-8")
    for path in old:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        elif path != STAMP:
            path.unlink()
    try:
        venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
    except (subprocess.CalledProcessError, ValueError) as error:
        raise SetupError(f"could not make {VENV}: {error}") from None


def install(with_tests: bool, with_compiler: bool = False) -> None:
    say("installing playmat" + (" and its test tools" if with_tests else ""))
    project = pyproject()
    extras = ["test"] * with_tests + ["compile"] * with_compiler
    target = f".[{','.join(extras)}]" if extras else "."
    if run_aside("-m", "pip", "install", "--disable-pip-version-check", "--editable", target):
        raise SetupError(
            "pip could not install playmat; its reasons are above. Installing needs a connection "
            "to the package index. The same command tries again."
        )
    stamp = {
        "checkout": str(CHECKOUT),
        "python": interpreter(),
        "pyproject": project,
        "tests": with_tests,
        "compiler": with_compiler,
        "packages": sorted(packages()),
    }
    STAMP.write_text(json.dumps(stamp, indent=1), encoding="utf-8")
