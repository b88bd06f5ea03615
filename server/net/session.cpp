#include "server/net/session.h"

#include <spdlog/spdlog.h>

#include "server/net/requests.h"
#include "server/net/sessions.h"

namespace othismos {
namespace {

constexpr int longest_silence = 14;
constexpr int time_to_greet = 10;

}  // namespace

Session::Session(Sessions& sessions, std::shared_ptr<Connection> connection,
                 std::shared_ptr<Origin> origin)
    : sessions_(sessions), connection_(std::move(connection)), origin_(std::move(origin)) {
  ++origin_->connections;
}

Shard& Session::shard() const { return sessions_.shard(); }

void Session::receive(std::string_view body) {
  if (ended_) return;
  silence_ = 0;
  wire::ClientFrame request;
  if (request.ParseFromArray(body.data(), count(body))) {
    answer(request, [&] { return take(request); });
  } else {
    dismiss(refuse(Refusal::MALFORMED,
                   "That frame is not a ClientFrame, or has text that is not UTF-8."));
  }
  shard().outbox().flush();
}

void Session::deliver(const FrameBytes& common, std::string_view own, Pace pace) {
  if (!tag_.empty()) {
    tag_used_ = true;
    return connection_->send(*common, std::string(own) + tag_, pace);
  }
  pace == Pace::bulk&& own.empty() ? connection_->send(common)
                                   : connection_->send(*common, own, pace);
}

void Session::reply(const wire::ServerFrame& frame) {
  shard().outbox().send(shared_from_this(), frame);
}

Verdict Session::answer_later(const wire::ClientFrame& request, WorkQueue& queue,
                              std::function<void()> work, std::function<Verdict()> finish) {
  constexpr int longest_queue = 32;
  if (queue.length() >= longest_queue)
    return refuse(Refusal::TOO_FAST, "The server has {} such requests to see to. Try again soon.",
                  longest_queue);
  if (std::exchange(working_, true))
    return refuse(Refusal::TOO_FAST, "The server is still at work on your last request.");
  auto then = [self = shared_from_this(), request, finish = std::move(finish)] {
    self->working_ = false;
    // One that was thrown out meanwhile must not undo that.
    if (!self->ended_) self->answer(request, finish);
  };
  shard().outbox().then([self = shared_from_this(), &queue, work = std::move(work), then] {
    // Its answer is still to come, so it gets no Done.
    self->tag_used_ = true;
    queue.run(work, then);
  });
  return {};
}

void Session::sign_in(SignIn who) {
  who_ = std::move(who);
  check_name();
}

void Session::check_name() {
  const bool unproved = shard().accounts().is_unproved(who_.account, who_.name);
  shown_name_ = unproved ? who_.name + " (unproved)" : who_.name;
}

void Session::follow(const Room& room) {
  if (room.company().holds(*this)) {
    matches_.insert(room.id());
  } else {
    matches_.erase(room.id());
  }
}

void Session::dismiss(const Refusal& reason) { say_farewell(reason, 0); }

void Session::suspend(const std::string& reason) {
  wire::ServerFrame frame;
  frame.mutable_notice()->set_kind(wire::Notice::STOPPING);
  frame.mutable_notice()->set_text(reason);
  connection_->send(frame.SerializeAsString());
  connection_->close();
  ended_ = true;
}

void Session::end() {
  if (std::exchange(ended_, true)) return;
  --origin_->connections;
  connection_->close();
  const auto& rooms = shard().rooms().in_memory();
  for (const MatchId& id : std::exchange(matches_, {})) {
    const auto room = rooms.find(id);
    if (room != rooms.end() && room->second->company().holds(*this))
      room->second->hear(shared_from_this(), Drop{});
  }
}

void Session::tick() {
  if (ended_) return;
  if (!greeted_ && ++age_ >= time_to_greet)
    return dismiss(
        refuse(Refusal::WRONG_TIME, "Hello must come within {} seconds.", time_to_greet));
  if (++silence_ >= longest_silence) end();
}

Verdict Session::take(const wire::ClientFrame& request) {
  const bool opens = request.has_hello() || request.has_get_status();
  if (opens == std::exchange(greeted_, true)) {
    say_farewell(refuse(Refusal::MALFORMED, "{} must come first, and only once.",
                        request.has_get_status() ? "GetStatus" : "Hello"),
                 request.request());
    return {};
  }
  if (!opens && account().empty())
    return refuse(Refusal::MALFORMED, "After a Hello with a password, wait for the Welcome.");
  return serve_request(*this, request);
}

void Session::answer(const wire::ClientFrame& request, const std::function<Verdict()>& work) {
  Outbox& outbox = shard().outbox();
  const std::uint64_t id = request.request();
  if (id != 0) {
    outbox.then([self = shared_from_this(), id] {
      wire::ServerFrame tag;
      tag.set_request(id);
      self->tag_ = tag.SerializeAsString();
      self->tag_used_ = false;
    });
  }
  if (const Verdict refusal = safely(work)) turn_down(request, *refusal);
  if (id == 0) return;
  outbox.then([self = shared_from_this()] {
    wire::ServerFrame done;
    done.mutable_done();
    if (!self->tag_used_) self->deliver(serialise(done), {}, Pace::now);
    self->tag_.clear();
  });
}

Verdict Session::safely(const std::function<Verdict()>& work) const try {
  return work();
} catch (const std::exception& fault) {
  spdlog::error("a request from {} failed: {}",
                account().empty() ? origin_->address : "account " + account().text, fault.what());
  return refuse(Refusal::SERVER_FAULT, "The server met a fault; its log says why.");
}

void Session::turn_down(const wire::ClientFrame& request, const Refusal& refusal) {
  if (account().empty() || request.has_hello()) return say_farewell(refusal, request.request());
  ++shard().counters().refusals;
  wire::ServerFrame frame;
  *frame.mutable_refused()->mutable_refusal() = refusal;
  frame.mutable_refused()->set_match(std::string(kind_of(request).match));
  frame.mutable_refused()->set_command(request.command().id());
  reply(frame);
}

void Session::say_farewell(const Refusal& reason, std::uint64_t request) {
  wire::ServerFrame frame;
  *frame.mutable_farewell() = reason;
  end_with(std::move(frame), request);
}

void Session::end_with(wire::ServerFrame frame, std::uint64_t request) {
  frame.set_request(request);
  connection_->send(frame.SerializeAsString());
  end();
}

}  // namespace othismos
