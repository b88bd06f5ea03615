// A session's dealings with one match, wherever that is. It finds the match's host, and sends it
// one visit at a time. If the host is lost it finds the next, comes into the room again, and
// repeats the visit that was not answered.
#pragma once

#include <list>
#include <unordered_map>

#include "server/net/relay/mail.h"
#include "server/rules/refusal.h"

namespace othismos {

class Session;
class Shard;

class Stay : public std::enable_shared_from_this<Stay> {
 public:
  using Done = std::function<void(const cluster::Receipt&)>;

  // With no session, it is on the server's own business, and may go anywhere.
  Stay(Shard& shard, MatchId match, Session* session);

  bool inside() const { return inside_; }
  const RoutePointer& host() const { return host_; }
  Session* session() const { return session_; }

  // Only its errand and its request's id need be filled in.
  void send(cluster::Visit visit, Done done);
  void take(const cluster::Receipt& receipt);
  // As if its host had answered so.
  void turn_down(const Refusal& refusal);
  // Nothing more will come under its present ticket.
  void start_over();
  // Leaves the room, and drops what is not yet answered.
  void end();

 private:
  void go_on();
  void look_for_host();
  Verdict choose_host(Attempt<std::optional<Whereabouts>>& found);
  void send_next();
  void tell_of_exclusion() const;
  void give_up_ticket();

  Shard& shard_;
  MatchId match_;
  Session* session_;
  std::uint64_t ticket_ = 0;  // 0 while it has no business.
  RoutePointer host_;
  std::list<std::pair<cluster::Visit, Done>> errands_;
  wire::WatchMatch way_in_;  // To watch a match in which one has a seat is to return to that seat.
  int fresh_starts_ = 0;     // Since a host last answered.
  bool inside_ = false;
  bool must_rejoin_ = false;
  bool waiting_ = false;  // For the store, a receipt or the next tick.
  bool errand_out_ = false;
};

// A shard's stays, by their tickets. It keeps each for as long as that has business.
class Stays {
 public:
  std::uint64_t issue_ticket(std::shared_ptr<Stay> stay);
  void revoke(std::uint64_t ticket) { by_ticket_.erase(ticket); }
  // Null if the ticket has been revoked.
  std::shared_ptr<Stay> find(std::uint64_t ticket) const;
  std::vector<std::shared_ptr<Stay>> at(const RoutePointer& host) const;

 private:
  std::unordered_map<std::uint64_t, std::shared_ptr<Stay>> by_ticket_;
  std::uint64_t issued_ = 0;
};

}  // namespace othismos
