// A count of coins, wares and cards, for the tests that nothing is made or lost.
#pragma once

#include <set>

#include "server/rules/campaign/state.h"

namespace othismos {

struct Holdings {
  int copper = 0;
  std::multiset<std::string> wares;
  std::multiset<std::string> cards;

  // What is lent is not counted.
  void add(const Hero& hero);
  void add(const Cards& deck);
  void add(const campaign::Company& company);
  bool operator==(const Holdings&) const = default;
};

std::ostream& operator<<(std::ostream& out, const Holdings& holdings);

// All that the companies, the fixtures of the first one's place and their unfinished games hold.
Holdings holdings_in(const campaign::Realm& realm);

}  // namespace othismos
