#!/usr/bin/env bash
# Tries the arm64 archive on an emulated processor that has only the first version of arm64.

# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

echo "== arm64"
unpack build-arm64 archive
check_linux_libraries archive/bin/waggle
check_platform baseline qemu-aarch64 -cpu cortex-a53 -L /usr/aarch64-linux-gnu archive/bin/waggle
