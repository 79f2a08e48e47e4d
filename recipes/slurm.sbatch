#!/usr/bin/env bash
# One shard of a match or a solve for each task of a Slurm job array. The folder must be on a file system that all nodes
# share.
#
#   job=$(sbatch --parsable --array=1-8 recipes/slurm.sbatch shards match cascadia --bots best brute --seed 1)
#   sbatch --dependency="afterok:$job" --output=result.txt --wrap='kibitzer merge shards'
#
# The folder remembers the number of shards, so any tasks can be submitted again with the same words after
# `--array=3,5`. They go on from their last game or checkpoint. To begin with only some tasks, set SHARDS=8.
#
#SBATCH --job-name=kibitzer
#SBATCH --cpus-per-task=1
#SBATCH --requeue
set -euo pipefail

refuse() {
  echo "$1" >&2
  exit 2
}

[[ -n ${SLURM_ARRAY_TASK_ID:-} && ${2:-} =~ ^(match|solve)$ ]] ||
  refuse "usage: sbatch --array=1-SHARDS slurm.sbatch FOLDER match|solve [OPTIONS...]"
folder=$1
shift
index=$SLURM_ARRAY_TASK_ID
first=${SLURM_ARRAY_TASK_MIN:-1}
last=${SLURM_ARRAY_TASK_MAX:-$SLURM_ARRAY_TASK_COUNT}

remembered=
[[ ! -f $folder/shards ]] || remembered=$(<"$folder/shards")
for journal in "$folder"/match-*-of-*.jsonl; do
  if [[ $journal =~ -of-([0-9]+)\.jsonl$ ]]; then remembered=${BASH_REMATCH[1]}; fi
done
count=${remembered:-${SHARDS:-}}
if [[ -z $count ]]; then
  ((first == 1 && last == SLURM_ARRAY_TASK_COUNT)) || refuse "a new job needs --array=1-N, or else SHARDS=N"
  count=$last
fi
[[ $count =~ ^[1-9][0-9]*$ ]] || refuse "the number of shards cannot be '$count'"
[[ ${SHARDS:-$count} == "$count" ]] || refuse "$folder holds $count shards, not $SHARDS: use another folder"
((first >= 1 && index <= count && last <= count)) || refuse "the tasks of $folder go from 1 to $count"

mkdir -p "$folder"
if [[ ! -f $folder/shards ]]; then
  echo "$count" >"$folder/shards.$index"
  mv "$folder/shards.$index" "$folder/shards"
fi

command=("${KIBITZER:-kibitzer}" "$@" --shard "$index/$count")
[[ " $* " == *" --threads"[\ =]* ]] || command+=(--threads "${SLURM_CPUS_PER_TASK:-1}")
[[ $1 == solve ]] || exec "${command[@]}" --save "$folder"

# A solve prints its shard, which is kept out of merge's sight until it is finished.
name=solve-$index-of-$count
mkdir -p "$folder/work"
trap : TERM # Slurm signals the solve too, which needs a moment to save its checkpoint.
"${command[@]}" --checkpoint "$folder/work/$name.checkpoint" >"$folder/work/$name.json"
question() { sed 's/"finished".*//' "$1"; }
[[ ! -e $folder/$name.json || $(question "$folder/$name.json") == "$(question "$folder/work/$name.json")" ]] ||
  refuse "$folder holds another solve, so this shard is left in $folder/work/$name.json"
mv "$folder/work/$name.json" "$folder"
