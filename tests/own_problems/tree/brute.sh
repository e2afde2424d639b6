#!/bin/sh
awk 'NR > 1 { if ((depth[NR - 1] = depth[$1] + 1) > most) { most = depth[NR - 1]; node = NR - 1 } }
	END { print most, node }'
