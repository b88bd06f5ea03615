// The server's names for things, each of a type that can't be mistaken for another.
#pragma once

#include <string>

namespace othismos {

template <typename Tag>
struct TextId {
  std::string text;

  bool empty() const { return text.empty(); }
  bool operator==(const TextId&) const = default;
  std::strong_ordering operator<=>(const TextId& that) const { return text <=> that.text; }
};

using AccountId = TextId<struct AccountTag>;
using MatchId = TextId<struct MatchTag>;
using TournamentId = TextId<struct TournamentTag>;
// New each time that a process joins the cluster.
using NodeId = TextId<struct NodeTag>;

}  // namespace othismos
