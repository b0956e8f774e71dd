"""Evaluate a checkpoint: the same as `visual-grounding test`."""

import sys

from visual_grounding.cli import main

if __name__ == "__main__":
    sys.exit(main(["test", *sys.argv[1:]]))
