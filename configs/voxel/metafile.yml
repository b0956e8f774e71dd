# No weights are published.
Collections:
  - Name: Voxel
    README: configs/voxel/README.md

Models:
  - Name: voxel-detector_2xb2_scannet
    In Collection: Voxel
    Config: configs/voxel/voxel-detector_2xb2_scannet.py
  - Name: voxel-reasoner_1xb6_scannet
    In Collection: Voxel
    Config: configs/voxel/voxel-reasoner_1xb6_scannet.py
  - Name: voxel-large_8xb8_scannet
    In Collection: Voxel
    Config: configs/voxel/voxel-large_8xb8_scannet.py
  - Name: voxel_2xb6_multi3drefer
    In Collection: Voxel
    Config: configs/voxel/voxel_2xb6_multi3drefer.py
  - Name: voxel_2xb6_scannet
    In Collection: Voxel
    Config: configs/voxel/voxel_2xb6_scannet.py
  - Name: voxel-necks-pl-concat
    In Collection: Voxel
    Config: configs/voxel/necks/pl-concat.py
  - Name: voxel-necks-placm
    In Collection: Voxel
    Config: configs/voxel/necks/placm.py
  - Name: voxel-necks-reasoner
    In Collection: Voxel
    Config: configs/voxel/necks/reasoner.py
  - Name: voxel-necks-smgm-poa
    In Collection: Voxel
    Config: configs/voxel/necks/smgm-poa.py
  - Name: voxel-necks-smgm
    In Collection: Voxel
    Config: configs/voxel/necks/smgm.py
  - Name: voxel-test-nr3d-true-boxes
    In Collection: Voxel
    Config: configs/voxel/test/nr3d-true-boxes.py
  - Name: voxel-test-nr3d
    In Collection: Voxel
    Config: configs/voxel/test/nr3d.py
  - Name: voxel-test-sr3d-true-boxes
    In Collection: Voxel
    Config: configs/voxel/test/sr3d-true-boxes.py
  - Name: voxel-test-sr3d
    In Collection: Voxel
    Config: configs/voxel/test/sr3d.py
