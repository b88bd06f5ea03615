#include "server/store/tables/presences.h"

namespace othismos {

void Presences::save(const NodeId& node, std::int64_t session, const cluster::Presence& presence) {
  sql_.write(R"(INSERT INTO presences VALUES ($1, $2, $3, $4, $5, $6)
    ON CONFLICT (node, session) DO UPDATE SET record = $5)",
             {node.text, session, presence.account(), presence.address(),
              Sql::Blob{presence.SerializeAsString()}, presence.bot() ? 1 : 0});
}

void Presences::erase(const NodeId& node, std::int64_t session) {
  sql_.write("DELETE FROM presences WHERE node = $1 AND session = $2", {node.text, session});
  sql_.write("DELETE FROM stays WHERE node = $1 AND session = $2", {node.text, session});
}

void Presences::enter(const NodeId& node, std::int64_t session, const MatchId& match) {
  sql_.write("INSERT INTO stays VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
             {node.text, session, match.text});
}

void Presences::leave(const NodeId& node, std::int64_t session, const MatchId& match) {
  sql_.write("DELETE FROM stays WHERE node = $1 AND session = $2 AND match = $3",
             {node.text, session, match.text});
}

std::vector<cluster::Presence> Presences::all() {
  return read("SELECT record FROM presences ORDER BY node, session");
}

std::vector<cluster::Presence> Presences::some(int most) {
  return read("SELECT record FROM presences ORDER BY bot, account LIMIT $1", {most});
}

std::vector<cluster::Presence> Presences::of(const AccountId& account) {
  return read("SELECT record FROM presences WHERE account = $1", {account.text});
}

std::vector<MatchId> Presences::matches_of(const AccountId& account) {
  return sql_.ids<MatchId>(
      "SELECT DISTINCT match FROM presences JOIN stays USING (node, session) WHERE account = $1",
      {account.text});
}

int Presences::count() { return static_cast<int>(sql_.number("SELECT count(*) FROM presences")); }

int Presences::count_elsewhere(const std::string& address, const NodeId& node) {
  return static_cast<int>(sql_.number(
      "SELECT count(*) FROM presences WHERE address = $1 AND node <> $2", {address, node.text}));
}

std::vector<cluster::Presence> Presences::read(const char* query, Sql::Arguments arguments) {
  std::vector<cluster::Presence> found;
  for (const std::string& bytes : sql_.run(query, arguments))
    found.push_back(parse_stored<cluster::Presence>(bytes));
  return found;
}

}  // namespace othismos
