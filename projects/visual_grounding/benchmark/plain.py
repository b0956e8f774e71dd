"""The plain baseline: MMDetection3D's detector, and HAM's equations with no optimisation."""

from types import ModuleType
from typing import Any

import torch
from torch import Tensor, nn

from ..models import PLACM, Grounder
from ..models.interfaces import BaseBackbone, BaseNeck, BaseProposer
from ..models.layers import DecoderLayer
from ..models.necks.placm import cell_indices
from ..models.slots import filled
from ..structures import Candidates, Fused, KeyPoints, SceneBatch, Sentences, take_rows
from .stock import build_stock, stock_losses


def make_plain(model: Grounder, operators: ModuleType) -> Grounder:
    """Replace HAM's detector and neck by plain ones, in place. The detector gets new weights."""
    stock = build_stock({"model.backbone.in_channels": 3 + model.data_preprocessor.num_features})
    for level in stock.backbone.SA_modules[1:]:
        level.points_sampler = _ConcentrationSampler(operators, level.num_point[0])
    model.backbone, model.proposer = _Backbone(stock.backbone), _Proposer(stock)
    model.neck, model.sentences_per_pass = PlainSMGM(filled(model.neck, "neck").branches), 8
    return model.to(model.data_preprocessor.device).train(model.training)


class _ConcentrationSampler(nn.Module):
    def __init__(self, operators: ModuleType, count: int) -> None:
        super().__init__()
        self.operators, self.count = operators, count

    @torch.no_grad()
    def forward(self, xyz: Tensor, features: Tensor) -> Tensor:
        points = torch.cat([xyz, features.mT], 2)
        by_distance = self.operators.furthest_point_sample(xyz, self.count)
        by_features = self.operators.furthest_point_sample_with_dist(
            torch.cdist(points, points).square(), self.count
        )
        queues = torch.stack([by_distance, by_features], 2).flatten(1).tolist()
        return by_distance.new_tensor(
            [list(dict.fromkeys(queue))[: self.count] for queue in queues]
        )


class _Backbone(BaseBackbone[dict[str, Any]]):
    def __init__(self, stock: nn.Module) -> None:
        super().__init__()
        self.stock = stock

    def forward(self, scenes: SceneBatch) -> dict[str, Any]:
        return self.stock(torch.cat([scenes.xyz, scenes.features], -1))


class _Proposer(BaseProposer[dict[str, Any]]):
    def __init__(self, stock: Any) -> None:
        super().__init__()
        self.stock = stock

    def forward(self, levels: dict[str, Any], scenes: SceneBatch) -> Candidates:
        return self._candidates(levels, self.stock.bbox_head(levels))

    def loss(
        self, levels: dict[str, Any], scenes: SceneBatch
    ) -> tuple[Candidates, dict[str, Tensor]]:
        outputs = self.stock.bbox_head(levels)
        return self._candidates(levels, outputs), stock_losses(self.stock, scenes, outputs)

    def _candidates(self, levels: dict[str, Any], outputs: dict[str, Tensor]) -> Candidates:
        head = self.stock.bbox_head
        keys = head.decoder_key_proj(levels["fp_features"][-1]).mT
        boxes, query, classes, objectness = (
            outputs[f"s{head.num_decoder_layers - 1}.{name}"]
            for name in ("bbox3d", "query", "sem_scores", "obj_scores")
        )
        context = KeyPoints(levels["fp_xyz"][-1], keys, levels["fp_indices"][-1])
        return Candidates(
            boxes[..., :6].detach(), query.mT, classes, objectness[..., 0] > 0, context
        )


class PlainSMGM(BaseNeck[None]):
    """Equations 3 to 7 with our weights. Each sentence has a copy of its scene, and dense masks."""

    def __init__(self, branches: Any) -> None:
        super().__init__()
        self.branches, self.num_branches = branches, 1 + len(branches)

    def forward(self, candidates: Candidates, sentences: Sentences, shared: None = None) -> Fused:
        per_sentence = take_rows(candidates, sentences.rows)
        outputs = [_placm(branch, per_sentence, sentences) for branch in self.branches]
        return Fused((sum(outputs[1:], outputs[0]), *outputs), sentences.words)


def _placm(module: PLACM, candidates: Candidates, sentences: Sentences) -> Tensor:
    xyz, query = candidates.context.xyz, candidates.features
    position = module.query_position(candidates.boxes)
    key_position, word_position = module.key_positions(xyz, 0)
    cells = cell_indices(candidates.boxes[..., :3], xyz, module.resolution)[..., None]
    sees_point = cells == cell_indices(xyz, xyz, module.resolution)[:, None]
    for layer, text in zip(
        module.layers, (sentences.words, sentences.summary[:, None]), strict=True
    ):
        length = text.shape[1]
        memory = torch.cat(
            [candidates.context.features + key_position, text + word_position[:length]], 1
        )
        sees_text = sentences.mask[:, None, :length].expand(-1, query.shape[1], -1)
        query = _layer(
            layer, query, position, memory, cells == cells.mT, torch.cat([sees_point, sees_text], 2)
        )
    return query


def _layer(
    layer: DecoderLayer,
    x: Tensor,
    position: Tensor,
    memory: Tensor,
    self_mask: Tensor,
    memory_mask: Tensor,
) -> Tensor:
    def attend(module: nn.MultiheadAttention, query: Tensor, keys: Tensor, mask: Tensor) -> Tensor:
        query, keys = query.transpose(0, 1), keys.transpose(0, 1)
        hidden = ~mask.repeat_interleave(module.num_heads, 0)
        return drop(module(query, keys, keys, attn_mask=hidden)[0].transpose(0, 1))

    def drop(values: Tensor) -> Tensor:
        return nn.functional.dropout(values, layer.dropout.p, layer.training)

    x = layer.norms[0](x + attend(layer.self_attention, x + position, x + position, self_mask))
    x = layer.norms[1](x + attend(layer.cross_attention, x + position, memory, memory_mask))
    return layer.norms[2](x + drop(layer.ffn[3](drop(layer.ffn[0](x).relu()))))
