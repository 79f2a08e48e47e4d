#!/usr/bin/env bash
# Solves a position that is too large for one machine, in rounds of shards, each of which goes on from the one before.
#
#   recipes/solve-in-rounds.sh 1000 5x5 --size 5x5 --result
#
# Each round is a run of parallel.sh, so the same variables name the machines and the command. The folder must be on a
# file system that they all share. Run it again to go on after an interruption.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 SHARDS FOLDER [OPTIONS OF solve...]" >&2
  exit 2
fi
shards=$1 folder=$(realpath -m "$2")
shift 2
kibitzer=${KIBITZER:-kibitzer}
seconds=${MERGE_SECONDS:-60}

proofs() { grep -rho '{"key":[^}]*}' "$folder/round-$1" | sort -u | sha256sum; }

after=()
for ((round = 1; ; round++)); do
  MERGE_SECONDS=$seconds "$(dirname "$0")/parallel.sh" "$shards" "$folder/round-$round" solve "$@" "${after[@]}"
  [[ $("$kibitzer" merge "$folder/round-$round" --time "$seconds" --json) != *'"finished":true'* ]] || break
  if ((round > 1)) && [[ $(proofs "$round") == "$(proofs $((round - 1)))" ]]; then
    echo "round $round has proved nothing new: go on with 'solve --after $folder/round-$round'" >&2
    exit 1
  fi
  after=(--after "$folder/round-$round")
done
