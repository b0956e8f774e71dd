# No weights are published.
Collections:
  - Name: Layout
    README: configs/layout/README.md

Models:
  - Name: layout-poa_1xb16-10e_sr3d
    In Collection: Layout
    Config: configs/layout/layout-poa_1xb16-10e_sr3d.py
  - Name: layout-ablation-baseline
    In Collection: Layout
    Config: configs/layout/ablation/baseline.py
  - Name: layout-ablation-both
    In Collection: Layout
    Config: configs/layout/ablation/both.py
  - Name: layout-ablation-first-stage
    In Collection: Layout
    Config: configs/layout/ablation/first-stage.py
  - Name: layout-ablation-poa
    In Collection: Layout
    Config: configs/layout/ablation/poa.py
  - Name: layout-ablation-pretraining
    In Collection: Layout
    Config: configs/layout/ablation/pretraining.py
  - Name: layout-ablation-weak
    In Collection: Layout
    Config: configs/layout/ablation/weak.py
