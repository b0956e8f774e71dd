"""For `python -m visual_grounding`, and so for `torchrun -m`."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
