# The small HAM with PL-Concat for a neck.
_base_ = ["./ham-tiny_1xb4-6e_rooms.py"]

model = dict(neck=dict(_delete_=True, type="PLConcat"), text_encoder=dict(project_words=False))
