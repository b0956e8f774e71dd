Import:
  - configs/default/metafile.yml
  - configs/voxel/metafile.yml
  - configs/ham/metafile.yml
  - configs/phraserefer/metafile.yml
  - configs/layout/metafile.yml
