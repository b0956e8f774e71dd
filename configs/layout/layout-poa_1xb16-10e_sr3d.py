# Grounds Sr3D's sentences and their phrases among labelled boxes. It trains on a CPU.
_base_ = [
    "../_base_/models/layout.py",
    "../_base_/datasets/sr3d.py",
    "../_base_/schedules/muon_10e.py",
    "../_base_/default_runtime.py",
]

model = dict(poa_head=dict(type="POAHead"))

layouts = "{{$VISUAL_GROUNDING_LAYOUTS:data/layout_scenes}}"
train_dataloader = dict(
    batch_size=16,
    num_workers=0,
    dataset=dict(
        scenes=layouts,
        pipeline=[
            dict(type="RandomMirror3D", swap_axes=True),
            dict(type="DrawContext", max_objects=24, keep_mentioned=True),
        ],
    ),
)
val_dataloader = dict(num_workers=0, dataset=dict(scenes=layouts))
# One seed is enough: only the context of the rare scene with over 88 objects is random.
test_dataloader = dict(num_workers=0, dataset=dict(scenes=layouts, test_seeds=1))

optim_wrapper = dict(optimizer=dict(lr=3e-3, weight_decay=0.05))
train_cfg = dict(val_interval=10)
default_hooks = dict(checkpoint=dict(save_best=None))
