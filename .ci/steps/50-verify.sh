# shellcheck shell=bash disable=SC2154
mvn --batch-mode --no-transfer-progress verify "${verify_options[@]}"
