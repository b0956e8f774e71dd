"""Holds a module of GPU operators equal to the plain twins, on whichever device it runs."""

import torch

from tests.ops import plain


def check_operators(operators, device):
    rng = torch.Generator().manual_seed(0)
    # On the lattice, ties and repeated points abound. The largest cloud spans several blocks.
    for num_points, step in [(1, 1), (5, 1), (70, 0.5), (300, 1e-3), (9000, 0.25)]:
        xyz = (torch.rand(2, num_points, 3, generator=rng) * 2 / step).round() * step
        centers = torch.cat([xyz[:, :18], xyz[:, :1] + 0.1, xyz[:, :1] - 99], 1)
        calls = [
            ("furthest_point_sample", xyz, 12),
            ("ball_query", 0.0, 0.5, 7, xyz, centers),
            ("ball_query", 0.25, 0.3, 3, xyz, centers),
        ]
        if num_points >= 3:
            calls.append(("three_nn", centers, xyz[:, :700].contiguous()))
        if operators.__name__ != "mmcv.ops":
            calls.append(("furthest_point_sample", torch.cat([xyz, xyz.flip(1)], 2), 6))
        if num_points <= 300:
            calls.append(("furthest_point_sample_with_dist", plain.squared_distances(xyz, xyz), 12))
        for name, *arguments in calls:
            moved = [x.to(device) if torch.is_tensor(x) else x for x in arguments]
            torch.testing.assert_close(
                getattr(operators, name)(*moved),
                getattr(plain, name)(*arguments),
                check_dtype=False,
                check_device=False,
                msg=lambda text, case=(name, num_points): f"{case}: {text}",
            )
