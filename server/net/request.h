// One request, from its arrival to its answer. It is served in steps on its shard's thread. A step
// that needs the store, a room or slow work asks for that, names the next step, and returns what it
// is given. The request is answered when a step names no next one.
#pragma once

#include <future>
#include <variant>

#include "server/net/shard.h"

namespace othismos {

// A fault becomes a refusal, and the log names `sender`.
Verdict safely(const std::string& sender, const std::function<Verdict()>& work);

// What work on the tables has to tell a request's sender.
using Answer = std::variant<wire::ServerFrame, Refusal>;

class Request : public std::enable_shared_from_this<Request> {
 public:
  Request(std::shared_ptr<Session> from, wire::ClientFrame sent)
      : session(*from), shard(from->shard()), frame(std::move(sent)), kept_(std::move(from)) {}

  void step(const std::function<Verdict()>& work);

  // These two repeat its id.
  void reply(wire::ServerFrame answer);
  void reply_in_bulk(const FrameBytes& answer);
  void turn_down(const Refusal& refusal);

  // In these three, `work` runs on another thread, and may look at nothing of the request but its
  // frame. `next` is given what it returns.
  template <typename Work, typename Next>
  Verdict read(Work work, Next next, Labour kind = Labour::read);
  // Within a commit.
  template <typename Work, typename Next>
  Verdict change(Work work, Next next);
  template <typename Work, typename Next>
  Verdict compute(Labour kind, Work work, Next next);

  // These two are last steps.
  Verdict answer_from_read(std::function<Answer(Tables&)> work);
  Verdict answer_from_change(std::function<Answer(Tables&)> work);
  // `next` is given the room's verdict. With none, that is the answer.
  Verdict visit(const MatchId& match, cluster::Visit errand,
                std::function<Verdict(const Verdict&)> next = {});
  // Hands a frame to the room that it names.
  Verdict forward(const wire::ClientFrame& order);

  // Refuses if too much such work is waiting, or any of this session's. If not, the session's later
  // requests need not wait for this one.
  Verdict queue_for(Labour kind);

  // Whether the sender's account has one left of that allowance. The second also takes it.
  Verdict check_allowance(Meter meter) const;
  Verdict spend(Meter meter) const;

  Session& session;
  Shard& shard;
  const wire::ClientFrame frame;

 private:
  template <typename Next>
  auto resuming(Next next);
  Verdict give(Answer& answer);

  std::shared_ptr<Session> kept_;
  bool waiting_ = false;
  bool answered_ = false;
  bool slow_ = false;
  bool in_hand_ = true;  // Its session's next request waits for it.
};

template <typename Next>
auto Request::resuming(Next next) {
  waiting_ = true;
  return [self = shared_from_this(), next = std::move(next)](auto& attempt) {
    self->step([&]() -> Verdict { return next(attempt.get()); });
  };
}

template <typename Work, typename Next>
Verdict Request::read(Work work, Next next, Labour kind) {
  shard.read(std::move(work), resuming(std::move(next)), kind);
  return {};
}

template <typename Work, typename Next>
Verdict Request::change(Work work, Next next) {
  shard.outbox().change(std::move(work), resuming(std::move(next)));
  return {};
}

template <typename Work, typename Next>
Verdict Request::compute(Labour kind, Work work, Next next) {
  const auto task =
      std::make_shared<std::packaged_task<std::invoke_result_t<Work>()>>(std::move(work));
  shard.offload(
      kind, [task] { (*task)(); },
      [task, resume = resuming(std::move(next))] {
        auto result = task->get_future();
        resume(result);
      });
  return {};
}

}  // namespace othismos
