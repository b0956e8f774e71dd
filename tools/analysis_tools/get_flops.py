"""Count parameters and FLOPs: the same as `visual-grounding analyze models`."""

import sys

from visual_grounding.cli import main

if __name__ == "__main__":
    sys.exit(main(["analyze", "models", *sys.argv[1:]]))
