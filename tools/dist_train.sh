#!/usr/bin/env bash
set -euo pipefail
: "${2:?usage: dist_train.sh CONFIG RANKS [FLAG...]}"

exec bash "$(dirname "$0")/torchrun.sh" "$2" train "$1" "${@:3}"
