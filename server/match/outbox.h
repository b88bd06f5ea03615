// Everything that the server says waits here until all that was written before it is committed,
// so nobody is shown a roll that a crash could undo.
#pragma once

#include <functional>

#include "server/store/store.h"
#include "shared/pace.h"

namespace othismos {

// Does `work` on another thread, and `then` back on this one.
using Offload = std::function<void(std::function<void()> work, std::function<void()> then)>;

// A frame, serialised once for all who are sent it.
using FrameBytes = std::shared_ptr<const std::string>;

// Someone connected.
class Peer {
 public:
  virtual ~Peer() = default;
  virtual void deliver(const FrameBytes& common, std::string_view own, Pace pace) = 0;
  virtual const AccountId& account() const = 0;
  // As others are shown it.
  virtual const std::string& name() const = 0;
  // How much of a prompt it is sent unasked.
  virtual wire::GetDetails::Part prompt_part() const = 0;
};

using PeerPointer = std::shared_ptr<Peer>;

class Outbox {
 public:
  using Crowd = std::shared_ptr<const std::vector<PeerPointer>>;

  Outbox(Store& store, Offload offload) : store_(store), offload_(std::move(offload)) {}

  bool durable() const { return store_.durable(); }

  void write(Write write) { open_.writes.push_back(std::move(write)); }
  void send(const PeerPointer& peer, const wire::ServerFrame& frame);
  void send(const PeerPointer& peer, FrameBytes common, std::string own = {},
            Pace pace = Pace::now);
  void send_to_all(Crowd crowd, FrameBytes bytes, Pace pace);
  void then(std::function<void()> job) { open_.jobs.push_back(std::move(job)); }

  // Call after each whole event, so that its writes are committed together. What gathers during
  // one commit goes in the next. A failed commit throws from the loop, and releases nothing.
  void flush();

  bool busy() const { return committing_; }
  std::int64_t commits() const { return commits_; }

 private:
  struct Batch {
    std::vector<Write> writes;
    std::vector<std::function<void()>> jobs;
    std::exception_ptr failure;
  };

  Store& store_;
  Offload offload_;
  Batch open_;
  bool committing_ = false;
  std::int64_t commits_ = 0;
};

FrameBytes serialise(const wire::ServerFrame& frame);

}  // namespace othismos
