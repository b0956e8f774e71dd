"""The papers' necks, which fuse sentences with candidates."""

from .concat import PLConcat
from .cross_modal import CrossModalTransformer
from .placm import PLACM
from .smgm import SMGM

__all__ = ["PLACM", "SMGM", "CrossModalTransformer", "PLConcat"]
