#!/usr/bin/env bash
# Tries the x86-64 archive on emulated processors that are older than this one.

# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

unpack build-x86-64 archive
check_linux_libraries archive/bin/waggle

# Without SSSE3 or POPCNT, without AVX, and with AVX2.
for pair in qemu64=baseline Nehalem=baseline Haswell=avx2; do
  echo "== ${pair%=*}"
  # Unchecked, since QEMU would list each feature of the system's that it does not emulate.
  check_platform "${pair#*=}" qemu-x86_64 -cpu "${pair%=*},check=off" archive/bin/waggle
done
