#!/usr/bin/env bash
# Runs one entry of a tournament with bubblewrap: no network, no other process, and no file but the system's programs
# and the entry itself, which it cannot change. Use it as `kibitzer tournament ... --sandbox recipes/sandbox.sh`.
set -euo pipefail
entry=$1
shift

system=(--ro-bind /usr /usr)
for path in /bin /lib /lib64 /etc/alternatives /etc/ld.so.cache /etc/java-*; do
  system+=(--ro-bind-try "$path" "$path")
done
exec bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv --setenv PATH /usr/local/bin:/usr/bin:/bin \
  "${system[@]}" --proc /proc --dev /dev --size $((64 << 20)) --tmpfs /tmp \
  --ro-bind "$entry" "$entry" --chdir "$PWD" --remount-ro /dev --remount-ro / -- "$@"
