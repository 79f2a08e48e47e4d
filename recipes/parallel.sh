#!/usr/bin/env bash
# Splits a job into shards, runs them under GNU parallel, and prints the merged result.
#
#   recipes/parallel.sh 8 shards match cascadia --bots best brute --games 800 --work 1000 --seed 1
#
# Each shard's result comes back over its standard output, so other machines need only the command itself:
#
#   PARALLEL='--sshlogin one,two' KIBITZER=/opt/kibitzer recipes/parallel.sh ...
#
# Run it again to repeat just the shards that did not finish. For a solve, MERGE_SECONDS limits what merge does alone.
set -euo pipefail

if (($# < 3)); then
  echo "usage: $0 SHARDS FOLDER COMMAND [OPTIONS...]" >&2
  exit 2
fi
shards=$1 folder=$2
shift 2
kibitzer=${KIBITZER:-kibitzer}

# The words of the job, and the contents of the files that they name, such as a bot or a position. Logs are left out.
describe_job() {
  printf '%q\n' "$shards" "$@"
  local word
  while IFS= read -r word; do
    word=${word/#\~\//$HOME/}
    if [[ -f $word && $word != *.log && $word != /dev/* ]]; then sha256sum <"$word"; fi
  done < <(printf '%s\n' "$@" && printf '%s\n' "$@" | tr -s " =:,;'\"" '\n')
}

mkdir -p "$folder"
# Shards that are skipped as finished must be of this same job. Only a digest is kept: a bot's command may hold secrets.
job=$(describe_job "$@" | sha256sum)
words=$(printf '%q ' "$shards" "$@") # as the first release kept a job
if [[ -e $folder/job && $(<"$folder/job") != "$job" && $(<"$folder/job") != "$words" ]]; then
  echo "$folder holds another job, or a file that the job names has changed: use another folder" >&2
  exit 2
fi
echo "$job" >"$folder/job"

command=("$kibitzer" "$@")
[[ " $* " == *" --threads"[\ =]* ]] || command+=(--threads 1)
[[ " $* " == *" --json "* ]] || command+=(--json)
# The command travels in a variable, because GNU parallel writes its own command line into the log.
export KIBITZER_JOB=${command[*]@Q}
seq "$shards" | parallel --env KIBITZER_JOB --joblog "$folder/log" --resume-failed --results "$folder/shard-{}" \
  "eval \"\$KIBITZER_JOB\" --shard {}/$shards" >/dev/null
"$kibitzer" merge "$folder" ${MERGE_SECONDS:+--time "$MERGE_SECONDS"}
