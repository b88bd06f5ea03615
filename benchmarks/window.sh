#!/usr/bin/env bash
# Runs the real client on a display of its own, with a scratch home. Source it from the project's
# root, once the tests are built.

work=$(mktemp -d)
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work ALSOFT_DRIVERS=null LC_ALL=C.UTF-8
screen=
client=
trap 'kill $client $screen 2>/dev/null || true; rm -rf "$work"' EXIT
./run install tests
if [[ ! -x build/bin/othismos-drive ]]; then
  echo 'build/bin/othismos-drive is missing. ./run test builds it.' >&2
  exit 1
fi

# open_screen WIDTHxHEIGHT
open_screen() {
  local number
  size=$1
  exec {output}< <(exec Xvfb -displayfd 1 -screen 0 "${size}x24" -nolisten tcp -noreset)
  screen=$!
  read -r number <&"$output"
  export DISPLAY=:$number
}

# open_client FLAG...
open_client() {
  build/bin/othismos --host 127.0.0.1:0 --size "$size" --driver "$work/driver" "$@" &
  client=$!
}

# Until it has quit.
await_client() {
  wait "$client"
  client=
}

close_client() {
  kill "$client"
  await_client || true
}

# drive COMMAND...: with none, it lists them.
drive() { build/bin/othismos-drive "$work/driver" "$@"; }

# choose CHOOSER WORDS: steps one of the lobby's choosers until it shows those words.
choose() {
  for _ in {1..30}; do
    [[ $(drive await "$1:more" list) != *"$2"* ]] || return 0
    drive click "$1:more"
  done
  echo "The lobby offers no $1 of \"$2\"." >&2
  return 1
}

# skirmish SIDES GROUND HEROES LEVEL: starts one, from the overture.
skirmish() {
  drive screen overture key Return screen menu key F2 screen lobby
  choose sides "$1"
  choose ground "$2"
  choose heroes "$3 a side"
  for _ in $(seq "$4"); do drive click level:more; done
  drive click create screen battle
}
