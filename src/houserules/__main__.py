"""`python -m houserules` is the `houserules` command."""

import sys

from houserules.cli import main

if __name__ == "__main__":
    sys.exit(main())
