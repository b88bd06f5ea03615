#!/usr/bin/env bash
# PostgreSQL servers of a script's own. Source it once `work` is a scratch folder. Each server is
# named by its port.

pg_bin=$(printf '%s\n' /usr/lib/postgresql/*/bin | sort -V | tail -n 1)
pg_home=${work:?}/postgres
mkdir "$pg_home"
# It refuses to run as root.
pg_owner=(env --chdir=/)
if ((EUID == 0)); then
  chmod o+x "$work"
  chown postgres "$pg_home"
  pg_owner=(setpriv --reuid=postgres --regid=postgres --clear-groups -- "${pg_owner[@]}")
fi

# pg PROGRAM ARGUMENT...
pg() { "${pg_owner[@]}" "$pg_bin/$1" "${@:2}" >>"$work/postgres.log" 2>&1; }

# pg_create PORT HOST: it trusts whoever can reach it, so HOST must be a private one.
pg_create() {
  pg initdb --pgdata "$pg_home/$1" --username othismos --encoding UTF8 --no-locale --no-sync
  printf '%s\n' "listen_addresses = '$2'" "unix_socket_directories = ''" >>"$pg_home/$1/postgresql.conf"
  printf 'host %s all all trust\n' all replication >"$pg_home/$1/pg_hba.conf"
}

# pg_start PORT
pg_start() { pg pg_ctl start --pgdata "$pg_home/$1" --options "-p $1"; }

# pg_stop PORT [MODE]: by default, as in a crash.
pg_stop() { pg pg_ctl stop --pgdata "$pg_home/$1" --mode "${2:-immediate}"; }

pg_stop_all() {
  local folder
  for folder in "$pg_home"/*/; do pg_stop "$(basename "$folder")" || true; done
}
