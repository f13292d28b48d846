# shellcheck shell=bash disable=SC2154
# Debian starts a package's daemons as it installs them, on every interface, unless this forbids it.
slurm_policy=/usr/sbin/policy-rc.d
slurm_allow_services() { [[ ! -e $scratch/slurm-policy ]] || rm -f "$slurm_policy" "$scratch/slurm-policy"; }
cleanups+=(slurm_allow_services)
if ! command -v slurmctld slurmd >/dev/null; then
  if [[ ! -e $slurm_policy ]]; then
    touch "$scratch/slurm-policy"
    printf '#!/bin/sh\nexit 101\n' >"$slurm_policy"
    chmod +x "$slurm_policy"
  fi
  need slurmctld slurmd slurm-client munge
  slurm_allow_services
  if command -v systemctl >/dev/null; then systemctl --quiet disable slurmctld slurmd munge || true; fi
fi
need slurmctld slurmd slurm-client munge iproute2 procps
.ci/slurm/check
