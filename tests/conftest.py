import os
import tempfile

import pytest

from playmat import compiled
from playmat.catalogue import folders

# Set before Qt is imported: the tests need no screen and never touch the user's files.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
_home = tempfile.TemporaryDirectory(prefix="playmat-tests-", ignore_cleanup_errors=True)
os.environ["PLAYMAT_HOME"] = _home.name
os.environ["LANGUAGE"] = "en"
# No test can download a picture unless it starts a server of its own.
os.environ["PLAYMAT_PICTURE_SERVER"] = ""
os.environ.setdefault("PLAYMAT_RULES", "source")

pytest.register_assert_rewrite("tests.ui.seat", "tests.ui.pokemon_seat", "tests.ui.digibattle_seat")


def pytest_runtest_setup(item):
    if item.get_closest_marker("patches_rules") and compiled.build_in_use():
        pytest.skip("a function of the compiled rules can't be replaced")


@pytest.fixture
def home(tmp_path, monkeypatch):
    """Empty folders for settings and data, beside the card cache that all tests share."""
    folder = tmp_path / "Åsa's home"
    shared_cache = folders.user_cache()
    monkeypatch.setattr(
        folders, "_user_folder", lambda name, _: shared_cache if name == "cache" else folder / name
    )
    return folder


@pytest.fixture
def reference(pytestconfig):
    """The folder of reference material beside the checkout."""
    folder = pytestconfig.rootpath.parent / "shared"
    if not (folder / "pokemon").is_dir():
        pytest.skip("the reference material (../shared) is absent")
    return folder
