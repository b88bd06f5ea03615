#include "server/net/shard.h"

#include <spdlog/spdlog.h>

#include "server/rules/levies/fitness.h"

namespace othismos {
namespace {

constexpr const char* time_key = "running time";

}  // namespace

Shard::Shard(Store& store, Match::EditionPointer edition, Policy policy, Surroundings surroundings)
    : store_(store),
      policy_(std::move(policy)),
      uptime_(std::move(surroundings.uptime)),
      earlier_(std::stoll(store.fact(time_key).value_or("0"))),
      outbox_(store, std::move(surroundings.commit)),
      thoughts_(std::move(surroundings.think), outbox_),
      slow_thoughts_(std::move(surroundings.think_slowly), outbox_),
      passwords_(std::move(surroundings.hash), outbox_),
      replays_(std::move(surroundings.replay), outbox_),
      accounts_(store, outbox_),
      bans_(store, outbox_),
      editions_(store, outbox_, std::move(edition)),
      rooms_(*this, store) {
  outbox_.flush();
}

Match::EditionPointer Shard::edition(const std::string& digest) {
  auto found = editions_.find(digest);
  if (!found) throw std::runtime_error("its content is not in the store");
  return found;
}

bool Shard::heroes_are_away(const AccountId& account) {
  return std::ranges::any_of(
      rooms_.of(account), [&](const RoomPointer& room) { return room->holds_heroes_of(account); });
}

bool Shard::disk_is_nearly_full() const {
  return store_.free_bytes() >> 20 < static_cast<std::uintmax_t>(policy_.min_free_mib);
}

void Shard::tick() {
  watch_commits();
  if (stalled()) return;
  rooms_.tick();
  keep_house();
  outbox_.flush();
}

void Shard::save_time() { outbox_.write(FactWrite{time_key, std::to_string(now().count())}); }

void Shard::think(Haste haste, std::function<void()> work, std::function<void()> then) {
  (haste == Haste::paced ? slow_thoughts_ : thoughts_).run(std::move(work), std::move(then));
}

std::vector<Hero> Shard::heroes_for(const AccountId& account, const stored::Match& record) try {
  const Traits traits = traits_of(record.options());
  // Heroes in two battles at once would bring their things home twice.
  if (traits.stakes_heroes && heroes_are_away(account)) return {};
  const PartyKind kind = traits.cooperative ? wire::COOP_PARTY : wire::VERSUS_PARTY;
  return accounts_.party(account, kind, edition(record.content())->content).heroes;
} catch (const std::runtime_error& error) {
  spdlog::error("ready-made heroes stand in for account {}: {}", account.text, error.what());
  return {};
}

wire::Levy Shard::levy_for(const AccountId& account, const stored::Match& record) try {
  return levies::to_bring(edition(record.content())->content, accounts_.levies_of(account));
} catch (const std::runtime_error& error) {
  spdlog::error("a ready-made levy stands in for account {}: {}", account.text, error.what());
  return {};
}

// One damaged account must not halt the match of its allies.
void Shard::bring_home(const AccountId& account, const std::vector<Hero>& heroes) try {
  accounts_.save_heroes(account, heroes);
} catch (const std::runtime_error& error) {
  spdlog::error("heroes could not come home: {}", error.what());
}

void Shard::charge(const AccountId& account, std::size_t bytes) {
  allowances_[account].writing.charge(static_cast<std::int64_t>(bytes),
                                      writing_rate(policy_.limits), now());
}

void Shard::withdraw_rematch(const MatchId& past, const MatchId& offered) {
  const RoomPointer seen = rooms_.peek(past);
  if (seen && seen->record().rematch() == offered.text) rooms_.find(past)->offer_rematch({});
}

void Shard::report_fault(const MatchId& match, const std::string& cause) {
  ++counters_.faults;
  spdlog::error("match {} is halted: {}", match.text, cause);
}

// Nobody is shown anything during a commit, so no clock may be charged for a long one.
void Shard::watch_commits() {
  constexpr int longest_commit = 2;
  const bool progress = std::exchange(commits_seen_, outbox_.commits()) != outbox_.commits();
  ticks_in_one_commit_ = progress || !outbox_.busy() ? 0 : ticks_in_one_commit_ + 1;
  if (stalled() == (ticks_in_one_commit_ > longest_commit)) return;
  if (stalled()) {
    earlier_ = *std::exchange(stalled_at_, std::nullopt) - uptime_();
    spdlog::info("the database answers again");
  } else {
    stalled_at_ = now();
    spdlog::warn("play waits for the database: is another program holding a lock on it?");
  }
}

void Shard::keep_house() {
  if (policy_.keep_days > 0) rooms_.purge(policy_.keep_days);
  if (++ticks_ % 5 != 0) return;
  save_time();
  outbox_.write(Shrinking{});
  const bool nearly_full = disk_is_nearly_full();
  if (!std::exchange(warned_of_disk_, nearly_full) && nearly_full)
    spdlog::warn("under {} MiB of disk are free, so new matches are refused", policy_.min_free_mib);
  if (ticks_ % 60 != 0) return;
  std::erase_if(allowances_, [&](const auto& entry) {
    const auto& [requests, chat, writing] = entry.second;
    return requests.rested(now()) && chat.rested(now()) && writing.rested(now());
  });
}

}  // namespace othismos
