"""Which Linux package holds each thing that Qt needs, and the offer to install them."""

import os
import platform
import shutil
import subprocess
import sys
from typing import NamedTuple

FONT = "a font"


class Package(NamedTuple):
    """A package's name in each family of distributions, which os-release calls by these names."""

    debian: str
    fedora: str
    arch: str


INSTALLERS = {"debian": "apt-get install", "fedora": "dnf install", "arch": "pacman -S"}

PACKAGES = {
    FONT: Package("fonts-dejavu-core", "dejavu-sans-fonts", "ttf-dejavu"),
    "libEGL.so.1": Package("libegl1", "libglvnd-egl", "libglvnd"),
    "libGL.so.1": Package("libgl1", "libglvnd-glx", "libglvnd"),
    "libX11-xcb.so.1": Package("libx11-xcb1", "libX11-xcb", "libx11"),
    "libX11.so.6": Package("libx11-6", "libX11", "libx11"),
    "libdbus-1.so.3": Package("libdbus-1-3", "dbus-libs", "dbus"),
    "libfontconfig.so.1": Package("libfontconfig1", "fontconfig", "fontconfig"),
    "libfreetype.so.6": Package("libfreetype6", "freetype", "freetype2"),
    "libglib-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libgthread-2.0.so.0": Package("libglib2.0-0", "glib2", "glib2"),
    "libwayland-client.so.0": Package("libwayland-client0", "libwayland-client", "wayland"),
    "libwayland-cursor.so.0": Package("libwayland-cursor0", "libwayland-cursor", "wayland"),
    "libxcb-cursor.so.0": Package("libxcb-cursor0", "xcb-util-cursor", "xcb-util-cursor"),
    "libxcb-icccm.so.4": Package("libxcb-icccm4", "xcb-util-wm", "xcb-util-wm"),
    "libxcb-image.so.0": Package("libxcb-image0", "xcb-util-image", "xcb-util-image"),
    "libxcb-keysyms.so.1": Package("libxcb-keysyms1", "xcb-util-keysyms", "xcb-util-keysyms"),
    "libxcb-randr.so.0": Package("libxcb-randr0", "libxcb", "libxcb"),
    "libxcb-render-util.so.0": Package(
        "libxcb-render-util0", "xcb-util-renderutil", "xcb-util-renderutil"
    ),
    "libxcb-render.so.0": Package("libxcb-render0", "libxcb", "libxcb"),
    "libxcb-shape.so.0": Package("libxcb-shape0", "libxcb", "libxcb"),
    "libxcb-shm.so.0": Package("libxcb-shm0", "libxcb", "libxcb"),
    "libxcb-sync.so.1": Package("libxcb-sync1", "libxcb", "libxcb"),
    "libxcb-util.so.1": Package("libxcb-util1", "xcb-util", "xcb-util"),
    "libxcb-xfixes.so.0": Package("libxcb-xfixes0", "libxcb", "libxcb"),
    "libxcb-xkb.so.1": Package("libxcb-xkb1", "libxcb", "libxcb"),
    "libxcb.so.1": Package("libxcb1", "libxcb", "libxcb"),
    "libxkbcommon-x11.so.0": Package("libxkbcommon-x11-0", "libxkbcommon-x11", "libxkbcommon-x11"),
    "libxkbcommon.so.0": Package("libxkbcommon0", "libxkbcommon", "libxkbcommon"),
    "libz.so.1": Package("zlib1g", "zlib", "zlib"),
    "libzstd.so.1": Package("libzstd1", "libzstd", "zstd"),
}


def advice(needs: list[str]) -> str:
    """One line that says what is missing and how to get it."""
    family = _family()
    packages = _packages(needs, family)
    if not packages:
        return f"Qt needs {', '.join(needs)}, which this system lacks"
    unlisted = [need for need in needs if need not in PACKAGES]
    return (
        "Qt needs system packages that are missing"
        + (f" (also whichever holds {', '.join(unlisted)})" if unlisted else "")
        + f"; install them with: {' '.join([*_sudo(), INSTALLERS[family], *packages])}"
    )


def offer_to_install(needs: list[str]) -> bool:
    """On Debian or Ubuntu, ask whoever is at the terminal. True if apt-get was run."""
    packages = _packages(needs, "debian")
    apt = [*_sudo(), "apt-get"]
    at_terminal = os.isatty(0) and os.isatty(2)
    if not (packages and at_terminal and _family() == "debian" and all(map(shutil.which, apt))):
        return False
    print(f"Qt needs system packages that are missing: {' '.join(packages)}", file=sys.stderr)
    print(f"Install them with {' '.join(apt)}? [y/N] ", end="", file=sys.stderr, flush=True)
    if sys.stdin.readline().strip().lower() not in ("y", "yes"):
        return False
    # One stale source fails the update, and need not stop the installation.
    subprocess.call([*apt, "update"], stdout=sys.stderr)
    subprocess.call([*apt, "install", "-y", *packages], stdout=sys.stderr)
    return True


def _family() -> str:
    try:
        release = platform.freedesktop_os_release()
    except OSError:
        return ""
    names = f"{release.get('ID', '')} {release.get('ID_LIKE', '')}".replace("ubuntu", "debian")
    return next((name for name in names.split() if name in INSTALLERS), "")


def _packages(needs: list[str], family: str) -> list[str]:
    if not family:
        return []
    return sorted({getattr(PACKAGES[need], family) for need in needs if need in PACKAGES})


def _sudo() -> list[str]:
    return [] if sys.platform == "win32" or os.geteuid() == 0 else ["sudo"]
