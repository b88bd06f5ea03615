#include "server/match/gallery.h"

namespace othismos {

void Gallery::add(const PeerPointer& peer, Vantage vantage) {
  remove(peer);
  vantages_[peer.get()] = vantage;
  groups_[vantage].peers.insert(peer);
  groups_[vantage].crowd.reset();
}

void Gallery::remove(const PeerPointer& peer) {
  const auto found = vantages_.extract(peer.get());
  if (!found) return;
  Group& group = groups_.at(found.mapped());
  group.peers.erase(peer);
  group.crowd.reset();
  if (group.peers.empty()) groups_.erase(found.mapped());
}

std::optional<Vantage> Gallery::vantage_of(const Peer& peer) const {
  const auto found = vantages_.find(&peer);
  return found == vantages_.end() ? std::nullopt : std::optional(found->second);
}

Outbox::Crowd Gallery::crowd(Vantage vantage) {
  Group& group = groups_.at(vantage);
  if (!group.crowd)
    group.crowd =
        std::make_shared<std::vector<PeerPointer>>(group.peers.begin(), group.peers.end());
  return group.crowd;
}

std::vector<Vantage> Gallery::vantages() const {
  std::vector<Vantage> all;
  all.reserve(groups_.size());
  for (const auto& [vantage, group] : groups_) all.push_back(vantage);
  return all;
}

void Gallery::release(Outbox& outbox, Moment now) {
  for (; !held_.empty() && held_.front().first <= now; held_.pop_front()) {
    const bool first = !delayed_;
    const Match& step = delayed_.emplace(std::move(held_.front().second));
    for (const Vantage vantage : vantages()) {
      if (vantage.delayed)
        outbox.send_to_all(
            crowd(vantage),
            serialise(first ? step.snapshot(vantage.side) : step.delta(vantage.side)),
            Pace::batched);
    }
  }
}

void Gallery::drop_broadcast() {
  held_.clear();
  delayed_.reset();
}

Outbox::Bytes serialise(wire::Update update) {
  wire::ServerFrame frame;
  *frame.mutable_update() = std::move(update);
  return serialise(frame);
}

}  // namespace othismos
