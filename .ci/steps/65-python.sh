# shellcheck shell=bash disable=SC2154
# Lints, type-checks and tests the Python package. The archive's stage uses this environment too.
need python3 python3-venv procps
command -v node >/dev/null || need nodejs
python3 -m venv "$scratch/python"
"$scratch/python/bin/pip" install --quiet --no-compile "./harness/python[dev]"
(
  shared=$(cd ../shared && pwd)
  tools=$scratch/python/bin:$PWD/scripts
  cd harness/python || exit
  "$scratch/python/bin/ruff" format --check --quiet
  "$scratch/python/bin/ruff" check --quiet
  "$scratch/python/bin/mypy"
  env PATH="$tools:$PATH" REPLAN_SHARED="$shared" pytest --quiet --numprocesses 2 --dist loadfile
)
