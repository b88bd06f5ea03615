// Who is paired with whom.

#include "server/club/pairing.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

// All have waited since 0.
std::vector<stored::Search> searches_at(const std::vector<int>& ratings) {
  std::vector<stored::Search> searches;
  for (const int points : ratings) {
    searches.emplace_back().mutable_rating()->set_points(points);
    searches.back().mutable_person()->set_account(std::to_string(searches.size() - 1));
  }
  return searches;
}

Pairs pairs_after(int seconds, const std::vector<stored::Search>& searches) {
  return pair_off(searches, std::chrono::seconds(seconds));
}

TEST_CASE("Pairing: the one who has waited longest gets the nearest") {
  CHECK(pairs_after(0, searches_at({1500, 1600, 1520, 1530, 2000})) == Pairs{{0, 2}, {1, 3}});
}

TEST_CASE("Pairing: the reach is 150 points, and 15 more for each second of the shorter wait") {
  auto searches = searches_at({1500, 1800});
  CHECK(pairs_after(9, searches).empty());
  CHECK(pairs_after(10, searches) == Pairs{{0, 1}});
  searches[1].set_since(60'000);
  CHECK(pairs_after(69, searches).empty());
  CHECK(pairs_after(70, searches) == Pairs{{0, 1}});
}

TEST_CASE("Pairing: two who have just met wait ten seconds for someone else") {
  auto searches = searches_at({1500, 1500});
  searches[0].set_last_rival("1");
  searches[1].set_last_rival("0");
  CHECK(pairs_after(9, searches).empty());
  CHECK(pairs_after(10, searches) == Pairs{{0, 1}});
}

TEST_CASE("Pairing: two are passed over if either has blocked the other") {
  auto searches = searches_at({1500, 1500, 1600});
  const int blocker = GENERATE(0, 1);
  searches[blocker].add_blocked(std::to_string(1 - blocker));
  CHECK(pairs_after(0, searches) == Pairs{{0, 2}});
}

}  // namespace
}  // namespace othismos
