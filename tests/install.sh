#!/usr/bin/env bash
# Installs the build in the folder $1 under a scratch prefix, and uses the copy from another folder.
# $2 is the version.
set -euo pipefail
prefix=$(mktemp -d)
trap 'rm -rf "$prefix"' EXIT
cmake --install "$1" --prefix "$prefix" >/dev/null
cd "$prefix"

duel=share/doc/sekundant/examples/hussar-pistol.toml
expect() { [[ $2 == *"$1"* ]] || { echo "$1 is not in: $2" >&2 && exit 1; }; }
expect "sekundant $2" "$(bin/sekundant --version)"
expect '"events"' "$(bin/sekundant play "$duel" --json)"
expect '"method": "exact"' "$(bin/sekundant odds "$duel" --json)"
expect "advise" "$(cat share/man/man1/sekundant.1)"
expect "complete" "$(cat share/bash-completion/completions/sekundant)"
expect "bin/sekundant serve" "$(cat lib/systemd/system/sekundant.service)"
