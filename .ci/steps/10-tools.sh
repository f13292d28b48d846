# shellcheck shell=bash
command -v javac >/dev/null || need openjdk-17-jdk-headless
command -v mvn >/dev/null || need maven
need shellcheck git

# The reference tasks and captures. Tests that read them fail, not skip, if any is missing.
verify_options+=("-Dreplan.shared=$(cd ../shared && pwd)")
