from .given import GivenProposer
from .group_free import GroupFreeProposer

__all__ = ["GivenProposer", "GroupFreeProposer"]
