// What each account and each address has spent of its allowances, so that reconnecting renews
// nothing. For any thread.
#pragma once

#include <array>
#include <mutex>
#include <unordered_map>

#include "server/net/policy.h"

namespace othismos {

// Logins, guesses and inquiries are an address's, and the rest an account's. Nodes tell each other
// these numbers.
enum class Meter {
  requests,
  chat,
  writing,  // In bytes of journal.
  logins,
  guesses,    // At the server's password.
  inquiries,  // After its status. Apart from logins, so that a list costs nobody a seat.
  call_offs,
  reports,
  tournaments,   // That it makes.
  sets_of_mods,  // That must be loaded for it.
};

// What something costs, as the time that it takes to pay off. After a quiet spell, a whole period's
// worth may be spent at once.
struct Cost {
  Cost(Meter on, std::int64_t amount, const Limits& limits);

  Meter meter;
  std::chrono::nanoseconds time{};
  std::chrono::nanoseconds period{};
};

class Ledger {
 public:
  bool covers(const std::string& spender, const Cost& cost, Moment now);
  // Whether it is covered or not.
  void charge(const std::string& spender, const Cost& cost, Moment now);
  bool spend(const std::string& spender, const Cost& cost, Moment now);

  // Counts an address's connections to this node, and returns how many there then are.
  int add_connections(const std::string& address, int more);

  // For the other nodes: each sum that has come to a twentieth of its period since it was last
  // told.
  cluster::Spending take_news();
  void hear(const cluster::Spending& news, Moment now);
  void forget_the_rested(Moment now);

 private:
  struct Balance {
    bool covers(const Cost& cost, Moment now) const {
      return paid_off <= now || paid_off + cost.time <= now + cost.period;
    }
    void add(std::chrono::nanoseconds time, Moment now) {
      paid_off = std::max<std::chrono::nanoseconds>(paid_off, now) + time;
    }

    std::chrono::nanoseconds paid_off{};
    std::chrono::nanoseconds untold{};
  };

  static constexpr int meters = static_cast<int>(Meter::sets_of_mods) + 1;

  struct Spender {
    std::array<Balance, meters> balances;
    int connections = 0;
  };

  // There are many, so that shards seldom wait for each other.
  struct Page {
    Balance& balance(const std::string& spender, Meter meter) {
      return spenders[spender].balances.at(static_cast<std::size_t>(meter));
    }
    void charge(const std::string& spender, const Cost& cost, Moment now);

    std::mutex mutex;
    std::unordered_map<std::string, Spender> spenders;
    cluster::Spending news;
  };

  Page& page_of(const std::string& spender);

  std::array<Page, 64> pages_;
};

}  // namespace othismos
