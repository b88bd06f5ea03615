#pragma once

#include <algorithm>

#include "server/match/host.h"

namespace othismos {

// docs/hosting.md explains each.
struct Limits {
  int matches = 10'000;
  int matches_per_account = 20;
  int connections_per_address = 32;
  int thoughts = 64;
  int requests_per_second = 30;
  int chat_per_minute = 30;
  int logins_per_minute = 30;
};

// What a host decides about a server, apart from where it listens and what it stores.
struct Customs {
  Limits limits;
  Patience patience;
  std::string password;
  int keep_days = 0;
};

// Lets through `amount` in each `period`, and as much at once after a quiet spell.
class Allowance {
 public:
  Allowance(std::int64_t amount, Moment period)
      : unit_(period / std::max<std::int64_t>(1, amount)), period_(period) {}

  bool covers(int cost, Moment now) const {
    return rested(now) || paid_off_ + cost * unit_ <= now + period_;
  }
  bool spend(int cost, Moment now) {
    if (!covers(cost, now)) return false;
    paid_off_ = std::max(paid_off_, now) + cost * unit_;
    return true;
  }
  bool rested(Moment now) const { return paid_off_ <= now; }

 private:
  Moment unit_;
  Moment period_;
  Moment paid_off_{};
};

// Kept by account, so that reconnecting does not renew them.
struct Allowances {
  Allowance requests;
  Allowance chat;
};

}  // namespace othismos
