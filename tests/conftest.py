import os
import tempfile

import pytest

# Set before Qt or playmat is imported: the tests need no screen and never touch the user's files.
os.environ["QT_QPA_PLATFORM"] = "offscreen"
_home = tempfile.TemporaryDirectory(prefix="playmat-tests-", ignore_cleanup_errors=True)
os.environ["PLAYMAT_HOME"] = _home.name

pytest.register_assert_rewrite("tests.ui.seat", "tests.ui.pokemon_seat", "tests.ui.digibattle_seat")


@pytest.fixture
def reference(pytestconfig):
    """The folder of reference material beside the checkout."""
    folder = pytestconfig.rootpath.parent / "shared"
    if not (folder / "pokemon").is_dir():
        pytest.skip("the reference material (../shared) is absent")
    return folder
