# The sparse-voxel detector alone.
_base_ = ["./voxel.py"]

model = dict(
    proposer=dict(type="VoxelDetector", num_proposals=32, num_true_boxes=16),
    text_encoder=None,
    neck=None,
    matching_head=None,
    poa_head=None,
)
