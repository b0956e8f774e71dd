"""Train a model: the same as `visual-grounding train`."""

import sys

from visual_grounding.cli import main

if __name__ == "__main__":
    sys.exit(main(["train", *sys.argv[1:]]))
