// Everything that the server says waits here until all that was written before it is committed,
// so nobody is shown a roll that a crash could undo.
#pragma once

#include <functional>

#include "server/store/attempt.h"
#include "shared/event_loop.h"
#include "shared/pace.h"

namespace othismos {

// A part of a commit. It runs on another thread, and perhaps more than once.
using Write = Store::Work;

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
  virtual bool is_bot() const = 0;
  // How much of a prompt it is sent unasked.
  virtual wire::GetDetails::Part prompt_part() const = 0;
};

using PeerPointer = std::shared_ptr<Peer>;

class Outbox {
 public:
  using Crowd = std::shared_ptr<const std::vector<PeerPointer>>;

  // Stores the writes on another thread, and then does the job on this one; or never, if it fails.
  using Commit = std::function<void(const std::vector<Write>&, Job)>;

  // While `may_speak` is false, even what is stored waits.
  Outbox(Commit commit, std::function<bool()> may_speak)
      : commit_(std::move(commit)), may_speak_(std::move(may_speak)) {}

  void write(Write write) { open_.writes.push_back(std::move(write)); }
  void send(const PeerPointer& peer, const wire::ServerFrame& frame);
  void send(const PeerPointer& peer, FrameBytes common, std::string own = {},
            Pace pace = Pace::now);
  void send_to_all(Crowd crowd, FrameBytes bytes, Pace pace);
  void then(Job job) { open_.jobs.push_back(std::move(job)); }

  // A write that has a result. `use` is given its Attempt, once that is stored.
  template <typename Work, typename Use>
  void change(Work work, Use use) {
    const auto attempt = std::make_shared<AttemptAt<Work>>();
    write([attempt, work = std::move(work)](Tables& tables) { attempt->make(tables, work); });
    then([attempt, use = std::move(use)] { use(*attempt); });
  }

  // Call after each whole event, so that its writes are committed together, and after each commit.
  // What gathers during one commit goes in the next.
  void flush();

 private:
  struct Batch {
    std::vector<Write> writes;
    std::vector<Job> jobs;
  };

  Commit commit_;
  std::function<bool()> may_speak_;
  Batch open_;
  Batch closed_;
  bool committing_ = false;
};

FrameBytes serialise(const wire::ServerFrame& frame);

}  // namespace othismos
