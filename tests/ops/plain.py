"""mmcv's CUDA kernels written plainly, with mmcv's signatures."""

import numpy as np
import torch


def squared_distances(first, second):
    """(..., M, N), adding the channels in order as the kernels do."""
    total = 0
    for channel in range(first.shape[-1]):
        total = total + (first[..., :, None, channel] - second[..., None, :, channel]) ** 2
    return total


def _block_argmax(distances):
    """Each thread scans its stride, and then the block halves itself, the lower side winning."""
    threads = min(1024, 2 ** int(np.log2(len(distances))))
    table = np.pad(distances, (0, -len(distances) % threads), constant_values=-1).reshape(
        -1, threads
    )
    best, index = table.max(0), table.argmax(0) * threads + np.arange(threads)
    while len(best) > 1:
        (low, high), (low_index, high_index) = np.split(best, 2), np.split(index, 2)
        best, index = np.maximum(low, high), np.where(high > low, high_index, low_index)
    return index[0]


def _furthest(distances_from, num_points, count):
    least, picks = np.full(num_points, 1e10, np.float32), [0]
    while len(picks) < count:
        least = np.minimum(least, distances_from(picks[-1]))
        picks.append(_block_argmax(least))
    return picks


def furthest_point_sample(points, count):
    picks = [
        _furthest(lambda i, c=cloud: squared_distances(c[i : i + 1], c)[0], len(cloud), count)
        for cloud in points.detach().numpy()
    ]
    return torch.tensor(picks, dtype=torch.int32)


def furthest_point_sample_with_dist(matrices, count):
    picks = [_furthest(matrix.__getitem__, len(matrix), count) for matrix in matrices.numpy()]
    return torch.tensor(picks, dtype=torch.int32)


def ball_query(min_radius, max_radius, count, xyz, centers):
    inner, outer = np.float32(min_radius) ** 2, np.float32(max_radius) ** 2
    result = torch.zeros(*centers.shape[:2], count, dtype=torch.int32)
    for scene, row in np.ndindex(*centers.shape[:2]):
        d2 = squared_distances(centers[scene, row : row + 1].numpy(), xyz[scene].numpy())[0]
        hits = np.flatnonzero((d2 == 0) | ((inner <= d2) & (d2 < outer)))[:count]
        if len(hits):
            result[scene, row] = int(hits[0])
            result[scene, row, : len(hits)] = torch.from_numpy(hits)
    return result


def three_nn(target, source):
    distances, indices = squared_distances(target, source).sort(dim=-1, stable=True)
    return distances[..., :3].sqrt(), indices[..., :3].int()


def gather_points(features, indices):
    """Channels first. This is `grouping_operation` too."""
    return torch.stack(
        [scene[:, rows.long()] for scene, rows in zip(features, indices, strict=True)]
    )


def three_interpolate(features, indices, weights):
    return (gather_points(features, indices) * weights[:, None]).sum(-1)
