#!/bin/sh
awk -v seed="$1" 'BEGIN { n = 1 + seed % 4; print "g" seed % 7, "#"; print n
	for (row = 0; row < n; row++) print substr("#.##..#.#", 1 + (seed + row) % 5, 3) }'
