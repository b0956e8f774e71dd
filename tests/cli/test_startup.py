"""What a command that only answers imports."""

import json
import subprocess
import sys

from visual_grounding.benchmark.workload import write_room

TEXT = "the chair nearest the door"
SLOW = {"transformers", "sympy", "torch.distributed.fsdp"}
GROUND = """
import sys
from visual_grounding.cli import main
main(["ground", *sys.argv[1:], "--json"])
print(*sys.modules)
from transformers import BertConfig
"""


def test_ground_skips_what_only_training_needs(default_grounder, tmp_path):
    scan = write_room(tmp_path)
    output = subprocess.check_output(
        [sys.executable, "-c", GROUND, scan, "--text", TEXT], text=True
    )
    result, modules = output.splitlines()
    assert not SLOW & set(modules.split())
    (got,), (expected,) = (
        x["predictions"]
        for x in (json.loads(result), default_grounder(dict(points=scan, text=TEXT)))
    )
    assert got["objects"][0]["label"] == expected["objects"][0]["label"]
    assert abs(got["objects"][0]["score"] - expected["objects"][0]["score"]) < 1e-4
