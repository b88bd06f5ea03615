#include "server/store/postgres/layout.h"

#include <fmt/core.h>

#include <array>

namespace othismos {
namespace {

// Every id has one collation, or a join could not use its index.
void lay_out_club(Sql& sql) {
  for (const char* statement : {
           R"(CREATE TABLE sanctions (subject text, deed bigint, made bigint NOT NULL, until
               bigint NOT NULL, low bytea, high bytea, record bytea NOT NULL, PRIMARY KEY
               (subject, deed)))",
           "CREATE INDEX ON sanctions (high, low)",
           R"(CREATE TABLE reports (id text PRIMARY KEY, made bigint NOT NULL, reporter text
               NOT NULL, record bytea NOT NULL))",
           "CREATE INDEX ON reports (made)",
           "CREATE INDEX ON reports (reporter)",
           "CREATE TABLE actions (made bigint, words text, PRIMARY KEY (made, words))",
           R"(CREATE TABLE bonds (account text COLLATE "C", kind bigint, other text COLLATE
               "C", PRIMARY KEY (account, kind, other)))",
           "CREATE INDEX ON bonds (other, kind)",
           R"(CREATE TABLE lines (channel text, id bigint, account text COLLATE "C", record
               bytea NOT NULL, PRIMARY KEY (channel, id, account)))",
           "CREATE INDEX ON lines (id)",
           "CREATE INDEX ON lines (account)",
           R"(CREATE TABLE careers (account text COLLATE "C", ladder text COLLATE "C", depth
               bigint NOT NULL, record bytea NOT NULL, PRIMARY KEY (account, ladder)))",
           "CREATE INDEX ON careers (ladder, depth, account)",
           R"(CREATE TABLE results (account text COLLATE "C", ladder text COLLATE "C", made
               bigint, match text COLLATE "C", points bigint, PRIMARY KEY (account, ladder,
               made, match)))",
           R"(CREATE TABLE searches (account text COLLATE "C" PRIMARY KEY, pool text NOT NULL,
               since bigint NOT NULL, record bytea NOT NULL))",
           "CREATE INDEX ON searches (pool, since)",
           R"(CREATE TABLE tournaments (id text PRIMARY KEY, made bigint NOT NULL, unfinished
               bigint, starts_at bigint, creator text NOT NULL, record bytea NOT NULL))",
           "CREATE INDEX ON tournaments (unfinished, made)",
           R"(CREATE TABLE entrants (account text COLLATE "C", tournament text, PRIMARY KEY
               (account, tournament)))",
       })
    sql.write(statement);
}

