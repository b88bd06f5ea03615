// All that one thread of a server owns: its rooms, the accounts, the outbox and the time. It knows
// nothing of sockets or sessions.
#pragma once

#include "server/net/accounts.h"
#include "server/net/allowance.h"
#include "server/net/bans.h"
#include "server/net/editions.h"
#include "server/net/replay_cache.h"
#include "server/net/rooms.h"
#include "server/net/work_queue.h"

namespace othismos {

// The threads and the time that a shard is given.
struct Surroundings {
  Offload commit;
  Offload think;
  Offload think_slowly;  // On the same threads, after a pause.
  Offload hash;          // Passwords.
  Offload replay;        // One thread only.
  std::function<Moment()> uptime;
};

struct Counters {
  std::int64_t commands = 0;
  std::int64_t refusals = 0;
  std::int64_t faults = 0;
};

class Shard final : public RoomServices {
 public:
  Shard(Store& store, Match::EditionPointer edition, Policy policy, Surroundings surroundings);

  Outbox& outbox() override { return outbox_; }
  JournalStore& journal() override { return store_; }
  Directory& directory() { return store_; }
  Moment now() const override { return stalled_at_.value_or(earlier_ + uptime_()); }
  Match::EditionPointer edition(const std::string& digest) override;

  const Policy& policy() const { return policy_; }
  void set_policy(Policy policy) { policy_ = std::move(policy); }
  Rooms& rooms() { return rooms_; }
  Accounts& accounts() { return accounts_; }
  Bans& bans() { return bans_; }
  Editions& editions() { return editions_; }
  Counters& counters() { return counters_; }
  WorkQueue& thoughts() { return thoughts_; }
  WorkQueue& passwords() { return passwords_; }
  WorkQueue& replays() { return replays_; }
  // For the work of `replays`, which may outlast the shard.
  const std::shared_ptr<ReplayCache>& replay_cache() const { return replay_cache_; }
  Allowances& allowances_of(const AccountId& account) { return allowances_[account]; }

  bool heroes_are_away(const AccountId& account);
  bool disk_is_nearly_full() const;
  // A commit has been kept waiting, and time stands still until it is through.
  bool stalled() const { return stalled_at_.has_value(); }

  // Called each second.
  void tick();
  void save_time();

 private:
  const Patience& patience() const override { return policy_.patience; }
  void think(Haste haste, std::function<void()> work, std::function<void()> then) override;
  std::vector<Hero> heroes_for(const AccountId& account, const stored::Match& record) override;
  wire::Levy levy_for(const AccountId& account, const stored::Match& record) override;
  void bring_home(const AccountId& account, const std::vector<Hero>& heroes) override;
  void charge(const AccountId& account, std::size_t bytes) override;
  void withdraw_rematch(const MatchId& past, const MatchId& offered) override;
  void report_fault(const MatchId& match, const std::string& cause) override;
  void watch_commits();
  void keep_house();

  Store& store_;
  Policy policy_;
  std::function<Moment()> uptime_;
  Moment earlier_;  // The running time, less this run's uptime.
  std::optional<Moment> stalled_at_;
  Outbox outbox_;
  WorkQueue thoughts_;
  WorkQueue slow_thoughts_;
  WorkQueue passwords_;
  WorkQueue replays_;
  std::shared_ptr<ReplayCache> replay_cache_ = std::make_shared<ReplayCache>();
  Accounts accounts_;
  Bans bans_;
  Editions editions_;
  Rooms rooms_;
  Counters counters_;
  std::map<AccountId, Allowances> allowances_;
  std::int64_t ticks_ = 0;
  std::int64_t commits_seen_ = 0;
  int ticks_in_one_commit_ = 0;
  bool warned_of_disk_ = false;
};

}  // namespace othismos
