#include "server/store/tables/bans.h"

namespace othismos {

bool Bans::cover(const std::string& origin) {
  const auto own = Network::parse(origin);
  if (!own) return false;
  const auto [low, high] = own->span();
  return !sql_.run("SELECT network FROM bans WHERE low <= $1 AND high >= $2 LIMIT 1",
                   {Sql::Blob{low}, Sql::Blob{high}})
              .empty();
}

void Bans::add(const Network& network) {
  const auto [low, high] = network.span();
  sql_.write("INSERT INTO bans VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
             {network.text(), Sql::Blob{low}, Sql::Blob{high}});
}

bool Bans::lift(const Network& network) {
  return !sql_.run("DELETE FROM bans WHERE network = $1 RETURNING network", {network.text()})
              .empty();
}

std::vector<std::string> Bans::list() { return sql_.run("SELECT network FROM bans ORDER BY low"); }

}  // namespace othismos
