# shellcheck shell=bash disable=SC2154
need python3 python3-venv
export REPLAN_PLANNERS=$scratch/planners
scripts/install-planners fast-downward pyperplan
verify_options+=("-Dreplan.require=lama-2011,lama-first,fd-lmcut,pyperplan")
