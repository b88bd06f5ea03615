// All that one thread of a server owns: some of its sessions, some of its rooms, and the mail
// between them. It knows nothing of sockets, and never waits for the store.
#pragma once

#include "server/net/club/occasion.h"
#include "server/net/node/node.h"
#include "server/net/relay/stay.h"
#include "server/net/rooms.h"
#include "server/net/sessions.h"

namespace othismos {

class Shard final : public RoomServices, private Mail::Reader {
 public:
  Shard(Node& node, int index, Policy policy, RunningTime time);

  Node& node() const { return node_; }
  int index() const { return index_; }
  Outbox& outbox() override { return outbox_; }
  Mail& mail() { return mail_; }
  Rooms& rooms() { return rooms_; }
  Stays& stays() { return stays_; }
  Sessions& sessions() { return sessions_; }
  ShardCounts& counts() const { return node_.census().shards.at(index_); }
  Moment now() const override { return pulse_->time.at(node_.uptime()); }
  bool keeps_journals() const override { return node_.store().durable(); }
  const Policy& policy() const { return policy_; }
  void set_policy(Policy policy) { policy_ = std::move(policy); }
  Cost cost(Meter meter, std::int64_t amount) const { return {meter, amount, policy_.limits}; }
  bool disk_is_nearly_full() const;
  Occasion occasion() const;
  // Whether more work of a slow kind may wait for its thread.
  Verdict check_queue(Labour kind) const;

  // Call after each whole event. It commits what that wrote, and sends what may now be sent.
  void settle();

  // Does `work` on another thread, and `then` back on this one. Neither may throw.
  void offload(Labour kind, Job work, Job then);
  // The writes must last until they are stored.
  void commit(const std::vector<Write>& writes, Job stored);
  // `work` is given the tables on another thread, and then `use` its Attempt on this one.
  template <typename Work, typename Use>
  void read(Work work, Use use, Labour kind = Labour::read);
  void at_next_tick(Job job) { for_next_tick_.push_back(std::move(job)); }

  // On the server's own business.
  void send_errand(const MatchId& match, cluster::Visit errand, Stay::Done done);
  // This one, unless it is draining.
  NodeAddress node_to_wake_on() const;
  void tell_other_nodes(const cluster::Item& item);
  // From a link, for any of this node's shards.
  void receive(cluster::Letter letter);

  // Called each second.
  void tick();
  void take(std::shared_ptr<const Pulse> pulse);
  // Gives up its matches, and tells its players to come back.
  void drain(const std::string& reason);
  bool draining() const { return draining_; }

 private:
  const Patience& patience() const override { return policy_.patience; }
  void think(Haste haste, Job work, Job then) override;
  void bring_home(const AccountId& account, const std::vector<Hero>& heroes) override;
  void count_result(const stored::Match& record,
                    std::function<void(const stored::Match&)> then) override;
  Verdict look_back(std::function<void(Journal&)> read, Job then) override;
  void charge(const AccountId& account, std::size_t bytes) override;
  void charge_call_off(const AccountId& account) override;
  void withdraw_rematch(const MatchId& past, const MatchId& offered) override;
  void report_fault(const MatchId& match, const std::string& cause) override;

  void read_item(const RoutePointer& from, cluster::Item& item) override;
  void lose_track_of(const RoutePointer& route) override;
  void give_up_on(const RoutePointer& route) override;
  void hand_out(const cluster::Delivery& delivery);

  Node& node_;
  int index_;
  Policy policy_;
  std::shared_ptr<const Pulse> pulse_;
  Outbox outbox_;
  Mail mail_;
  Rooms rooms_;
  Stays stays_;
  Sessions sessions_;
  std::vector<Job> for_next_tick_;
  bool draining_ = false;
};

template <typename Work, typename Use>
void Shard::read(Work work, Use use, Labour kind) {
  const auto attempt = std::make_shared<AttemptAt<Work>>();
  offload(
      kind,
      [attempt, work = std::move(work), &store = node_.store()] { attempt->read(store, work); },
      [attempt, use = std::move(use)] { use(*attempt); });
}

}  // namespace othismos
