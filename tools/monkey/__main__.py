"""Random gestures on the real window, until one shows a fault: `python -m tools.monkey 50000`.

The seed fixes the gestures and the deals, but not how they fall between the window's timers.
"""

import argparse
import json
import os
import sys
import tempfile
import traceback
from pathlib import Path


def main(argv: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("gestures", type=int, help="how many in all")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="for a picture and the saved game of a fault"
    )
    arguments = parser.parse_args(argv)
    if arguments.gestures < 1:
        parser.error("gestures must be at least 1")
    # Set before Qt starts: the user's screen and clipboard are left alone.
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    from tools.monkey.enclosure import enclosure
    from tools.monkey.outing import Outing

    with tempfile.TemporaryDirectory() as folder, enclosure(Path(folder), arguments.seed) as watch:
        outing = Outing(watch, arguments.seed)
        try:
            outing.run(arguments.gestures)
        except Exception:
            print(*outing.trail, sep="\n", file=sys.stderr)
            traceback.print_exc()
            if arguments.keep:
                outing.keep_evidence(arguments.keep)
            return 1
        finally:
            print(json.dumps(dict(sorted(outing.tally.items()))))
            outing.close()
    return 0


if __name__ == "__main__":
    sys.exit(main())
