#!/bin/sh
awk -v seed="$1" 'BEGIN { n = 1 + seed % 3; print n; while (n--) print (seed * 7 + n) % 9 - 4.5 }'
