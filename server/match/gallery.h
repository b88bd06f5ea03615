// A match's spectators, grouped by what they see, so that each update is serialised once for a
// group.
#pragma once

#include <list>
#include <set>

#include "server/match/clocks.h"
#include "server/match/outbox.h"

namespace othismos {

struct Vantage {
  Audience side;
  bool delayed = false;

  auto operator<=>(const Vantage&) const = default;
};

class Gallery {
 public:
  // A peer has one vantage at most: this replaces any other.
  void add(const PeerPointer& peer, Vantage vantage);
  void remove(const PeerPointer& peer);
  std::optional<Vantage> vantage_of(const Peer& peer) const;
  int size() const { return count(vantages_); }

  Outbox::Crowd crowd(Vantage vantage);
  std::vector<Vantage> vantages() const;

  // Keeps a step of a broadcast until it may be shown.
  void hold_back(const Match& step, Moment until) { held_.emplace_back(until, step); }
  // Shows the delayed groups each step that is due.
  void release(Outbox& outbox, Moment now);
  // The match as the delayed groups have it. Null if no step has been due yet.
  const Match* delayed() const { return delayed_ ? &*delayed_ : nullptr; }
  void drop_broadcast();

 private:
  struct Group {
    std::set<PeerPointer> peers;
    Outbox::Crowd crowd;  // Made when needed: the outbox may still hold an earlier one.
  };

  std::map<const Peer*, Vantage> vantages_;
  std::map<Vantage, Group> groups_;
  std::list<std::pair<Moment, Match>> held_;
  std::optional<Match> delayed_;
};

Outbox::Bytes serialise(wire::Update update);

}  // namespace othismos
