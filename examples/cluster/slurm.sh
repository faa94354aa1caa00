#!/bin/bash
# Counts as a Slurm job array, one part a task. The ledger folder must be on a shared file system.
#
#   sbatch slurm.sh 26 q26
#   sbatch --array=1-500 --cpus-per-task=64 slurm.sh 26 q26
#
# Further arguments go to `nqueens count`. If a task is cancelled or fails, submit the whole array
# again: finished parts exit at once. `nqueens merge q26` gives the total.
#
#SBATCH --job-name=nqueens
#SBATCH --array=0-99
#SBATCH --cpus-per-task=16
#SBATCH --time=12:00:00
#SBATCH --requeue
#SBATCH --open-mode=append
#SBATCH --signal=B:USR1@120
set -u
size=${1:?usage: sbatch slurm.sh N LEDGER [OPTION...]}
ledger=${2:?usage: sbatch slurm.sh N LEDGER [OPTION...]}
shift 2

# Slurm requeues a task after pre-emption or a node's failure, but not at its time limit. The
# warning signal comes two minutes before that.
requeue() {
  kill -TERM "$count"
  wait "$count"
  scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
}

# In the background, because the shell runs a trap only between commands or in `wait`.
nqueens count "$size" --ledger "$ledger" --part auto --threads "${SLURM_CPUS_PER_TASK:-1}" "$@" &
count=$!
trap requeue USR1
wait "$count"
