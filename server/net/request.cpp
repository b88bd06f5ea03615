#include "server/net/request.h"

#include <spdlog/spdlog.h>

#include "server/net/requests.h"

namespace othismos {

Verdict safely(const std::string& sender, const std::function<Verdict()>& work) try {
  return work();
} catch (const std::exception& fault) {
  spdlog::error("a request from {} failed: {}", sender, fault.what());
  return refuse(Refusal::SERVER_FAULT, "The server met a fault; its log says why.");
}

void Request::step(const std::function<Verdict()>& work) {
  waiting_ = false;
  const Verdict refusal =
      safely(session.account().empty() ? session.address() : session.account().text, work);
  if (!waiting_) {
    if (refusal) turn_down(*refusal);
    if (!answered_ && frame.request() != 0) {
      wire::ServerFrame done;
      done.mutable_done();
      reply(done);
    }
    if (slow_) session.has_slow_request = false;
  }
  if ((slow_ || !waiting_) && std::exchange(in_hand_, false)) session.take_next_request();
}

void Request::reply(wire::ServerFrame answer) {
  answered_ = true;
  answer.set_request(frame.request());
  session.send(answer.SerializeAsString());
}

void Request::reply_in_bulk(const FrameBytes& answer) {
  answered_ = true;
  if (frame.request() == 0) return session.send_bulk(answer);
  session.send(*answer, tag_for(frame.request()), Pace::bulk);
}

void Request::turn_down(const Refusal& refusal) {
  if (!session.welcomed()) return session.dismiss(refusal, frame.request());
  ++shard.counts().refusals;
  wire::ServerFrame answer;
  *answer.mutable_refused()->mutable_refusal() = refusal;
  answer.mutable_refused()->set_match(std::string(kind_of(frame).match));
  answer.mutable_refused()->set_command(frame.command().id());
  reply(std::move(answer));
}

Verdict Request::answer_from_read(std::function<Answer(Tables&)> work) {
  return read(std::move(work), [this](Answer& answer) { return give(answer); });
}

Verdict Request::answer_from_change(std::function<Answer(Tables&)> work) {
  return change(std::move(work), [this](Answer& answer) { return give(answer); });
}

Verdict Request::give(Answer& answer) {
  if (const auto* refusal = std::get_if<Refusal>(&answer)) return *refusal;
  reply(std::get<wire::ServerFrame>(std::move(answer)));
  return {};
}

Verdict Request::visit(const MatchId& match, cluster::Visit errand,
                       std::function<Verdict(const Verdict&)> next) {
  if (session.ended()) return {};
  waiting_ = true;
  errand.set_request(frame.request());
  session.stay_at(match)->send(
      std::move(errand),
      [self = shared_from_this(), next = std::move(next)](const cluster::Receipt& receipt) {
        self->answered_ = self->answered_ || receipt.answered();
        const Verdict verdict = receipt.has_refusal() ? Verdict(receipt.refusal()) : Verdict();
        self->step([&] { return next ? next(verdict) : verdict; });
      });
  return {};
}

Verdict Request::forward(const wire::ClientFrame& order) {
  cluster::Visit errand;
  *errand.mutable_frame() = order;
  return visit({std::string(kind_of(order).match)}, std::move(errand));
}

Verdict Request::check_allowance(Meter meter) const {
  if (shard.node().ledger().covers(session.account().text, shard.cost(meter, 1), shard.now()))
    return {};
  if (meter == Meter::chat) {
    return refuse(Refusal::TOO_FAST, "Slow down: this server takes {} messages a minute.",
                  shard.policy().limits.chat_per_minute);
  }
  return refuse(Refusal::NONE_LEFT, "You can do that only {} times an hour.",
                Limits::of_each_an_hour);
}

Verdict Request::spend(Meter meter) const {
  if (auto refusal = check_allowance(meter)) return refusal;
  shard.node().ledger().charge(session.account().text, shard.cost(meter, 1), shard.now());
  return {};
}

Verdict Request::queue_for(Labour kind) {
  if (auto refusal = shard.check_queue(kind)) return refusal;
  // Nothing can be served before a greeting is.
  if (!session.welcomed()) return {};
  if (std::exchange(session.has_slow_request, true))
    return refuse(Refusal::TOO_FAST, "The server is still at work on your last request.");
  slow_ = true;
  return {};
}

}  // namespace othismos
