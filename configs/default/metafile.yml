Collections:
  - Name: Default
    README: configs/default/README.md

Models:
  - Name: default-detector_2xb2_interiors
    In Collection: Default
    Config: configs/default/default-detector_2xb2_interiors.py
  - Name: default-reasoner_1xb6_interiors
    In Collection: Default
    Config: configs/default/default-reasoner_1xb6_interiors.py
  - Name: default_2xb6_interiors
    In Collection: Default
    Config: configs/default/default_2xb6_interiors.py
  - Name: default-test-scanrefer-absent
    In Collection: Default
    Config: configs/default/test/scanrefer-absent.py
  - Name: default-test-scanrefer-detections
    In Collection: Default
    Config: configs/default/test/scanrefer-detections.py
  - Name: default-test-scanrefer
    In Collection: Default
    Config: configs/default/test/scanrefer.py
