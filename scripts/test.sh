#!/usr/bin/env bash
# Run each notebook through nbdev_test in a process of its own, and count them.
# Arguments go to nbdev_test, for example: --flags slow
set -uo pipefail
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
# One thread for each of the two workers: torch processes that compete for cores slow each other down.
export OMP_NUM_THREADS=1 TQDM_DISABLE=1 MPLBACKEND=Agg TEIA_CACHE="$scratch/cache" scratch

run_one() {
  local notebook=${*: -1} log
  log=$(mktemp -p "$scratch")
  if nbdev_test --path "$notebook" --do_print "${@:1:$#-1}" >"$log" 2>&1 && grep -q "Completed" "$log"; then
    echo "ok      $notebook"
  else
    echo "FAILED  $notebook" && cat "$log"
  fi
}
export -f run_one

# The tutorials take longest, so they go first, and neither worker ends up waiting for the other.
find nbs -name '*.ipynb' -not -path '*/.*' | sort -r >"$scratch/all"
xargs -P 2 -n 1 bash -c 'run_one "$@"' _ "$@" <"$scratch/all" | tee "$scratch/report"
passed=$(grep -c '^ok  ' "$scratch/report")
failed=$(($(wc -l <"$scratch/all") - passed))
echo "$passed passed, $failed failed"
[ "$passed" -gt 0 ] && [ "$failed" -eq 0 ]
