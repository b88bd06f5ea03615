#pragma once

#include "server/match/outbox.h"

namespace othismos {

// Slow work of one kind. Each kind has its own threads, so that none holds up another.
class WorkQueue {
 public:
  WorkQueue(Offload offload, Outbox& outbox) : offload_(std::move(offload)), outbox_(outbox) {}

  // Does `work` on another thread, and `then` back on this one. Neither may throw.
  void run(std::function<void()> work, std::function<void()> then) {
    ++length_;
    offload_(std::move(work), [this, then = std::move(then)] {
      --length_;
      then();
      outbox_.flush();
    });
  }

  // Under way, or waiting for a thread.
  int length() const { return length_; }

 private:
  Offload offload_;
  Outbox& outbox_;
  int length_ = 0;
};

}  // namespace othismos
