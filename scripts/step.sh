# shellcheck shell=bash

# Runs a command under a heading, so that a log shows where the time went.
step() {
  echo "== $* (at $SECONDS s)"
  "$@"
}
