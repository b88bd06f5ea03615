#include "server/net/node/ledger.h"

namespace othismos {
namespace {

// So much in each period.
std::pair<std::int64_t, std::chrono::nanoseconds> rate_of(Meter meter, const Limits& limits) {
  using std::chrono::minutes, std::chrono::seconds;
  switch (meter) {
    case Meter::requests: return {std::int64_t{10} * limits.requests_per_second, seconds(10)};
    case Meter::chat: return {limits.chat_per_minute / 3, seconds(20)};
    case Meter::writing: return {std::int64_t{limits.mib_per_day} << 20, std::chrono::days(1)};
    case Meter::guesses: return {limits.logins_per_minute / 3, minutes(1)};
    case Meter::call_offs:
    case Meter::reports:
    case Meter::tournaments: return {Limits::of_each_an_hour, std::chrono::hours(1)};
    case Meter::sets_of_mods: return {Limits::sets_of_mods_a_minute, minutes(1)};
    case Meter::logins:
    case Meter::inquiries: break;
  }
  return {limits.logins_per_minute, minutes(1)};
}

}  // namespace

Cost::Cost(Meter on, std::int64_t amount, const Limits& limits) : meter(on) {
  const auto [allowed, each] = rate_of(on, limits);
  period = each;
  time = amount * (each / std::max<std::int64_t>(1, allowed));
}

bool Ledger::covers(const std::string& spender, const Cost& cost, Moment now) {
  Page& page = page_of(spender);
  const std::scoped_lock lock(page.mutex);
  return page.balance(spender, cost.meter).covers(cost, now);
}

void Ledger::charge(const std::string& spender, const Cost& cost, Moment now) {
  Page& page = page_of(spender);
  const std::scoped_lock lock(page.mutex);
  page.charge(spender, cost, now);
}

bool Ledger::spend(const std::string& spender, const Cost& cost, Moment now) {
  Page& page = page_of(spender);
  const std::scoped_lock lock(page.mutex);
  if (!page.balance(spender, cost.meter).covers(cost, now)) return false;
  page.charge(spender, cost, now);
  return true;
}

int Ledger::add_connections(const std::string& address, int more) {
  Page& page = page_of(address);
  const std::scoped_lock lock(page.mutex);
  return page.spenders[address].connections += more;
}

cluster::Spending Ledger::take_news() {
  cluster::Spending all;
  for (Page& page : pages_) {
    const std::scoped_lock lock(page.mutex);
    all.MergeFrom(std::exchange(page.news, {}));
  }
  return all;
}

void Ledger::hear(const cluster::Spending& news, Moment now) {
  for (const cluster::Spending::Line& line : news.lines()) {
    // A newer node may have more meters.
    if (line.meter() >= meters) continue;
    Page& page = page_of(line.spender());
    const std::scoped_lock lock(page.mutex);
    page.balance(line.spender(), static_cast<Meter>(line.meter()))
        .add(std::chrono::nanoseconds(line.nanoseconds()), now);
  }
}

void Ledger::forget_the_rested(Moment now) {
  const auto owes = [now](const Balance& balance) { return balance.paid_off > now; };
  for (Page& page : pages_) {
    const std::scoped_lock lock(page.mutex);
    std::erase_if(page.spenders, [&](const auto& entry) {
      return entry.second.connections == 0 && std::ranges::none_of(entry.second.balances, owes);
    });
  }
}

void Ledger::Page::charge(const std::string& spender, const Cost& cost, Moment now) {
  Balance& own = balance(spender, cost.meter);
  own.add(cost.time, now);
  own.untold += cost.time;
  if (own.untold < cost.period / 20) return;
  cluster::Spending::Line& line = *news.add_lines();
  line.set_spender(spender);
  line.set_meter(static_cast<int>(cost.meter));
  line.set_nanoseconds(std::exchange(own.untold, {}).count());
}

Ledger::Page& Ledger::page_of(const std::string& spender) {
  return pages_.at(std::hash<std::string>()(spender) % pages_.size());
}

}  // namespace othismos
