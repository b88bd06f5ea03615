#include "server/net/club/searches.h"

#include "server/club/pairing.h"
#include "server/club/rating.h"
#include "server/net/club/careers.h"
#include "server/net/club/summons.h"
#include "server/net/secrets.h"
#include "shared/text.h"

namespace othismos {
namespace {

std::string pool_of(const wire::Seek& wanted) {
  return to_hex(hash_of(wanted.SerializeAsString()));
}

void pair_within(Tables& tables, const Occasion& at, const std::string& pool) {
  // So that no commit is long. The rest are seen to a second later.
  constexpr int most_looked_at = 200;
  constexpr std::chrono::seconds time_to_come(30);
  // The oldest and the newest in turn, so that a crowd whom nobody suits can't hide everyone else.
  const bool newest = at.now / std::chrono::seconds(1) % 2 == 1;
  const std::vector<stored::Search> searches =
      tables.searches.in_pool(pool, most_looked_at, newest);
  const auto account = [&](int index) { return AccountId{searches[index].person().account()}; };
  for (auto [one, next] : pair_off(searches, at.now)) {
    if (fresh_dice().pick(2) == 1) std::swap(one, next);
    const wire::Seek& wanted = searches[one].wanted();
    tables.searches.erase(account(one));
    tables.searches.erase(account(next));
    summon(tables, table_between(at, wanted.options(), wanted.terms(),
                                 {{searches[one].person(), searches[next].person()}},
                                 at.now + time_to_come));
  }
}

void save_search(Tables& tables, stored::Search search) {
  std::vector<AccountId> blocked = tables.bonds.from({search.person().account()}, Regard::block);
  std::ranges::sort(blocked);
  search.clear_blocked();
  for (const AccountId& one : blocked) search.add_blocked(one.text);
  tables.searches.save(pool_of(search.wanted()), search);
}

}  // namespace

void note_blocks_in_search(Tables& tables, const AccountId& account) {
  if (const auto search = tables.searches.of(account)) save_search(tables, *search);
}

void begin_search(Tables& tables, const Occasion& at, const wire::Person& seeker,
                  const wire::Seek& wanted) {
  const AccountId account{seeker.account()};
  const auto earlier = tables.searches.of(account);
  if (earlier && pool_of(earlier->wanted()) == pool_of(wanted)) return;
  const stored::Career career = career_at(tables, account, wanted.options(), wanted.terms());
  stored::Search search;
  *search.mutable_wanted() = wanted;
  *search.mutable_person() = seeker;
  *search.mutable_rating() = rating_of(career);
  search.set_last_rival(career.last_rival());
  search.set_since(at.now.count());
  save_search(tables, search);
  if (tables.facts.try_to_hold("pairing")) pair_within(tables, at, pool_of(wanted));
}

void pair_seekers(Tables& tables, const Occasion& at) {
  if (!tables.facts.try_to_hold("pairing")) return;
  tables.searches.drop_those_who_left();
  for (const std::string& pool : tables.searches.busy_pools()) pair_within(tables, at, pool);
}

}  // namespace othismos
