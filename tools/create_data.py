"""Prepare data: the same as `visual-grounding prepare`."""

import sys

from visual_grounding.cli import main

if __name__ == "__main__":
    sys.exit(main(["prepare", *sys.argv[1:]]))
