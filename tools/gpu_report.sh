#!/usr/bin/env bash
# Usage: gpu_report.sh REPORT [SCAN]. Tests and times every model family on a GPU.
# A part that fails does not stop the others, so that the report is whole.
set -uo pipefail
report="${1:?usage: gpu_report.sh REPORT [SCAN]}" scan="${2:-}" status=0
mkdir -p "$(dirname "$report")"

part() {
    printf '\n## %s\n\n' "$1" | tee -a "$report"
    "${PYTHON:-python}" "${@:2}" 2>&1 | tee -a "$report" || status=1
}

part "The machine" -m torch.utils.collect_env
part "A usable GPU" -c "import torch; print(torch.cuda.get_device_name())"
part "Tests" -m pytest tests/gpu --tb=short
part "Each model family" -m visual_grounding analyze models --device cuda ${scan:+--scan "$scan"} \
    ham/ham_8xb4-150e_scanrefer.py ham/ham-pool_8xb4-150e_nr3d.py ham/ham-butd_1xb6-40e_sr3d.py \
    phraserefer/phraserefer_1xb4-100e_nr3d.py layout/layout-plus_1xb6-4e_joint.py \
    voxel/voxel_2xb6_scannet.py
part "HAM beside its plain form" -m visual_grounding benchmark --only ham --device cuda ${scan:+"$scan"}
part "The default model" -m visual_grounding benchmark --only default --device cuda ${scan:+"$scan"}
echo "The report is in $report"
exit $status
