import torch

from visual_grounding.engine import MuonAdamW


def test_steps_are_those_of_torchs_muon_and_adamw():
    starts = [torch.randn(shape) for shape in ((32, 64), (32, 64), (48, 16), (32,), (32, 3))]
    ours, theirs = ([start.clone().requires_grad_() for start in starts] for _ in range(2))
    optimizers = [
        MuonAdamW(ours, lr=0.01, weight_decay=0.1, momentum=0.9),
        torch.optim.Muon(theirs[:3], 0.01, 0.1, momentum=0.9, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(theirs[3:], 0.01, (0.9, 0.99), weight_decay=0.1),
    ]
    for _ in range(3):
        for first, second in zip(ours, theirs, strict=True):
            first.grad = torch.randn_like(first)
            second.grad = first.grad.clone()
        for optimizer in optimizers:
            optimizer.step()
    for start, first, second in zip(starts, ours, theirs, strict=True):
        # torch orthogonalises in bfloat16.
        assert (first - second).norm() < 0.03 * (second - start).norm()


def test_an_overflow_under_mixed_precision_is_skipped():
    weight, scaler = torch.ones(32, 32, requires_grad=True), torch.amp.GradScaler("cpu")
    scaler.scale((weight * torch.inf).sum()).backward()
    scaler.step(MuonAdamW([weight], lr=0.01))
    assert (weight == 1).all()
