#!/bin/sh
awk -v seed="$1" 'BEGIN { n = 2 + seed % 6; print n; for (i = 1; i < n; i++) print (seed * 5 + 3 * i) % 7 % i }'
