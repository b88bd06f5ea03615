// What has lately been said: to the whole server, at each match, and between each two players.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

struct Channel {
  static Channel of_server() { return {}; }
  static Channel of_match(const MatchId& match) {
    return {match.empty() ? "" : "match " + match.text};
  }
  static Channel between(const AccountId& one, const AccountId& another) {
    return {std::min(one, another).text + " " + std::max(one, another).text};
  }
  std::string key;
};

class TalkTable {
 public:
  static constexpr int lines_kept = 200;  // In each channel.
  static constexpr int days_kept = 30;

  explicit TalkTable(Sql& sql) : sql_(sql) {}

  void add(const Channel& channel, const stored::Line& line);
  // The oldest first.
  std::vector<stored::Line> of(const Channel& channel);
  // The latest first.
  std::vector<stored::Line> said_by(const AccountId& account, int most);
  // Some of those that are too old.
  void purge();

 private:
  Sql& sql_;
};

}  // namespace othismos
