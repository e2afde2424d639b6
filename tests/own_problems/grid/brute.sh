#!/bin/sh
awk 'NR == 1 { name = $1 } NR > 2 { count += gsub(/#/, "") } END { print name, count + 0 }'
