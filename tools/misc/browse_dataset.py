"""Draw a data set's samples: the same as `visual-grounding browse`."""

import sys

from visual_grounding.cli import main

if __name__ == "__main__":
    sys.exit(main(["browse", *sys.argv[1:]]))
