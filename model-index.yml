Import:
  - configs/ham/metafile.yml
  - configs/phraserefer/metafile.yml
  - configs/layout/metafile.yml
