# shellcheck shell=bash
git grep -lzE '^(#!.*[/ ](ba)?sh$|# shellcheck shell=)' -- ':!*.md' ':!*.java' | xargs -0 shellcheck
