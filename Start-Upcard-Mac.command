#!/bin/bash
# Double-click this to install Upcard and start it.
caffeinate -i -w $$ 2>/dev/null & # no idle sleep while it runs
exec bash "$(dirname "$0")/scripts/run" start "$@"
