"""`python -m playmat`."""

import sys

from playmat.cli.main import main

if __name__ == "__main__":
    sys.exit(main())
