// A match's spectators, grouped by what they see, so that each update is serialised once for a
// group.
#pragma once

#include <map>
#include <set>

#include "server/match/outbox.h"
#include "server/rules/values.h"

namespace othismos {

struct Vantage {
  Sight sight;
  bool delayed = false;

  auto operator<=>(const Vantage&) const = default;
};

class Spectators {
 public:
  // A peer has one vantage at most: this replaces any other.
  void add(const PeerPointer& peer, Vantage vantage);
  void remove(const PeerPointer& peer);
  std::optional<Vantage> vantage_of(const Peer& peer) const;
  int size() const { return count(vantages_); }

  Outbox::Crowd crowd(Vantage vantage);
  std::vector<Vantage> vantages() const;

 private:
  struct Group {
    std::set<PeerPointer> peers;
    Outbox::Crowd crowd;  // Made when needed: the outbox may still hold an earlier one.
  };

  std::map<const Peer*, Vantage> vantages_;
  std::map<Vantage, Group> groups_;
};

}  // namespace othismos
