#!/bin/sh
# Counts under Open MPI, one part a host, and prints the total. The ledger folder must be on a
# shared file system. Run it again to resume.
#
#   ./mpirun.sh 24 q24 --hostfile hosts
#
# Further arguments go to mpirun.
set -eu
size=${1:?usage: mpirun.sh N LEDGER [MPIRUN-OPTION...]}
ledger=${2:?usage: mpirun.sh N LEDGER [MPIRUN-OPTION...]}
shift 2

# Open MPI binds a rank to one core or socket unless told not to, and nqueens starts a thread only
# for each core that it may use.
mpirun --map-by "ppr:${RANKS_PER_HOST:-1}:node" --bind-to none "$@" \
  nqueens count "$size" --ledger "$ledger" --part auto
nqueens merge "$ledger"
