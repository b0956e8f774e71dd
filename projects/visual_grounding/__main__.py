"""Entry point for `python -m visual_grounding` and `torchrun -m visual_grounding`."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
