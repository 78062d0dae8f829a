#!/usr/bin/env bash
# Render the notebooks into _docs, and fail on a dead link.
set -euo pipefail
cd "$(dirname "$0")/.."

if ! command -v quarto >/dev/null; then
  home=$PWD/.quarto-env
  if [ ! -x "$home/bin/quarto" ]; then
    command -v micromamba >/dev/null || { echo "Install Quarto (https://quarto.org) or micromamba first." >&2; exit 1; }
    micromamba create --yes --quiet --prefix "$home" --channel conda-forge quarto
  fi
  # This build of Quarto works only inside its environment.
  mkdir -p "$home/wrapper"
  printf '#!/bin/sh\nexec micromamba run --prefix "%s" "%s/bin/quarto" "$@"\n' "$home" "$home" >"$home/wrapper/quarto"
  chmod +x "$home/wrapper/quarto"
  PATH=$home/wrapper:$PATH
fi

rm -rf _docs _proc
python scripts/pages.py
quarto render _proc --no-execute --quiet
mv _proc/_docs _docs
python scripts/links.py _docs
