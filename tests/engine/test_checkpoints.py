import pytest
import torch

from tests.given import write_encoder
from tests.helpers import tiny_config
from visual_grounding import GroundingInferencer
from visual_grounding.engine.checkpoint import KEY, publish
from visual_grounding.engine.runners import build_runner
from visual_grounding.errors import InputError
from visual_grounding.io.torch_files import load_checkpoint


def test_a_resumed_run_ends_with_the_same_weights_and_runs_no_stored_config(
    checkpoint, rooms, tmp_path
):
    first_epoch = load_checkpoint(str(checkpoint.with_name("epoch_1.pth")))
    first_epoch["meta"]["config"] = f"open({str(tmp_path / 'ran')!r}, 'w')"
    torch.save(first_epoch, tmp_path / "start.pth")
    config = tiny_config(rooms, tmp_path, resume=True, load_from=str(tmp_path / "start.pth"))
    resumed = build_runner(config).train().state_dict()
    torch.testing.assert_close(resumed, load_checkpoint(str(checkpoint))["state_dict"])
    assert not (tmp_path / "ran").exists()


def test_a_frozen_encoders_cache_does_not_change_a_resumed_run(rooms, tmp_path):
    name = write_encoder(tmp_path / "bert", hidden_size=96, intermediate_size=384)
    encoder = dict(type="HuggingFaceTextEncoder", name=name, num_layers=2, frozen=True)

    def train(folder, **options):
        config = tiny_config(rooms, tmp_path / folder, train_dataloader__batch_size=1, **options)
        config.model.text_encoder = encoder
        return build_runner(config).train().state_dict()

    whole = train("whole")
    resumed = train("resumed", resume=True, load_from=str(tmp_path / "whole/epoch_1.pth"))
    torch.testing.assert_close(resumed, whole, rtol=0, atol=0)


def test_results_are_the_same_at_any_batch_size_with_each_scene_encoded_once(
    checkpoint, rooms, tmp_path
):
    results = []
    for size in (1, 2):
        options = dict(load_from=str(checkpoint), test_dataloader__batch_size=size)
        runner, encoded = build_runner(tiny_config(rooms, tmp_path, **options)), []
        runner.model.backbone.register_forward_hook(
            lambda m, i, out, seen=encoded: seen.extend(out.xyz)
        )
        results.append(runner.test())
        assert len(encoded) == 3
    assert results[0] == results[1]
    assert results[0]["grounding/overall/count"] == 72


@pytest.mark.parametrize(
    "change", [{"model__proposer__num_layers": 3}, {"model__neck__ffn_dims": 7}]
)
def test_weights_that_do_not_fit_are_not_scored(checkpoint, rooms, tmp_path, change):
    with pytest.raises(InputError, match=r"epoch_2.pth does not fit"):
        build_runner(tiny_config(rooms, tmp_path, load_from=str(checkpoint), **change)).test()


def test_published_weights_are_plain_data(checkpoint, tmp_path):
    publish(checkpoint, tmp_path / "model.pth")
    published = torch.load(tmp_path / "model.pth", weights_only=True)
    assert set(published) == {KEY, "state_dict"}
    assert published[KEY]["format_version"] == 1
    assert "chair" in published[KEY]["model"]["classes"]


def test_published_weights_cannot_be_resumed(checkpoint, rooms, tmp_path):
    publish(checkpoint, tmp_path / "model.pth")
    config = tiny_config(rooms, tmp_path, resume=True, load_from=str(tmp_path / "model.pth"))
    with pytest.raises(InputError, match=r"model.pth has no training state"):
        build_runner(config).train()


def test_a_setting_that_changes_no_shape_is_reported(checkpoint, rooms, tmp_path, monkeypatch):
    options = dict(load_from=str(checkpoint), model__backbone__radius=[1, 2, 3])
    runner, warnings = build_runner(tiny_config(rooms, tmp_path, **options)), []
    monkeypatch.setattr(runner.logger, "warning", warnings.append)
    runner.load_or_resume()
    assert warnings == [f"{checkpoint} was trained with another model.backbone.radius"]


@pytest.mark.parametrize("use", ["ground", "test", "train", "publish"])
def test_weights_that_are_not_finite_are_refused(checkpoint, rooms, tmp_path, use):
    content, path = load_checkpoint(str(checkpoint)), tmp_path / "nan.pth"
    content["state_dict"]["proposer.sampler.0.weight"][0, 0] = torch.nan
    torch.save(content, path)
    with pytest.raises(InputError, match=r"nan.pth: proposer.sampler.0.weight is not finite"):
        if use == "ground":
            GroundingInferencer(weights=path)
        elif use == "publish":
            publish(path, tmp_path / "model.pth")
        else:
            getattr(build_runner(tiny_config(rooms, tmp_path, load_from=str(path))), use)()
