"""Visualise a data set's samples, after the pipeline's augmentation."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from ..errors import InputError
from .arguments import add_config_arguments, positive_int


def add_arguments(parser: ArgumentParser) -> None:
    add_config_arguments(parser)
    parser.add_argument(
        "--output-dir",
        type=Path,
        default=Path("work_dirs/browse"),
        help="the folder for the figures and their index.html (default: %(default)s)",
    )
    parser.add_argument(
        "--split",
        choices=["train", "val", "test"],
        default="train",
        help="which data loader to take the samples from (default: %(default)s)",
    )
    parser.add_argument(
        "--count",
        type=positive_int,
        default=24,
        help="how many samples to visualise (default: %(default)s)",
    )


def run(args: Namespace) -> None:
    import numpy as np
    from tqdm import tqdm

    from .. import plugin  # noqa: F401
    from ..datasets.sampler import Draw
    from ..engine.configs import load_config
    from ..registry import DATASETS
    from ..visualization.gallery import Gallery, annotated

    if not (loader := load_config(args.config, args.cfg_options).get(f"{args.split}_dataloader")):
        raise InputError(f"{args.config} has no {args.split}_dataloader")
    dataset, rng = DATASETS.build(loader.dataset), np.random.default_rng(0)
    gallery = Gallery(args.output_dir, f"Samples of {Path(args.config).name}", [args.split])
    for index in tqdm(rng.permutation(len(dataset))[: args.count].tolist(), "Drawing"):
        sample = dataset[Draw(index, 0, 0)]
        item = sample.descriptions[rng.integers(len(sample.descriptions))]
        gallery.add(args.split, sample.scene, annotated(sample.scene, item), sample.scene.id)
    print(f"Open {gallery.write_index()}")
