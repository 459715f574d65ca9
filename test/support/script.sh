# shellcheck shell=bash
# Sourced by the .test files that are bash scripts. They run in an empty folder outside the checkout.

set -euo pipefail
INPUTS=$(dirname "$0")/Inputs
export INPUTS
SCRATCH=$(mktemp -d)
trap 'rm -rf "$SCRATCH"' EXIT
cd "$SCRATCH"

fail() {
  echo "line ${BASH_LINENO[-2]}: $*" >&2
  exit 1
}

# says PATTERN COMMAND...: the command succeeds and prints the pattern.
says() {
  "${@:2}" >output.log 2>&1 || fail "failed: ${*:2}"$'\n'"$(tail -n 60 output.log)"
  expect_in_output "$1"
}

# refuses PATTERN COMMAND...: the command fails and prints the pattern.
refuses() {
  if "${@:2}" >output.log 2>&1; then
    fail "should have failed: ${*:2}"
  fi
  expect_in_output "$1"
}

# CMake wraps its messages, so the output is matched as one line.
expect_in_output() {
  grep -Eq "$1" <<<"$(tr -s ' \n' ' ' <output.log)" || fail "expected \"$1\" in:"$'\n'"$(tail -n 60 output.log)"
}

# The overlay's headers that users include: ours, and the hooks on the base's.
public_headers() {
  (cd "$TEST_OVERLAY" && find cuda -type f -not -path '*/__*' | sort)
}

# run_command STRING ARGUMENT...: one of lit's command lines, such as $TEST_COMPILE, with more arguments.
run_command() {
  eval "$1" '"${@:2}"'
}

# compiles_in_order STRING HEADER...: that command line takes the headers in that order, and then a use of each area.
compiles_in_order() {
  printf '#include <%s>\n' "${@:2}" tour.h >order.cpp
  run_command "$1" order.cpp || fail "this order does not compile: ${*:2}"
}
