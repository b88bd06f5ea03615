#include "server/store/tables/sanctions.h"

namespace othismos {

void Sanctions::impose(const wire::Sanction& sanction) {
  const auto network = Network::parse(sanction.network());
  const std::string subject = network ? network->text() : sanction.person().account();
  const auto [low, high] = network ? network->span() : std::pair<std::string, std::string>();
  sql_.write(R"(INSERT INTO sanctions VALUES ($1, $2, clock_us(), $3, $4, $5, $6)
      ON CONFLICT (subject, deed) DO UPDATE SET made = clock_us(), until = $3, record = $6)",
             {subject, sanction.deed(), sanction.until() > 0 ? sanction.until() : INT64_MAX,
              Sql::Blob{low}, Sql::Blob{high}, Sql::Blob{sanction.SerializeAsString()}});
}

bool Sanctions::lift(wire::Moderate::Deed deed, const std::string& subject) {
  return !sql_.run("DELETE FROM sanctions WHERE subject = $1 AND deed = $2 RETURNING subject",
                   {subject, deed})
              .empty();
}

std::optional<wire::Sanction> Sanctions::on(wire::Moderate::Deed deed, const AccountId& account) {
  return sql_.message<wire::Sanction>(R"(SELECT record FROM sanctions
      WHERE subject = $1 AND deed = $2 AND until > clock_us() / 1000000)",
                                      {account.text, deed});
}

std::optional<wire::Sanction> Sanctions::covering(const std::string& origin) {
  const auto own = Network::parse(origin);
  if (!own) return std::nullopt;
  const auto [low, high] = own->span();
  return sql_.message<wire::Sanction>(R"(SELECT record FROM sanctions
      WHERE high >= $2 AND low <= $1 AND until > clock_us() / 1000000 ORDER BY until DESC LIMIT 1)",
                                      {Sql::Blob{low}, Sql::Blob{high}});
}

std::vector<wire::Sanction> Sanctions::in_force(int most) {
  return sql_.messages<wire::Sanction>(
      "SELECT record FROM sanctions WHERE until > clock_us() / 1000000 ORDER BY made DESC LIMIT $1",
      {most});
}

void Sanctions::purge() { sql_.write("DELETE FROM sanctions WHERE until <= clock_us() / 1000000"); }

}  // namespace othismos
