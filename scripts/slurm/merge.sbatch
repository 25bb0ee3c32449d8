#!/usr/bin/env bash
# The job that follows the array that submit makes: merge.sbatch DLX
#SBATCH --job-name=dlx-merge
#SBATCH --output=merge.log
#SBATCH --requeue
set -euo pipefail
"$1" merge part-*.json >total.draft
mv total.draft total
