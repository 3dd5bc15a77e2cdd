#!/bin/sh
# CTest waits for every process that shares a test's output. So Wine's own start here, and outlast the tests.
exec >/dev/null 2>&1
mkdir -p "${WINEPREFIX:?}"
wineserver --kill
wineserver --wait
wineserver --persistent=60
wine wineboot
