from .placm import PLACM
from .smgm import SMGM

__all__ = ["PLACM", "SMGM"]
