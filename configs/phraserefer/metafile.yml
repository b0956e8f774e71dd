# No weights are published. Every result is the paper's, and has not been reproduced.
Collections:
  - Name: PhraseRefer
    Paper: {Title: Toward Explainable and Fine-Grained 3D Grounding through Referring Textual Phrases}
    README: configs/phraserefer/README.md

Models:
  - Name: phraserefer-2d_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-2d_1xb4-100e_nr3d.py
  - Name: phraserefer-baseline_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-baseline_1xb4-100e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 47.6}
  - Name: phraserefer-no-poa_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-no-poa_1xb4-100e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 53.0}
  - Name: phraserefer-no-pretrain_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-no-pretrain_1xb4-100e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 50.4}
  - Name: phraserefer-pretrain-2d_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain-2d_1xb4-100e_nr3d.py
  - Name: phraserefer-pretrain_1xb4-100e_nr3d-sr3dplus
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_nr3d-sr3dplus.py
  - Name: phraserefer-pretrain_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_nr3d.py
  - Name: phraserefer-pretrain_1xb4-100e_scanrefer-nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_scanrefer-nr3d.py
  - Name: phraserefer-pretrain_1xb4-100e_scanrefer-sr3dplus
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_scanrefer-sr3dplus.py
  - Name: phraserefer-pretrain_1xb4-100e_scanrefer
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_scanrefer.py
  - Name: phraserefer-pretrain_1xb4-100e_sr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-pretrain_1xb4-100e_sr3d.py
  - Name: phraserefer-star_1xb4-100e_scanrefer
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-star_1xb4-100e_scanrefer.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Accuracy (paper): 60.4}
  - Name: phraserefer-weak_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-weak_1xb4-100e_nr3d.py
  - Name: phraserefer-weak_1xb4-100e_scanrefer
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-weak_1xb4-100e_scanrefer.py
  - Name: phraserefer-weak_1xb4-100e_sr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-weak_1xb4-100e_sr3d.py
  - Name: phraserefer_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer_1xb4-100e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 54.4}
  - Name: phraserefer_1xb4-100e_scanrefer-nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer_1xb4-100e_scanrefer-nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Accuracy (paper): 59.5}
  - Name: phraserefer_1xb4-100e_scanrefer-sr3dplus
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer_1xb4-100e_scanrefer-sr3dplus.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Accuracy (paper): 58.4}
  - Name: phraserefer_1xb4-100e_scanrefer
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer_1xb4-100e_scanrefer.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Accuracy (paper): 55.5}
  - Name: phraserefer_1xb4-100e_sr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer_1xb4-100e_sr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Sr3D
        Metrics: {Accuracy (paper): 63.0}
  - Name: sat-2d_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/sat-2d_1xb4-100e_nr3d.py
  - Name: sat-poa_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/sat-poa_1xb4-100e_nr3d.py
  - Name: sat_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/sat_1xb4-100e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 48.3}
  - Name: phraserefer-plus_1xb4-100e_nr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-plus_1xb4-100e_nr3d.py
  - Name: phraserefer-small-pretrain_2xb4_scannet
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-small-pretrain_2xb4_scannet.py
  - Name: phraserefer-small_2xb4_scannet-sr3d
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-small_2xb4_scannet-sr3d.py
  - Name: phraserefer-small_2xb4_scannet
    In Collection: PhraseRefer
    Config: configs/phraserefer/phraserefer-small_2xb4_scannet.py
