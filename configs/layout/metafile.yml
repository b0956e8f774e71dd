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
  - Name: layout-plus_1xb6-4e_joint
    In Collection: Layout
    Config: configs/layout/layout-plus_1xb6-4e_joint.py
  - Name: layout-ablation-from-scratch
    In Collection: Layout
    Config: configs/layout/ablation/from-scratch.py
  - Name: layout-ablation-no-reasoner
    In Collection: Layout
    Config: configs/layout/ablation/no-reasoner.py
  - Name: layout-test-scanrefer-detections
    In Collection: Layout
    Config: configs/layout/test/scanrefer-detections.py
  - Name: layout-test-nr3d
    In Collection: Layout
    Config: configs/layout/test/nr3d.py
  - Name: layout-test-sr3d
    In Collection: Layout
    Config: configs/layout/test/sr3d.py
  - Name: layout-test-absent
    In Collection: Layout
    Config: configs/layout/test/absent.py
