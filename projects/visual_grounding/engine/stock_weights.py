"""Converts the weights of MMDetection3D's Group-Free detector into a `Grounder`'s."""

import re
from collections.abc import Mapping

import torch.nn.functional as F
from torch import Tensor

_FIRST_LAYER = "backbone.abstractions.0.mlp.0.weight"

# Applied in order, each to the result of the last.
_RENAMES = (
    (r"^backbone\.SA_modules\.(\d+)\.mlps\.0", r"backbone.abstractions.\1.mlp"),
    (r"^backbone\.FP_modules\.(\d+)\.mlps", r"backbone.propagations.\1.mlp"),
    (r"^bbox_head\.points_obj_cls\.mlp", "proposer.sampler"),
    (r"^bbox_head\.conv_pred", "proposer.heads.0"),
    (r"^bbox_head\.prediction_heads\.(\d+)", lambda m: f"proposer.heads.{int(m[1]) + 1}"),
    (r"^bbox_head\.decoder_(query|key)_proj", r"proposer.decoder.\1_projection"),
    (r"^bbox_head\.decoder_self_posembeds", "proposer.decoder.query_positions"),
    (r"^bbox_head\.decoder_cross_posembeds", "proposer.decoder.key_positions"),
    (r"^bbox_head\.decoder_layers", "proposer.decoder.layers"),
    (r"\.position_embedding_head", ""),
    (r"\.attentions\.0\.attn", ".self_attention"),
    (r"\.attentions\.1\.attn", ".cross_attention"),
    (r"\.ffns\.0\.layers\.0\.0", ".ffn.0"),
    (r"\.ffns\.0\.layers\.1", ".ffn.3"),
    (r"\.shared_convs", ".mlp"),
    (r"\.conv_cls", ".classify"),
    (r"\.conv_reg", ".regress"),
    (r"\.layer(\d+)\.(conv|bn)", lambda m: f".{3 * int(m[1]) + (m[2] == 'bn')}"),
)


def is_stock(weights: Mapping[str, Tensor]) -> bool:
    """Whether these are the weights of MMDetection3D's Group-Free detector."""
    return any("bbox_head.decoder_layers." in key for key in weights)


def convert_stock(
    weights: Mapping[str, Tensor], in_channels: int, keep_backbone: bool = False
) -> dict[str, Tensor]:
    """Rename every tensor. Point features that the stock model lacks get weights of zero.

    Args:
        keep_backbone: Keep the backbone's tensors unchanged, for a model with the stock backbone.
    """
    converted = {}
    for key, tensor in weights.items():
        key = key.removeprefix("module.")
        if keep_backbone and key.startswith("backbone."):
            converted[key] = tensor
            continue
        for pattern, replacement in _RENAMES:
            key = re.sub(pattern, replacement, key)
        converted[key] = tensor.flatten(1) if tensor.ndim > 2 else tensor
    if (first := converted.get(_FIRST_LAYER)) is not None:
        converted[_FIRST_LAYER] = F.pad(first, (0, max(3 + in_channels - first.shape[1], 0)))
    return converted
