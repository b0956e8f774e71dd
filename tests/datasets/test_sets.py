"""Reading, and training on, sentences that have no target or several."""

import json
from dataclasses import replace

import numpy as np
import pytest

from tests.given import FULL, LAYOUT, given_model
from tests.helpers import BUTD, POOL, named_model, room_sample, tiny_model
from visual_grounding.datasets import (
    GroundingDataset,
    Multi3DReferReader,
    ParseTargetPhrase,
    SentenceReader,
)
from visual_grounding.datasets.aliases import without_aliases
from visual_grounding.datasets.ensembles import join
from visual_grounding.datasets.readers import write_sentences
from visual_grounding.errors import InputError
from visual_grounding.evaluation import F1Metric, GroundingMetric, ScoreMetric
from visual_grounding.structures import Description, Phrase
from visual_grounding.synthetic.sentences import write_natural_sentences, write_requests

RECORD = dict(scene_id="a", object_name="chair", ann_id=0, description="the chairs")
PLUS = "layout/layout-plus_1xb6-4e_joint.py"
NONE = Description("a", "the piano", matching_ids=())
SEVERAL = Description("a", "the chairs", (2, 3), matching_ids=(2, 3), count=0)


@pytest.fixture
def write(tmp_path):
    def run(records, **shared):
        (path := tmp_path / "set.json").write_text(json.dumps([shared | x for x in records]))
        return str(path)

    return run


def meaning(item):
    return item.target_ids, item.matching_ids, item.count


def test_multi3drefer_records(write):
    types = dict(zt_wo_d=[], zt_w_d=[], st_wo_d=[3], st_w_d=["4"], mt=[5, 2.0])
    records = [
        dict(eval_type=name, object_ids=ids, ann_id=n)
        for n, (name, ids) in enumerate(types.items())
    ]
    items = Multi3DReferReader(write(records, **RECORD)).read()
    assert [meaning(item) for item in items] == [
        *[((), (), 1)] * 2,
        ((3,), (3,), 1),
        ((4,), (4,), 1),
        ((5, 2), (5, 2), 0),
    ]
    assert [item.subsets for item in items] == [{name} for name in types]
    assert (items[4].scene_id, items[4].text, items[4].key) == ("a", "the chairs", "4")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (dict(eval_type="mt", object_id=3), "'object_ids' is missing"),
        (dict(eval_type="mt", object_ids=3), "object_ids must be a valid list"),
        (dict(eval_type="zt", object_ids=[]), "eval_type must be one of zt_wo_d, .*not 'zt'"),
        (dict(eval_type="zt_w_d", object_ids=[3]), "eval_type zt_w_d means no target"),
        (dict(eval_type="mt", object_ids=[3, 3]), "eval_type mt means several targets"),
    ],
)
def test_a_faulty_multi3drefer_record_is_named(write, record, message):
    with pytest.raises(InputError, match=f"set.json, record 1: {message}"):
        Multi3DReferReader(write([record], **RECORD)).read()


@pytest.mark.parametrize(
    ("record", "expected"),
    [
        (dict(target_ids=[]), ((), (), 1)),
        (dict(target_ids=[3, "3"]), ((3,), None, 1)),
        (dict(target_ids=[3, 1], matching_ids=None, count=None), ((3, 1), (3, 1), 0)),
        (dict(target_ids=[3, 1], count=2), ((3, 1), (3, 1), 2)),
        (dict(target_ids=[3], matching_ids=[1, 3]), ((3,), (1, 3), 1)),
    ],
)
def test_what_a_sentence_files_record_means(write, record, expected):
    (item,) = SentenceReader(write([record], scene_id="a", text="it")).read()
    assert meaning(item) == expected and item.is_labelled


def test_generated_sentences_read_back_the_same(tmp_path):
    objects, rng = room_sample().scene.objects, np.random.default_rng(0)
    items = write_natural_sentences("a", objects, 30, rng, 0.5)
    items += [x for x in write_requests("a", objects, 300, rng) if x.viewpoint is None]
    assert {0, 1, 2} <= {len(x.target_ids) for x in items} & {x.count for x in items}
    write_sentences(items, tmp_path / "set.json")
    assert SentenceReader(tmp_path / "set.json").read() == items


