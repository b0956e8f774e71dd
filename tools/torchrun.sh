#!/usr/bin/env bash
# Usage: torchrun.sh RANKS COMMAND [ARGUMENT...]. Runs that many ranks of a command on this node.
set -euo pipefail

exec "${PYTHON:-python}" -m visual_grounding.cli.torchrun \
    --nnodes="${NNODES:-1}" --node-rank="${NODE_RANK:-${SLURM_NODEID:-0}}" --nproc-per-node="$1" \
    --master-addr="${MASTER_ADDR:-127.0.0.1}" --master-port="${PORT:-29500}" \
    -m visual_grounding "${@:2}" --launcher pytorch
