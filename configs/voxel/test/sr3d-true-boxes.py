# Sr3D's validation sentences among the true boxes, with no labels given: ReferIt3D's protocol.
_base_ = ["./sr3d.py"]

test_dataloader = dict(
    dataset=dict(pipeline=[dict(type="GiveTrueBoxes"), dict(type="DrawContext", max_objects=88)])
)
