#!/usr/bin/env bash
# Lints and type-checks the review page's scripts, and tries the page in Chromium.
# Usage: check.sh WAGGLE. `./dev test-page` installs Node.js and Chromium, and runs this.
set -euo pipefail

WAGGLE=$(realpath "$1")
CHROMIUM=$(command -v chromium)
export WAGGLE CHROMIUM
cd "$(dirname "$0")/../../.."
readonly here=tests/uhp/review_page

npm --prefix "$here" ci --ignore-scripts
"$here/node_modules/.bin/eslint" --config "$here/eslint.config.js" uhp/analysis/page "$here"/*.js
"$here/node_modules/.bin/tsc" --project "$here"
node --test "$here/browser_test.js"
