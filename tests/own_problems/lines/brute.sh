#!/bin/sh
awk '{ print length($0) }'
