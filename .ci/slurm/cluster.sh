# shellcheck shell=bash
# A Slurm cluster of one node that lives in a folder and listens on 127.0.0.1 only.

daemons=()

# Waits up to two minutes for a command to succeed.
eventually() {
  local deadline=$((SECONDS + 120))
  until "$@"; do
    ((SECONDS < deadline)) || {
      echo "gave up waiting for: $*" >&2
      return 1
    }
    sleep 0.3
  done
}

node_is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
queue_is_empty() { [[ -z $(squeue --noheader) ]]; }

# Told not to bind every interface, the daemons bind the address of the host's name.
host_is_loopback() { [[ $(getent ahostsv4 "$(hostname)" | awk '{print $1}' | sort -u) == 127.0.0.1 ]]; }

free_port() {
  local port=$1
  while [[ -n $(ss -Htan "sport = :$port") ]]; do port=$((port + 2)); done
  echo "$port"
}

start_cluster() {
  local home=$1 host
  host=$(hostname -s)
  mkdir -p "$home/state" "$home/spool"
  export SLURM_CONF=$home/slurm.conf
  cat >"$SLURM_CONF" <<CONF
ClusterName=replan
SlurmctldHost=$host(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmctldPort=$(free_port 16817)
SlurmdPort=$(free_port 16818)
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd.pid
SlurmctldLogFile=$home/slurmctld.log
SlurmdLogFile=$home/slurmd.log
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
MailProg=/bin/true
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=batch_sched_delay=0,sched_interval=1
SlurmdParameters=config_overrides
NodeName=$host NodeAddr=127.0.0.1 CPUs=3 RealMemory=4000
PartitionName=main Nodes=$host Default=YES State=UP
CONF
  (umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
  munged --foreground --key-file="$home/munge.key" --socket="$home/munge.socket" \
    --pid-file="$home/munged.pid" --seed-file="$home/munged.seed" >"$home/munged.log" 2>&1 &
  daemons+=($!)
  eventually test -S "$home/munge.socket"
  slurmctld -D >/dev/null 2>&1 &
  daemons+=($!)
  slurmd -D >/dev/null 2>&1 &
  daemons+=($!)
  eventually daemons_listen
  require_loopback
  eventually node_is_idle
}

listening_addresses() {
  ss -Htulnp | grep -E "pid=($(IFS='|' && echo "${daemons[*]}"))," | awk '{print $5}' || true
}

daemons_listen() { (($(listening_addresses | wc -l) >= 2)); }

require_loopback() {
  if listening_addresses | grep -v '^127\.0\.0\.1:'; then
    echo "a daemon listens beyond 127.0.0.1" >&2
    return 1
  fi
  echo "Slurm listens on $(listening_addresses | xargs)"
}

stop_cluster() {
  ((${#daemons[@]})) || return 0
  if timeout 10 scancel --partition=main 2>/dev/null; then eventually queue_is_empty || true; fi
  kill "${daemons[@]}" 2>/dev/null || true
  wait "${daemons[@]}" || true
  daemons=()
}
