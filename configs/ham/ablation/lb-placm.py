# Tables 4, 5 and 6: LB + PLACM, with one sentence to a sample.
_base_ = ["./lb-placm-inter.py"]

train_dataloader = dict(dataset=dict(sentences_per_sample=1))
