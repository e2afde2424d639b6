#!/bin/sh
awk -v seed="$1" 'BEGIN { for (n = seed % 5; n >= 0; n--) print substr("a  b c", 1 + (seed + n) % 4) }'
