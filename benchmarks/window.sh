#!/usr/bin/env bash
# Drives the real client on a display of its own. It is sourced by benchmarks/client and
# docs/screenshots, from the project's root.

work=$(mktemp -d)
export XDG_DATA_HOME=$work XDG_CONFIG_HOME=$work ALSOFT_DRIVERS=null LC_ALL=C.UTF-8
screen=
client=
trap 'kill $client $screen 2>/dev/null || true; rm -rf "$work"' EXIT
./run install tests

# open_screen WIDTHxHEIGHT
open_screen() {
  local number
  size=$1
  exec {output}< <(exec Xvfb -displayfd 1 -screen 0 "${size}x24" -nolisten tcp -noreset)
  screen=$!
  read -r number <&"$output"
  export DISPLAY=:$number
}

# await TITLE: until the window's title holds that, for half a minute at most.
await() { timeout 30 xdotool search --sync --name "$1" >/dev/null; }

# open_client FLAG...
open_client() {
  build/bin/othismos --host 127.0.0.1:0 --size "$size" "$@" &
  client=$!
  await Othismos
  xdotool search --name Othismos windowmove 0 0 windowfocus
}

# press KEY [SECONDS TO WAIT]
press() {
  xdotool key "$1"
  sleep "${2:-0.8}"
}

# These two take a place on the 1280 × 720 design, whatever the size.
point() {
  xdotool mousemove $(($1 * ${size%x*} / 1280)) $(($2 * ${size#*x} / 720))
  sleep 0.6
}
click() {
  point "$1" "$2"
  xdotool click 1
  sleep "${3:-1}"
}
