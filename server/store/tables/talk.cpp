#include "server/store/tables/talk.h"

namespace othismos {

void TalkTable::add(const Channel& channel, const stored::Line& line) {
  sql_.write(
      "INSERT INTO lines VALUES ($1, $2, $3, $4) ON CONFLICT DO NOTHING",
      {channel.key, line.said().id(), line.said().account(), Sql::Blob{line.SerializeAsString()}});
  // Another node may be trimming the channel too, and no move should wait for that.
  if (sql_.number("SELECT try_to_hold($1)", {"talk " + channel.key}) == 0) return;
  sql_.write(R"(DELETE FROM lines WHERE channel = $1 AND id <=
      (SELECT id FROM lines WHERE channel = $1 ORDER BY id DESC LIMIT 1 OFFSET $2))",
             {channel.key, lines_kept});
}

std::vector<stored::Line> TalkTable::of(const Channel& channel) {
  return sql_.messages<stored::Line>("SELECT record FROM lines WHERE channel = $1 ORDER BY id",
                                     {channel.key});
}

std::vector<stored::Line> TalkTable::said_by(const AccountId& account, int most) {
  return sql_.messages<stored::Line>(
      "SELECT record FROM lines WHERE account = $1 ORDER BY id DESC LIMIT $2",
      {account.text, most});
}

void TalkTable::purge() {
  sql_.write(R"(DELETE FROM lines WHERE id IN
      (SELECT id FROM lines WHERE id < (SELECT clock_us() - 86400000000 * $1) LIMIT 5000))",
             {days_kept});
}

}  // namespace othismos
