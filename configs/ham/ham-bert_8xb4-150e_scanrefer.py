# HAM with a Hugging Face text encoder. This is in neither paper.
_base_ = ["./ham_8xb4-150e_scanrefer.py"]

model = dict(
    text_encoder=dict(
        _delete_=True, type="HuggingFaceTextEncoder", name="google-bert/bert-base-uncased"
    )
)