void to_first_format(Sql& sql) {
  lay_out_club(sql);
  for (const char* statement : {
           R"(CREATE FUNCTION clock_us() RETURNS bigint LANGUAGE sql
              AS 'SELECT (extract(epoch FROM clock_timestamp()) * 1000000)::bigint')",
           R"(CREATE FUNCTION hold(key text) RETURNS void LANGUAGE sql
              AS 'SELECT pg_advisory_xact_lock(hashtextextended(key, 0))')",
           R"(CREATE FUNCTION try_to_hold(key text) RETURNS bigint LANGUAGE sql
              AS 'SELECT pg_try_advisory_xact_lock(hashtextextended(key, 0))::int::bigint')",
           R"(CREATE TABLE accounts (id text COLLATE "C" PRIMARY KEY, record bytea NOT NULL))",
           R"(CREATE TABLE tokens (hash bytea PRIMARY KEY, account text COLLATE "C" NOT NULL,
              used bigint NOT NULL))",
           "CREATE INDEX ON tokens (account, used)",
           R"(CREATE TABLE names (likeness text COLLATE "C", claimed bigint, account text
              COLLATE "C", PRIMARY KEY (likeness, claimed, account)))",
           "CREATE INDEX ON names (account)",
           "CREATE TABLE facts (key text PRIMARY KEY, value bytea NOT NULL)",
           "CREATE TABLE contents (digest bytea PRIMARY KEY, bundle bytea NOT NULL)",
           R"(CREATE TABLE matches (id text COLLATE "C" PRIMARY KEY, record bytea NOT NULL,
              made bigint NOT NULL, finished_at bigint, wake_at bigint, stopped_at bigint,
              owner text, listed bigint, sought text, vacancies bigint, attendance bytea,
              merit bigint))",
           "CREATE INDEX ON matches (finished_at) WHERE finished_at IS NOT NULL",
           "CREATE INDEX ON matches (wake_at) WHERE wake_at IS NOT NULL",
           "CREATE INDEX ON matches (owner) WHERE owner IS NOT NULL",
           "CREATE INDEX ON matches (listed, merit DESC, id) WHERE listed IS NOT NULL",
           "CREATE INDEX ON matches (sought, made) WHERE sought IS NOT NULL",
           R"(CREATE TABLE seats (account text COLLATE "C", finished bigint, match text
              COLLATE "C", shown bigint, PRIMARY KEY (account, finished, match)))",
           "CREATE INDEX ON seats (match)",
           R"(CREATE TABLE entries (match text COLLATE "C", sequence bigint, whole bigint NOT
              NULL, entry bytea NOT NULL, PRIMARY KEY (match, sequence)))",
           R"(CREATE TABLE packs (match text COLLATE "C", first bigint, entries bytea NOT
              NULL, PRIMARY KEY (match, first)))",
           // They are compressed already.
           "ALTER TABLE packs ALTER entries SET STORAGE EXTERNAL",
           // Each commit updates a row, so there must be room on its page for the new version.
           R"(CREATE TABLE nodes (id text PRIMARY KEY, address text NOT NULL, shards bigint
              NOT NULL, lease bigint NOT NULL, running bigint NOT NULL, report bytea NOT NULL,
              draining bigint DEFAULT 0, serial bigint DEFAULT 0, serial_before bigint) WITH
              (fillfactor = 10))",
           R"(CREATE TABLE presences (node text, session bigint, account text COLLATE "C" NOT
              NULL, address text NOT NULL, record bytea NOT NULL, bot bigint NOT NULL, PRIMARY
              KEY (node, session)))",
           "CREATE INDEX ON presences (account)",
           "CREATE INDEX ON presences (bot, account)",
           "CREATE INDEX ON presences (address, node)",
           R"(CREATE TABLE stays (node text, session bigint, match text, PRIMARY KEY (node,
              session, match)))",
           R"(CREATE TABLE edicts (serial bigint PRIMARY KEY, made bigint NOT NULL, record
              bytea NOT NULL))",
           "INSERT INTO format (version, oldest_that_can_run) VALUES (1, 1)",
       })
    sql.write(statement);
}

}  // namespace

void lay_out_tables(Sql& sql) {
  constexpr std::array<void (*)(Sql&), postgres_format> steps{to_first_format};
  const std::string encoding = sql.run("SHOW server_encoding").at(0);
  if (encoding != "UTF8" && encoding != "SQL_ASCII") {
    throw StoreFailure(fmt::format(
        "the database's encoding is {}, which can't hold every name: create it with UTF8",
        encoding));
  }
  // Nodes may start together.
  sql.write("SELECT pg_advisory_xact_lock(hashtextextended('format', 0))");
  sql.write(
      "CREATE TABLE IF NOT EXISTS format (version bigint PRIMARY KEY, oldest_that_can_run bigint)");
  const Row found = sql.rows("SELECT max(version), max(oldest_that_can_run) FROM format").at(0);
  if (found.number(1) > postgres_format) {
    throw StoreFailure(
        fmt::format("the database has format {}, and this server reads up to {}: update it",
                    found.number(0), postgres_format));
  }
  for (auto format = found.number(0); format < postgres_format; ++format) steps.at(format)(sql);
}

}  // namespace othismos
