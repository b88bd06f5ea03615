#include "server/match/outbox.h"

namespace othismos {

void Outbox::send(const PeerPointer& peer, const wire::ServerFrame& frame) {
  send(peer, serialise(frame));
}

void Outbox::send(const PeerPointer& peer, FrameBytes common, std::string own, Pace pace) {
  // With no disk to wait for, only what is already queued must go first.
  if (!durable() && !committing_ && open_.jobs.empty()) return peer->deliver(common, own, pace);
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
  if (committing_ || (open_.writes.empty() && open_.jobs.empty())) return;
  const auto batch = std::make_shared<Batch>(std::exchange(open_, {}));
  const auto commit = [&store = store_, batch] {
    try {
      if (!batch->writes.empty()) store.commit(batch->writes);
    } catch (...) {
      batch->failure = std::current_exception();
    }
  };
  const auto release = [this, batch] {
    if (batch->failure) std::rethrow_exception(batch->failure);
    if (!batch->writes.empty()) ++commits_;
    for (const auto& job : std::exchange(batch->jobs, {})) job();
    committing_ = false;
    flush();
  };

  committing_ = true;
  if (store_.durable() && !batch->writes.empty()) return offload_(commit, release);
  commit();
  release();
}

FrameBytes serialise(const wire::ServerFrame& frame) {
  return std::make_shared<const std::string>(frame.SerializeAsString());
}

}  // namespace othismos
