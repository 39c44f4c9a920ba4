"""The checks before Qt starts. Each runs in a new process, since libraries load only once."""

import os
import shutil
import socket
import subprocess
import sys
import tempfile
from importlib.util import find_spec
from pathlib import Path

import pytest

from playmat.ui import linux_packages

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux is checked")

APP = Path(linux_packages.__file__).parents[2]
QT = Path(find_spec("PySide6").origin).parent / "Qt"
CHECK = """
import os, platform, sys
from playmat.catalogue.errors import InputError
from playmat.ui import display, linux_packages
platform.freedesktop_os_release = lambda: dict(ID="ubuntu", ID_LIKE="debian")
os.geteuid = lambda: 0
for name in ("libAbs.so.6", "libAbs.so.1"):
    linux_packages.PACKAGES[name] = linux_packages.Package("absent" + name[-1], "", "")
try:
    display.require_qt(screen=sys.argv[1] == "True")
    assert "PySide6" not in sys.modules
    print("ready")
except InputError as error:
    print(error)
"""


def check(screen, *, typed=None, then="", **settings):
    """What require_qt says with these variables alone, and with `typed` typed at a terminal."""
    unset = ("DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET", "XDG_SESSION_TYPE", "QT_QPA_PLATFORM")
    environment = {name: value for name, value in os.environ.items() if name not in unset}
    keyboard, terminal = os.openpty()
    try:
        os.write(keyboard, (typed or "").encode())
        return subprocess.run(
            [sys.executable, "-c", CHECK + then, str(screen)],
            env=environment | {"PYTHONPATH": str(APP)} | settings,
            stdin=terminal if typed else subprocess.DEVNULL,
            stderr=terminal if typed else None,
            stdout=subprocess.PIPE,
            text=True,
            check=True,
            timeout=120,
        ).stdout.strip()
    finally:
        os.close(keyboard)
        os.close(terminal)


def skip_unless_it_loads(plugin):
    files = list(QT.glob(f"plugins/platforms/libq{plugin}*.so"))
    if not files or b"not found" in subprocess.check_output(["ldd", *files]):
        pytest.skip(f"this system lacks the libraries of Qt's {plugin} plugin")


@pytest.fixture
def x_server():
    skip_unless_it_loads("xcb")
    if not shutil.which("Xvfb"):
        pytest.skip("Xvfb is not installed")
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as server:
        yield f":{server.stdout.readline().strip()}"
        server.terminate()


@pytest.fixture
def dead_display():
    """An X display on a port that is ours, where nothing listens."""
    with socket.socket() as port:
        port.bind(("127.0.0.1", 0))
        yield f"127.0.0.1:{port.getsockname()[1] - 6000}"


@pytest.fixture
def apt(tmp_path):
    """Puts an apt-get on PATH that notes its arguments, and installs by running `script`."""

    def fake(script=""):
        program = tmp_path / "apt-get"
        program.write_text(
            f'#!/bin/sh\ncd "{tmp_path}"\necho "$@" | tee -a apt.log\n'
            f'[ "$1" = install ] || exit 0\n{script}\n'
        )
        program.chmod(0o755)
        return {"PATH": f"{tmp_path}:{os.environ['PATH']}"}

    return fake


@pytest.fixture
def broken_qt(tmp_path):
    """A Qt whose offscreen plugin asks for two libraries that no system has."""
    platforms = tmp_path / "PySide6/Qt/plugins/platforms"
    platforms.mkdir(parents=True)
    (tmp_path / "PySide6/__init__.py").touch()
    (tmp_path / "PySide6/Qt/lib").symlink_to(QT / "lib")
    plugin = (QT / "plugins/platforms/libqoffscreen.so").read_bytes()
    plugin = plugin.replace(b"libX11.so.6\0", b"libAbs.so.6\0")
    plugin = plugin.replace(b"libxkbcommon.so.0\0", b"libAbs.so.1".ljust(18, b"\0"))
    (platforms / "libqoffscreen.so").write_bytes(plugin)
    return {"PYTHONPATH": f"{tmp_path}:{APP}"}


@pytest.fixture
def no_fonts(tmp_path):
    (tmp_path / "fonts").mkdir()
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}/fonts</dir><cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    )
    return {"FONTCONFIG_FILE": str(tmp_path / "fonts.conf")}