@pytest.mark.parametrize(
    ("item", "message"),
    [
        (Description("a", "it"), "its targets are not known"),
        (replace(SEVERAL, viewpoint=(0, 0, 1, 0)), "holds no viewpoint"),
    ],
)
def test_what_would_read_back_differently_is_not_written(tmp_path, item, message):
    with pytest.raises(InputError, match=message):
        write_sentences([item], tmp_path / "set.json")


def test_aliases_are_resolved_in_sets_and_without_a_target():
    objects = room_sample().scene.objects.take(np.arange(2))
    objects = replace(objects, aliases=((2,), (3,)))
    item = without_aliases(replace(SEVERAL, matching_ids=(0, 2, 3)), objects)
    assert meaning(item) == ((0, 1), (0, 1), 0)
    item = without_aliases(replace(NONE, phrases=(Phrase((0, 3), (3,)),)), objects)
    assert meaning(item) == ((), (), 1) and item.mentioned_ids == [1]


def test_fused_sentences_keep_what_fits():
    one = Description("a", "the bed", (7,))
    assert meaning(join([NONE, NONE])) == ((), (), 1)
    assert meaning(join([NONE, SEVERAL])) == meaning(SEVERAL)
    assert meaning(join([one, NONE])) == ((7,), (7,), 1)
    assert meaning(join([one, SEVERAL])) == ((7, 2, 3), (7, 2, 3), 0)


def test_an_unknown_matching_object_is_refused(rooms, write):
    record = dict(scene_id="val7_00000", text="it", target_ids=[0], matching_ids=[0, 999])
    with pytest.raises(InputError, match="val7_00000 has no object 999"):
        GroundingDataset(rooms / "scenes", dict(type="SentenceReader", ann_file=write([record])))


MODELS = {
    "ham": lambda _: tiny_model(),
    "pool": lambda _: named_model(POOL),
    "butd": lambda encoder: named_model(BUTD, encoder),
    "phraserefer": lambda encoder: given_model(FULL, encoder),
    "layout": lambda encoder: given_model(LAYOUT, encoder),
    "beliefs": lambda encoder: given_model(PLUS, encoder, matching_head__type="BeliefMatchingHead"),
    "requests": lambda encoder: given_model(PLUS, encoder),
}


@pytest.mark.parametrize("name", MODELS)
def test_every_kind_of_model_trains_and_tests(name, rooms, encoder, write):
    # The second scene has no target at all.
    targets = [("val7_00000", ids) for ids in ([], [5], [5, 6])] + [("val7_00001", [])]
    records = [dict(scene_id=scene, target_ids=ids) for scene, ids in targets]
    reader = dict(type="SentenceReader", ann_file=write(records, text="the chair by the door"))
    steps = [dict(type="DrawContext", max_objects=8), dict(type="HideClass", probability=0.5)]
    model = MODELS[name](encoder)
    training = GroundingDataset(rooms / "scenes", reader, steps, fuse=[1, 2])
    for sample in map(ParseTargetPhrase(), (training[0], training[1])):
        assert all(item.is_labelled for item in sample.descriptions)
        losses = model(**model.data_preprocessor([sample], True), mode="loss")
        (total := model.parse_losses(losses)[0]).backward()
        gradients = [p.grad for p in model.parameters() if p.grad is not None]
        assert total.isfinite() and gradients and all(x.isfinite().all() for x in gradients)

    testing = GroundingDataset(rooms / "scenes", reader, test_mode=True)
    outputs = model.eval().test_step([testing[0], testing[1]])
    for metric in (GroundingMetric([]), F1Metric(), ScoreMetric()):
        metric.process(None, outputs)
        result = metric.compute_metrics(metric.results)
        assert result.pop("overall/count", 4) == 4
        assert result and all(0 <= value <= 1 for value in result.values())
