#!/bin/sh
read depth node <"$2"; read most _ <"$3"
tr ' ' '\n' <"$1" | awk -v node="$node" -v claimed="$depth" -v most="$most" '
	NR > 1 { depth[NR - 1] = depth[$1] + 1 } END { exit !(depth[node] == most && claimed == most) }'
