#!/bin/sh
# Wine's own processes inherit the standard error of the program that starts them, and CTest would wait for them too.
errors=$(mktemp)
trap 'cat "$errors" >&2; rm "$errors"' EXIT
wine "$@" 2>"$errors"
