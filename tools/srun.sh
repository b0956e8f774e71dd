#!/usr/bin/env bash
# Usage: srun.sh PARTITION JOB_NAME COMMAND [ARGUMENT...]. Starts torchrun on each node.
set -euo pipefail

gpus="${GPUS:-8}"
per_node="${GPUS_PER_NODE:-$((gpus < 8 ? gpus : 8))}"
if ((gpus % per_node)); then
    echo "GPUS must be a multiple of GPUS_PER_NODE" >&2
    exit 1
fi
export NNODES=$((gpus / per_node))
read -ra extra <<<"${SRUN_ARGS:-}"

# The nodes are known only inside the job.
start='MASTER_ADDR="${MASTER_ADDR:-$(scontrol show hostnames "$SLURM_STEP_NODELIST" | head -n 1)}" exec bash "$@"'
exec srun --partition="$1" --job-name="$2" --nodes="$NNODES" --ntasks-per-node=1 \
    --gres="gpu:$per_node" --cpus-per-task=$((${CPUS_PER_TASK:-5} * per_node)) --kill-on-bad-exit=1 \
    ${extra[@]+"${extra[@]}"} bash -c "$start" - "$(dirname "$0")/torchrun.sh" "$per_node" "${@:3}"
