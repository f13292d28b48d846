# shellcheck shell=bash
# Lints the pages' scripts, then uses reports and replays in headless Chromium.
need chromium fonts-liberation
command -v npm >/dev/null || need nodejs npm
(
  cd harness/report || exit
  npm install --ignore-scripts --no-audit --no-fund --loglevel=error
  npm run lint
  npm test
)