def test_drawing_offscreen_needs_no_display(dead_display):
    assert check(False) == "ready"
    assert check(False, DISPLAY=dead_display) == "ready"
    assert check(True, QT_QPA_PLATFORM="offscreen") == "ready"


@pytest.mark.parametrize("settings", [{}, {"DISPLAY": ""}, {"QT_QPA_PLATFORM": "xcb"}])
def test_no_display_points_to_simulate(settings):
    message = check(True, **settings)
    assert "no display" in message
    assert "playmat simulate" in message


def test_a_display_that_nobody_answers_is_named(dead_display, tmp_path):
    skip_unless_it_loads("xcb")
    assert f"no display answers (DISPLAY={dead_display})" in check(True, DISPLAY=dead_display)
    assert "no display answers" in check(True, WAYLAND_DISPLAY=str(tmp_path / "gone"))


def test_qt_starts_after_the_check_on_a_real_x_server(x_server, tmp_path):
    start = "from PySide6.QtWidgets import QApplication; print(QApplication([]).platformName())"
    assert check(True, then=start, DISPLAY=x_server) == "ready\nxcb"
    gone = str(tmp_path / "gone")
    assert check(True, then=start, DISPLAY=x_server, WAYLAND_DISPLAY=gone) == "ready\nxcb"


def test_a_listening_compositor_is_a_display():
    skip_unless_it_loads("wayland")
    with tempfile.TemporaryDirectory() as folder, socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind(f"{folder}/wayland-7")
        compositor.listen()
        assert check(True, XDG_RUNTIME_DIR=folder, WAYLAND_DISPLAY="wayland-7") == "ready"


@pytest.mark.parametrize("typed", [None, "n\n", "\n"])
def test_all_missing_libraries_are_named_and_none_installed_unasked(
    broken_qt, apt, tmp_path, typed
):
    message = check(False, typed=typed, **broken_qt, **apt())
    assert message.endswith(": apt-get install absent1 absent6")
    assert not (tmp_path / "apt.log").exists()


def test_a_yes_installs_the_libraries_and_goes_on(broken_qt, apt, tmp_path):
    script = f'cp "{QT}/plugins/platforms/libqoffscreen.so" PySide6/Qt/plugins/platforms/'
    assert check(False, typed="y\n", **broken_qt, **apt(script)) == "ready"
    assert (tmp_path / "apt.log").read_text() == "update\ninstall -y absent1 absent6\n"


def test_a_failed_installation_leaves_the_advice(broken_qt, apt):
    message = check(False, typed="y\n", **broken_qt, **apt("exit 100"))
    assert message.endswith(": apt-get install absent1 absent6")


def test_a_system_with_no_font_is_noticed(no_fonts, apt):
    assert check(False, **no_fonts, **apt()).endswith(": apt-get install fonts-dejavu-core")


def test_a_font_that_was_just_installed_is_found(no_fonts, apt):
    assert check(False, typed="y\n", **no_fonts, **apt("cp /etc/fonts/fonts.conf .")) == "ready"


@pytest.mark.parametrize(
    ("release", "ending"),
    [
        ({"ID": "debian"}, "sudo apt-get install libxcb-icccm4"),
        ({"ID": "linuxmint", "ID_LIKE": "ubuntu"}, "sudo apt-get install libxcb-icccm4"),
        ({"ID": "rocky", "ID_LIKE": "rhel centos fedora"}, "sudo dnf install xcb-util-wm"),
        ({"ID": "manjaro", "ID_LIKE": "arch"}, "sudo pacman -S xcb-util-wm"),
        ({"ID": "gentoo"}, "libxcb-icccm.so.4, libnew.so.1, which this system lacks"),
    ],
)
def test_the_advice_suits_the_distribution(monkeypatch, release, ending):
    monkeypatch.setattr("platform.freedesktop_os_release", lambda: release)
    monkeypatch.setattr("os.geteuid", lambda: 1000)
    advice = linux_packages.advice(["libxcb-icccm.so.4", "libnew.so.1"])
    assert advice.endswith(ending)
    assert "libnew.so.1" in advice
