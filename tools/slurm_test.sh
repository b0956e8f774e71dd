#!/usr/bin/env bash
set -euo pipefail
: "${4:?usage: slurm_test.sh PARTITION JOB_NAME CONFIG CHECKPOINT [FLAG...]}"

exec bash "$(dirname "$0")/srun.sh" "$1" "$2" test "${@:3}"
