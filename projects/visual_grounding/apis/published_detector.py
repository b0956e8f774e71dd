"""Runs one of MMDetection3D's published Group-Free-3D detectors for ScanNet, with our modules."""

import re
from pathlib import Path
from typing import Any

import mmdet3d
import numpy as np
import torch
from mmengine.config import Config
from torch import nn

from ..engine.checkpoint import check_finite, check_fit
from ..engine.stock_weights import convert_stock, is_stock
from ..errors import InputError, reading
from ..evaluation.detection import select_boxes
from ..io.detections import CLASS_LISTS
from ..io.torch_files import load_checkpoint
from ..registry import build_model
from ..structures import Objects, Points, Scene
from .sentences import as_sample

_CONFIGS = Path(mmdet3d.__file__).parent / ".mim/configs/groupfree3d"
_CLASSES = CLASS_LISTS["scannet"].split(",")
# As in each of the four configs' `test_cfg`.
_LAST_STAGES, _NMS_IOU = 3, 0.25


class PublishedDetector(nn.Module):
    """Its settings come from the config that MMDetection3D ships for the checkpoint."""

    def __init__(self, source: str | Path) -> None:
        super().__init__()
        checkpoint = load_checkpoint(str(source))
        weights = checkpoint.get("state_dict", checkpoint)
        if not is_stock(weights):
            raise InputError(f"{source}: not one of MMDetection3D's Group-Free-3D checkpoints")
        check_finite(weights, source)
        with reading(source):
            weights = convert_stock(weights, 0)
            # The config's text is only searched. MMEngine would run it.
            clues = f"{checkpoint.get('meta', {}).get('config', '')} {Path(source).name}"
            self.model = build_model(_our_config(_stock_config(weights, clues)))
        check_fit(self.model, {key: tensor.shape for key, tensor in weights.items()}, source)
        self.model.load_state_dict(weights)
        self.eval()

    @torch.inference_mode()
    def forward(self, points: Points, min_score: float) -> Objects:
        """Return the boxes that survive NMS, each with its best class, best first."""
        scenes = self.model.data_preprocessor([as_sample(Scene("scan", points))], False)["scenes"]
        proposer = self.model.proposer
        stages = proposer.detect(self.model.backbone(scenes)).stages[-_LAST_STAGES:]
        boxes = torch.cat([stage.boxes(proposer.mean_sizes)[0] for stage in stages]).cpu().double()
        by_stage = (
            s.objectness[0, :, None].sigmoid() * s.class_logits[0].softmax(1) for s in stages
        )
        scores, drawn = torch.cat(list(by_stage)).cpu().numpy(), Points(scenes.xyz[0].cpu().numpy())
        counts = np.array([len(drawn.within(box)) for box in boxes.numpy()])
        kept = np.array(select_boxes(boxes, scores, counts, _NMS_IOU), int)
        kept = kept[np.argsort(-scores[kept].max(1), kind="stable")]
        kept = kept[scores[kept].max(1) >= min_score]
        labels = tuple(_CLASSES[index] for index in scores[kept].argmax(1))
        return Objects(
            np.arange(len(kept)), labels, labels, boxes.numpy()[kept], scores=scores[kept].max(1)
        )


def _stock_config(weights: dict[str, torch.Tensor], clues: str) -> Config:
    """The tensors give the width and the depth, but not the number of proposals."""
    layers = sum(key.endswith(".self_attention.in_proj_weight") for key in weights)
    is_wide = len(weights["backbone.abstractions.0.mlp.0.weight"]) == 128
    proposals = "256"
    if is_wide:
        if not (found := re.search(r"(?:num_proposal=|-O)(256|512)", clues)):
            raise InputError(
                "it does not say whether it has 256 or 512 proposals. "
                "Put -O256 or -O512 in its name, as in the published file's"
            )
        proposals = found[1]
    name = f"groupfree3d_{'w2x-' * is_wide}head-L{layers}-O{proposals}_4xb8_scannet-seg.py"
    if not (_CONFIGS / name).is_file():
        raise InputError("it is none of the four Group-Free-3D models published for ScanNet")
    return Config.fromfile(_CONFIGS / name).model


def _our_config(stock: Config) -> dict[str, Any]:
    backbone, head = stock.backbone, stock.bbox_head
    *fp_channels, (*last_channels, width) = backbone.fp_channels
    return dict(
        type="Grounder",
        classes=_CLASSES,
        embed_dims=width,
        data_preprocessor=dict(type="GroundingPreprocessor", features=[]),
        backbone=dict(
            type="PointNet2",
            **{
                key: backbone[key] for key in ("num_points", "radius", "num_samples", "sa_channels")
            },
            fp_channels=[*fp_channels, last_channels],
            samplers=["D-FPS"] * len(backbone.num_points),
        ),
        proposer=dict(
            type="GroupFreeProposer",
            mean_sizes=head.bbox_coder.mean_sizes,
            num_proposals=head.num_proposal,
            num_layers=head.num_decoder_layers,
        ),
        text_encoder=None,
        neck=None,
        matching_head=None,
    )
