#!/usr/bin/env bash
# What the checks of other machines share. They need root, and leave nothing behind.

work=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf --one-file-system "$work"' EXIT
machine=$work/machine

# make_debian 12 | 13: the least that is Debian, in $machine.
make_debian() {
  local -A suites=([12]=bookworm [13]=trixie)
  debootstrap --variant=minbase "${suites[$1]}" "$machine" >"$work/debootstrap.log"
  cp /etc/hosts "$machine/etc"
  # No package is to start its daemon.
  printf '#!/bin/sh\nexit 101\n' >"$machine/usr/sbin/policy-rc.d"
  chmod +x "$work" "$machine/usr/sbin/policy-rc.d"
}

# inside USER SCRIPT: whatever it mounts or starts ends with it. The shell stays, since xvfb-run
# hangs if it is process 1.
inside() {
  # shellcheck disable=SC2016
  unshare --mount --pid --fork --kill-child bash -c '
    mount --rbind /dev "$1/dev" && mount -t proc proc "$1/proc" &&
      exec chroot --userspec "$2" "$1" env -i HOME=/tmp LANG=C.UTF-8 \
        PATH=/usr/sbin:/usr/bin bash -euc "$3; exit"' - "$machine" "$@"
}
