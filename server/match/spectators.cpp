#include "server/match/spectators.h"

namespace othismos {

void Spectators::add(const PeerPointer& peer, Vantage vantage) {
  remove(peer);
  vantages_[peer.get()] = vantage;
  groups_[vantage].peers.insert(peer);
  groups_[vantage].crowd.reset();
}

void Spectators::remove(const PeerPointer& peer) {
  const auto found = vantages_.extract(peer.get());
  if (!found) return;
  Group& group = groups_.at(found.mapped());
  group.peers.erase(peer);
  group.crowd.reset();
  if (group.peers.empty()) groups_.erase(found.mapped());
}

std::optional<Vantage> Spectators::vantage_of(const Peer& peer) const {
  const auto found = vantages_.find(&peer);
  return found == vantages_.end() ? std::nullopt : std::optional(found->second);
}

Outbox::Crowd Spectators::crowd(Vantage vantage) {
  Group& group = groups_.at(vantage);
  if (!group.crowd)
    group.crowd =
        std::make_shared<std::vector<PeerPointer>>(group.peers.begin(), group.peers.end());
  return group.crowd;
}

std::vector<Vantage> Spectators::vantages() const {
  std::vector<Vantage> all;
  all.reserve(groups_.size());
  for (const auto& [vantage, group] : groups_) all.push_back(vantage);
  return all;
}

}  // namespace othismos
