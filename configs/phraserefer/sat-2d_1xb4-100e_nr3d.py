# SAT with its 2D-assisted training.
_base_ = ["./sat_1xb4-100e_nr3d.py"]

model = dict(view_encoder=dict(type="ViewEncoder"))
train_dataloader = dict(
    dataset=dict(views=f"{_base_.data_root}/scannet_frames_25k_gtobjfeat_aggregate")
)
