#pragma once

#include <algorithm>

#include "server/net/policy.h"

namespace othismos {

// So much in each period, and as much at once after a quiet spell.
struct Rate {
  std::int64_t amount = 0;
  std::chrono::nanoseconds period;

  std::chrono::nanoseconds time_for(std::int64_t cost) const {
    return cost * (period / std::max<std::int64_t>(1, amount));
  }
};

inline Rate request_rate(const Limits& limits) {
  return {std::int64_t{10} * limits.requests_per_second, std::chrono::seconds(10)};
}
inline Rate chat_rate(const Limits& limits) {
  return {limits.chat_per_minute / 3, std::chrono::seconds(20)};
}
inline Rate writing_rate(const Limits& limits) {
  return {std::int64_t{limits.mib_per_day} << 20, std::chrono::days(1)};
}
inline Rate login_rate(const Limits& limits) {
  return {limits.logins_per_minute, std::chrono::minutes(1)};
}
inline Rate guessing_rate(const Limits& limits) {
  return {limits.logins_per_minute / 3, std::chrono::minutes(1)};
}

// What has been spent against a rate. It does not keep the rate, which may change.
class Allowance {
 public:
  bool covers(std::int64_t cost, Rate rate, Moment now) const {
    return rested(now) || paid_off_ + rate.time_for(cost) <= now + rate.period;
  }
  // Whether it is covered or not.
  void charge(std::int64_t cost, Rate rate, Moment now) {
    paid_off_ = std::max<std::chrono::nanoseconds>(paid_off_, now) + rate.time_for(cost);
  }
  bool spend(std::int64_t cost, Rate rate, Moment now) {
    if (!covers(cost, rate, now)) return false;
    charge(cost, rate, now);
    return true;
  }
  bool rested(Moment now) const { return paid_off_ <= now; }

 private:
  std::chrono::nanoseconds paid_off_{};
};

// Kept by account, so that reconnecting does not renew them.
struct Allowances {
  Allowance requests;
  Allowance chat;
  Allowance writing;  // In bytes of journal.
};

}  // namespace othismos
