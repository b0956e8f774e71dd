# Table 6: 16 sentences to a sample.
_base_ = ["./lb-placm-inter.py"]

train_dataloader = dict(dataset=dict(sentences_per_sample=16))
