// What an operator decides about a server, apart from where it listens and what it stores. All of
// it can change while the server runs. docs/operators/hosting.md explains each setting.
#pragma once

#include "server/match/services.h"

namespace othismos {

struct Limits {
  // Matches called off, reports filed and tournaments made, by one account.
  static constexpr int of_each_an_hour = 10;
  static constexpr int sets_of_mods_a_minute = 10;

  int matches = 10'000;
  int matches_per_account = 20;
  int connections_per_address = 32;
  int thoughts = 64;
  int requests_per_second = 30;
  int chat_per_minute = 30;
  int logins_per_minute = 30;
  int mib_per_day = 100;
};

struct Policy {
  Limits limits;
  Patience patience;
  std::string password;
  int keep_days = 0;
  int min_free_mib = 256;
};

}  // namespace othismos
