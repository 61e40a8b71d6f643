#!/bin/bash
# Double-click this to install Upcard and start it.
exec bash "$(dirname "$0")/scripts/run" start "$@"
