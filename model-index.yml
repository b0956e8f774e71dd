Import:
  - configs/voxel/metafile.yml
  - configs/ham/metafile.yml
  - configs/phraserefer/metafile.yml
  - configs/layout/metafile.yml
