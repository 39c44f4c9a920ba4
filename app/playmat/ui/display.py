"""Finds out beforehand whether Qt can start on Linux, since Qt aborts and blames the wrong thing.

Each check does work that Qt is about to do anyway and then finds done: it loads Qt's libraries,
and reads the list of fonts. Only a failure is looked into further.
"""

import ctypes
import os
import sys
from importlib.util import find_spec
from pathlib import Path

from playmat.catalogue.errors import InputError

_WITHOUT_A_SCREEN = "`playmat simulate` plays games without one"


def require_qt(screen: bool) -> None:
    """Raise InputError unless Qt can open a window or, without `screen`, draw offscreen."""
    if sys.platform != "linux":
        return
    platforms = _platforms() if screen else ["offscreen"]
    if not platforms:
        raise InputError(
            "there is no display to open a window on (DISPLAY and WAYLAND_DISPLAY are not set); "
            + _WITHOUT_A_SCREEN
        )
    # Qt takes the first platform that works. Failing that, mend the first that could.
    answering = []
    for platform in platforms:
        if _display_answers(platform):
            if not _missing_libraries(platform) and not _lacks_fonts():
                return
            answering.append(platform)
    if not answering:
        raise InputError(f"no display answers ({_display_settings()}); {_WITHOUT_A_SCREEN}")
    _mend(answering[0])
    # Without libxcb there was no way to ask the display.
    require_qt(screen)


def _platforms() -> list[str]:
    """The platform plugins that Qt will try, in its order."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0].lower() for entry in chosen.split(";") if entry]
    wayland = os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland"
    return (["wayland"] if wayland else []) + (["xcb"] if os.environ.get("DISPLAY") else [])


def _display_settings() -> str:
    names = ("QT_QPA_PLATFORM", "DISPLAY", "WAYLAND_DISPLAY", "XDG_SESSION_TYPE")
    return ", ".join(f"{name}={os.environ[name]}" for name in names if os.environ.get(name))


def _display_answers(platform: str) -> bool:
    """False only where it is certain that Qt would find no display."""
    if platform == "xcb":
        return _x_server_answers()
    return _compositor_answers() if platform.startswith("wayland") else True


def _x_server_answers() -> bool:
    if not os.environ.get("DISPLAY"):
        return False
    try:
        xcb = ctypes.CDLL("libxcb.so.1")
    except OSError:
        return True
    xcb.xcb_connect.restype = ctypes.c_void_p
    # Left open: an X server resets when its last client leaves, and would turn Qt away meanwhile.
    connection = ctypes.c_void_p(xcb.xcb_connect(None, None))
    return not xcb.xcb_connection_has_error(connection)


def _compositor_answers() -> bool:
    import socket

    if sys.platform != "linux" or os.environ.get("WAYLAND_SOCKET"):
        return True
    name = os.environ.get("WAYLAND_DISPLAY") or "wayland-0"
    with socket.socket(socket.AF_UNIX) as probe:
        return probe.connect_ex(str(Path(os.environ.get("XDG_RUNTIME_DIR", ""), name))) == 0


def _qt_files(platform: str) -> list[Path]:
    """Qt's widgets and platform plugin, as PySide6's wheel has them. A distribution's has none."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise InputError("PySide6 is not installed; `pip install pyside6-essentials` adds it")
    qt = Path(spec.origin).parent / "Qt"
    files = [
        qt / "lib" / "libQt6Widgets.so.6",
        qt / "plugins" / "platforms" / f"libq{platform}.so",
        qt / "plugins" / "platforms" / f"libq{platform}-generic.so",  # Wayland's, in older Qt
    ]
    return [file for file in files if file.is_file()]


def _missing_libraries(platform: str) -> list[str]:
    missing: set[str] = set()
    for file in _qt_files(platform):
        try:
            ctypes.CDLL(str(file))
        except OSError as error:
            missing.update(_not_found(file, str(error)))
    return sorted(missing)


def _not_found(file: Path, complaint: str) -> list[str]:
    """Every library that the file lacks. The loader's complaint names only the first."""
    import subprocess

    try:
        report = subprocess.run(
            ["ldd", file],
            capture_output=True,
            text=True,
            errors="replace",
            env=os.environ | {"LC_ALL": "C"},
        ).stdout
    except OSError:
        first = complaint.partition(":")[0]
        return [] if "/" in first else [first]
    return [line.split()[0] for line in report.splitlines() if line.endswith("=> not found")]


def _fontconfig() -> ctypes.CDLL | None:
    try:
        return ctypes.CDLL("libfontconfig.so.1")
    except OSError:
        return None


def _lacks_fonts() -> bool:
    fontconfig = _fontconfig()
    if fontconfig is None:
        return False
    # The answer is a structure that begins with the number of fonts.
    fontconfig.FcConfigGetFonts.restype = ctypes.POINTER(ctypes.c_int)
    fonts = fontconfig.FcConfigGetFonts(None, 0)
    return not fonts or fonts[0] == 0


def _mend(platform: str) -> None:
    """Have what is missing installed, or raise the error that names it."""
    from playmat.ui import linux_packages

    def missing() -> list[str]:
        return _missing_libraries(platform) + ([linux_packages.FONT] if _lacks_fonts() else [])

    needs = missing()
    if linux_packages.offer_to_install(needs):
        if fontconfig := _fontconfig():
            fontconfig.FcInitReinitialize()
        needs = missing()
    if needs:
        raise InputError(linux_packages.advice(needs))


if __name__ == "__main__":
    # `run.py test` asks this before it starts pytest.
    try:
        require_qt(screen=False)
    except InputError as error:
        print(f"playmat: {error}", file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
