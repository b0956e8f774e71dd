"""Registers every component in `mmdet3d.registry`. Name this module in `custom_imports`."""

import mmdet3d.registry
from mmengine.config.utils import MODULE2PACKAGE
from mmengine.registry import Registry

from . import datasets, engine, evaluation, models

__all__ = ["datasets", "engine", "evaluation", "models"]

# Enables `_base_ = ["visual_grounding::..."]`. The value is a module name, because with the
# distribution's name MMEngine would look in the wrong folder in an editable install.
MODULE2PACKAGE["visual_grounding"] = __name__

# Such a config is built in the "visual_grounding" scope, so that scope needs registries. They are
# empty, and forward every look-up to mmdet3d's.
for _parent in vars(mmdet3d.registry).values():
    if isinstance(_parent, Registry) and _parent.scope == "mmdet3d":
        Registry(_parent.name, parent=_parent, scope="visual_grounding", locations=[__name__])
