from .given import GivenProposer
from .group_free import GroupFreeProposer
from .pooled import PooledProposer

__all__ = ["GivenProposer", "GroupFreeProposer", "PooledProposer"]
