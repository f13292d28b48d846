# shellcheck shell=bash disable=SC2154
# Builds the archive from a clone, deletes the clone, and runs the archive under an awkward path.
need unzip
git clone --quiet "file://$PWD" "$scratch/clone"
(cd "$scratch/clone" && mvn --batch-mode --quiet -Dmaven.test.skip -pl harness/cli -am package)
unpacked="$scratch/un packed é"
mkdir "$unpacked"
tar -xzf "$scratch"/clone/harness/cli/target/replan-*.tar.gz -C "$unpacked" --strip-components=1
diff <(tar -tzf "$scratch"/clone/harness/cli/target/replan-*.tar.gz | grep -v '/$' | sort) \
  <(unzip -Z1 "$scratch"/clone/harness/cli/target/replan-*.zip | grep -v '/$' | sort)
rm -rf "$scratch/clone"
(
  cd "$unpacked" || exit
  ls bin/replan.cmd presets/paper.yaml notices/LIBRARIES.txt notices/lgpl_v3/license.txt \
    api/replan-planning-*-sources.jar api/replan-planning-*-javadoc.jar >/dev/null
  bash -n completion/replan.bash
  bin/replan maze show maps/figure-1.yaml >/dev/null
  # Each of these faults would only make every start slower.
  test -s lib/replan-*.jsa
  test "$(unzip -p -qq 'lib/replan-*.jar' 2>/dev/null | grep -ac makeConcatWithConstants)" -eq 0
  bin/replan reproduce --quick
  test -s runs/paper-quick/report.html
  test "$(wc -l <runs/paper-quick/episodes.csv)" -eq 4051

  # The archive's own Python package, as a wheel, against the archive's command.
  python=$scratch/python/bin
  "$python/pip" wheel --quiet --no-deps --wheel-dir wheels ./harness/python
  "$python/pip" install --quiet --no-deps --force-reinstall wheels/replan-*.whl
  env PATH="$unpacked/bin:$python:$PATH" replan run harness/python/examples/rule.yaml
  env PATH="$unpacked/bin:$PATH" "$python/python" - <<'PYTHON'
import gymnasium
from gymnasium.utils.env_checker import check_env
from replan import read_episodes

assert read_episodes("runs/rule").query("agent == 'rule'").success.any()
with gymnasium.make("replan:Replan-v0", experiment="domains/blocks/experiment.yaml") as env:
    check_env(env.unwrapped)
PYTHON
)
