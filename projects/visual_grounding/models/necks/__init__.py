from .concat import PLConcat
from .cross_modal import CrossModalTransformer
from .placm import PLACM
from .reasoner import RelationReasoner
from .smgm import SMGM

__all__ = ["PLACM", "SMGM", "CrossModalTransformer", "PLConcat", "RelationReasoner"]
