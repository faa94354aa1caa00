#!/bin/sh
# Counts under GNU parallel, which hands the next part to whichever host is free, and prints the
# total. The ledger folder must have the same path on every host. Run it again to resume.
#
#   ./parallel.sh 24 /shared/q24 --sshlogin alpha,beta,gamma
#
# Further arguments go to parallel. Each host runs one part at a time, on all its cores.
set -eu
size=${1:?usage: parallel.sh N LEDGER [PARALLEL-OPTION...]}
ledger=${2:?usage: parallel.sh N LEDGER [PARALLEL-OPTION...]}
shift 2
parts=${PARTS:-100}

seq 0 $((parts - 1)) | parallel --jobs 1 --retries 3 --workdir . --quote "$@" \
  nqueens count "$size" --ledger "$ledger" --part "{}/$parts" --quiet
nqueens merge "$ledger"
