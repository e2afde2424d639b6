#!/bin/sh
awk 'NR > 1 { sum += $1 * $1 } END { printf "%.6f\n", sqrt(sum / (NR - 1)) }'
