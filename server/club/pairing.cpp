#include "server/club/pairing.h"

#include <algorithm>

#include "server/rules/values.h"

namespace othismos {
namespace {

using std::chrono::milliseconds;

int gap_between(const stored::Search& one, const stored::Search& another) {
  return std::abs(one.rating().points() - another.rating().points());
}

// Its list is sorted.
bool blocks(const stored::Search& one, const stored::Search& another) {
  return std::binary_search(one.blocked().begin(), one.blocked().end(), another.person().account());
}

bool suit(const stored::Search& older, const stored::Search& newer, milliseconds now) {
  // Two who finish together ask again together, and would otherwise never meet anyone else.
  constexpr std::chrono::seconds before_a_return_match(10);
  const milliseconds wait = now - milliseconds(newer.since());
  const bool just_met = older.last_rival() == newer.person().account() &&
                        newer.last_rival() == older.person().account();
  return gap_between(older, newer) <= reach_after(wait) &&
         (!just_met || wait >= before_a_return_match) && !blocks(older, newer) &&
         !blocks(newer, older);
}

}  // namespace

int reach_after(milliseconds wait) {
  constexpr int at_first = 150;
  constexpr int more_each_second = 15;
  const milliseconds counted = std::clamp<milliseconds>(wait, {}, std::chrono::hours(1));
  return at_first + more_each_second * static_cast<int>(counted / std::chrono::seconds(1));
}

std::vector<std::pair<int, int>> pair_off(std::span<const stored::Search> searches,
                                          milliseconds now) {
  std::vector<std::pair<int, int>> pairs;
  std::vector<bool> taken(searches.size());
  for (int one = 0; one < count(searches); ++one) {
    const auto gap_to = [&](int next) { return gap_between(searches[one], searches[next]); };
    std::optional<int> rival;
    for (int next = one + 1; next < count(searches) && !taken[one]; ++next) {
      if (!taken[next] && (!rival || gap_to(next) < gap_to(*rival)) &&
          suit(searches[one], searches[next], now))
        rival = next;
    }
    if (!rival) continue;
    taken[*rival] = true;
    pairs.emplace_back(one, *rival);
  }
  return pairs;
}

}  // namespace othismos
