# No weights are published. Every result is the paper's, and has not been reproduced.
Collections:
  - Name: HAM
    Paper: {Title: Learning Point-Language Hierarchical Alignment for 3D Visual Grounding}
    README: configs/ham/README.md

Models:
  - Name: classifier_1xb4-100e_referit3d
    In Collection: HAM
    Config: configs/ham/classifier_1xb4-100e_referit3d.py
  - Name: detector-butd_8xb4-80e_scannet
    In Collection: HAM
    Config: configs/ham/detector-butd_8xb4-80e_scannet.py
  - Name: detector-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/detector-tiny_1xb4-6e_rooms.py
  - Name: detector_8xb4-80e_scannet
    In Collection: HAM
    Config: configs/ham/detector_8xb4-80e_scannet.py
  - Name: ham-as-published_8xb4-200e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham-as-published_8xb4-200e_scanrefer.py
  - Name: ham-bert_8xb4-150e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham-bert_8xb4-150e_scanrefer.py
  - Name: ham-butd-tiny_1xb4-3e_rooms
    In Collection: HAM
    Config: configs/ham/ham-butd-tiny_1xb4-3e_rooms.py
  - Name: ham-butd_1xb6-200e_nr3d
    In Collection: HAM
    Config: configs/ham/ham-butd_1xb6-200e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 57.2}
  - Name: ham-butd_1xb6-40e_sr3d
    In Collection: HAM
    Config: configs/ham/ham-butd_1xb6-40e_sr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Sr3D
        Metrics: {Accuracy (paper): 69.0}
  - Name: ham-concat-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-concat-tiny_1xb4-6e_rooms.py
  - Name: ham-placm-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-placm-tiny_1xb4-6e_rooms.py
  - Name: ham-poa-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-poa-tiny_1xb4-6e_rooms.py
  - Name: ham-poa_8xb4-150e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham-poa_8xb4-150e_scanrefer.py
  - Name: ham-pool-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-pool-tiny_1xb4-6e_rooms.py
  - Name: ham-pool_8xb4-150e_nr3d
    In Collection: HAM
    Config: configs/ham/ham-pool_8xb4-150e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 48.2}
  - Name: ham-pool_8xb4-150e_sr3d
    In Collection: HAM
    Config: configs/ham/ham-pool_8xb4-150e_sr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Sr3D
        Metrics: {Accuracy (paper): 62.5}
  - Name: ham-small_1xb2-10e_scannet-sample
    In Collection: HAM
    Config: configs/ham/ham-small_1xb2-10e_scannet-sample.py
  - Name: ham-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-tiny_1xb4-6e_rooms.py
  - Name: ham-two-stage_8xb4-150e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham-two-stage_8xb4-150e_scanrefer.py
  - Name: ham_8xb4-150e_nr3d
    In Collection: HAM
    Config: configs/ham/ham_8xb4-150e_nr3d.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Acc@0.5 (paper): 27.11}
  - Name: ham_8xb4-150e_scanrefer-test
    In Collection: HAM
    Config: configs/ham/ham_8xb4-150e_scanrefer-test.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer test
        Metrics: {Acc@0.25 (paper): 49.67, Acc@0.5 (paper): 40.07}
  - Name: ham_8xb4-150e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham_8xb4-150e_scanrefer.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 48.79, Acc@0.5 (paper): 40.6}
  - Name: ham-ablation-db-placm-inter-intra
    In Collection: HAM
    Config: configs/ham/ablation/db-placm-inter-intra.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.5, Acc@0.5 (paper): 40.22}
  - Name: ham-ablation-input-all
    In Collection: HAM
    Config: configs/ham/ablation/input-all.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 46.43, Acc@0.5 (paper): 36.25}
  - Name: ham-ablation-input-multiview
    In Collection: HAM
    Config: configs/ham/ablation/input-multiview.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.77, Acc@0.5 (paper): 37.69}
  - Name: ham-ablation-input-normals
    In Collection: HAM
    Config: configs/ham/ablation/input-normals.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.5, Acc@0.5 (paper): 39.46}
  - Name: ham-ablation-input-rgb
    In Collection: HAM
    Config: configs/ham/ablation/input-rgb.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.75, Acc@0.5 (paper): 39.91}
  - Name: ham-ablation-input-xyz
    In Collection: HAM
    Config: configs/ham/ablation/input-xyz.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.36, Acc@0.5 (paper): 38.91}
  - Name: ham-ablation-inter-16
    In Collection: HAM
    Config: configs/ham/ablation/inter-16.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 45.39, Acc@0.5 (paper): 35.58}
  - Name: ham-ablation-inter-32
    In Collection: HAM
    Config: configs/ham/ablation/inter-32.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 42.76, Acc@0.5 (paper): 32.4}
  - Name: ham-ablation-intra-3
    In Collection: HAM
    Config: configs/ham/ablation/intra-3.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 46.63, Acc@0.5 (paper): 38.1}
  - Name: ham-ablation-lb-concat
    In Collection: HAM
    Config: configs/ham/ablation/lb-concat.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 38.87, Acc@0.5 (paper): 31.69}
  - Name: ham-ablation-lb-placm-inter-intra
    In Collection: HAM
    Config: configs/ham/ablation/lb-placm-inter-intra.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.18, Acc@0.5 (paper): 38.45}
  - Name: ham-ablation-lb-placm-inter
    In Collection: HAM
    Config: configs/ham/ablation/lb-placm-inter.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 45.3, Acc@0.5 (paper): 36.47}
  - Name: ham-ablation-lb-placm
    In Collection: HAM
    Config: configs/ham/ablation/lb-placm.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 43.76, Acc@0.5 (paper): 34.01}
  - Name: ham-ablation-lb-smgm-inter-intra
    In Collection: HAM
    Config: configs/ham/ablation/lb-smgm-inter-intra.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.65, Acc@0.5 (paper): 38.86}
  - Name: ham-ablation-lb-smgm-inter
    In Collection: HAM
    Config: configs/ham/ablation/lb-smgm-inter.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 46.42, Acc@0.5 (paper): 38.15}
  - Name: ham-ablation-nr3d-assign-center
    In Collection: HAM
    Config: configs/ham/ablation/nr3d-assign-center.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 37.9}
  - Name: ham-ablation-nr3d-assign-iou
    In Collection: HAM
    Config: configs/ham/ablation/nr3d-assign-iou.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 38.34}
  - Name: ham-ablation-nr3d-detect
    In Collection: HAM
    Config: configs/ham/ablation/nr3d-detect.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Acc@0.25 (paper): 37.63, Acc@0.5 (paper): 27.11}
  - Name: ham-ablation-nr3d-max-pool
    In Collection: HAM
    Config: configs/ham/ablation/nr3d-max-pool.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 43.62}
  - Name: ham-ablation-nr3d-mean-pool
    In Collection: HAM
    Config: configs/ham/ablation/nr3d-mean-pool.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: Nr3D
        Metrics: {Accuracy (paper): 42.4}
  - Name: ham-ablation-partition-3
    In Collection: HAM
    Config: configs/ham/ablation/partition-3.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 47.08, Acc@0.5 (paper): 37.87}
  - Name: ham-ablation-partition-5
    In Collection: HAM
    Config: configs/ham/ablation/partition-5.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 46.15, Acc@0.5 (paper): 36.35}
  - Name: ham-ablation-sampler-dfps
    In Collection: HAM
    Config: configs/ham/ablation/sampler-dfps.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 43.72, Acc@0.5 (paper): 32.92}
  - Name: ham-ablation-sampler-ffps
    In Collection: HAM
    Config: configs/ham/ablation/sampler-ffps.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 43.24, Acc@0.5 (paper): 33.46}
  - Name: ham-ablation-sampler-fs
    In Collection: HAM
    Config: configs/ham/ablation/sampler-fs.py
    Results:
      - Task: 3D Visual Grounding
        Dataset: ScanRefer
        Metrics: {Acc@0.25 (paper): 42.76, Acc@0.5 (paper): 32.4}
  - Name: ham-plus_8xb4-150e_scanrefer
    In Collection: HAM
    Config: configs/ham/ham-plus_8xb4-150e_scanrefer.py
  - Name: ham-plus-tiny_1xb4-6e_rooms
    In Collection: HAM
    Config: configs/ham/ham-plus-tiny_1xb4-6e_rooms.py
  - Name: ham-small_2xb4_scannet
    In Collection: HAM
    Config: configs/ham/ham-small_2xb4_scannet.py
