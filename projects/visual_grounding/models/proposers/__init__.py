from .group_free import GroupFreeProposer

__all__ = ["GroupFreeProposer"]
