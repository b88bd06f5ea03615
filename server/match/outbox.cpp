#include "server/match/outbox.h"

namespace othismos {

void Outbox::send(const PeerPointer& peer, const wire::ServerFrame& frame) {
  send(peer, serialise(frame));
}

void Outbox::send(const PeerPointer& peer, FrameBytes common, std::string own, Pace pace) {
  then([peer, common = std::move(common), own = std::move(own), pace] {
    peer->deliver(common, own, pace);
  });
}

void Outbox::send_to_all(Crowd crowd, FrameBytes bytes, Pace pace) {
  then([crowd = std::move(crowd), bytes = std::move(bytes), pace] {
    for (const PeerPointer& peer : *crowd) peer->deliver(bytes, {}, pace);
  });
}

void Outbox::flush() {
  while (!committing_) {
    if (!closed_.jobs.empty() && !may_speak_()) return;
    for (const Job& job : closed_.jobs) job();
    closed_.jobs.clear();
    closed_.writes.clear();
    if (open_.writes.empty() && open_.jobs.empty()) return;
    std::swap(open_, closed_);
    committing_ = !closed_.writes.empty();
    if (committing_) commit_(closed_.writes, [this] { committing_ = false; });
  }
}

FrameBytes serialise(const wire::ServerFrame& frame) {
  return std::make_shared<const std::string>(frame.SerializeAsString());
}

}  // namespace othismos
