#include "client/link/link.h"

#include <fmt/core.h>

#include "client/link/plans.h"

namespace othismos {
namespace {

constexpr Milliseconds beat_time(3000);
constexpr int most_silent_beats = 4;
constexpr Milliseconds retry_step(100);
constexpr int most_retry_steps = 20;

}  // namespace

Link::Link(EventLoop& loop, Settings settings, Listener listener)
    : loop_(loop), settings_(std::move(settings)), listener_(std::move(listener)), timer_(loop) {
  connect();
}

Link::~Link() { connection_->close(); }

const Feed* Link::feed(const std::string& match) const {
  const auto found = feeds_.find(match);
  return found == feeds_.end() ? nullptr : &found->second;
}

void Link::send(const wire::ClientFrame& frame) {
  if (frame.has_join_match()) left_.erase(frame.join_match().match());
  if (online()) connection_->send(frame.SerializeAsString());
}

void Link::command(const std::string& match, wire::Command command) {
  const auto found = feeds_.find(match);
  if (found == feeds_.end() || found->second.pending) return;
  Feed& feed = found->second;
  command.set_match(match);
  command.set_id(feed.last_command + 1);
  command.set_sequence(feed.view.sequence());
  feed.pending = std::move(command);
  feed.prompt.reset();
  if (!feed.resend) send_pending(feed);
}

void Link::watch(const std::string& match) {
  left_.erase(match);
  send(watch_frame(match));
}

void Link::leave(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_leave_match()->set_match(match);
  send(frame);
  left_.insert(match);
  feeds_.erase(frame.leave_match().match());
}

void Link::request_snapshot(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_get_snapshot()->set_match(match);
  send(frame);
}

void Link::connect() {
  silent_beats_ = 0;
  connection_ = dial(loop_, settings_.address, settings_.plaintext,
                     {.opened = [this](const std::string& fingerprint) { opened(fingerprint); },
                      .frame = [this](std::string_view body) { receive(body); },
                      .lost = [this](const std::string& cause) { lost(cause); }});
  timer_.start(beat_time, [this] { beat(); });
}

void Link::opened(const std::string& fingerprint) {
  // Before the greeting, so that an impostor never sees the token.
  if (!settings_.fingerprint.empty() && fingerprint != settings_.fingerprint) {
    return give_up(Status::distrusted,
                   fmt::format("The certificate of {} has changed since the last visit.",
                               settings_.address.text()));
  }
  settings_.fingerprint = fingerprint;
  if (settings_.token.empty() && settings_.find_token)
    settings_.token = settings_.find_token(settings_);
  wire::ClientFrame frame;
  frame.mutable_hello()->set_protocol(wire::protocol_version);
  frame.mutable_hello()->set_name(settings_.name);
  frame.mutable_hello()->set_token(settings_.token);
  connection_->send(frame.SerializeAsString());
}

void Link::lost(const std::string& cause) {
  connection_->close();
  trouble_ = fmt::format("Can't reach {}: {}.", settings_.address.text(), cause);
  if (status_ == Status::connecting && settings_.plaintext && cause.ends_with("closed")) {
    trouble_ += " It may want TLS: leave out --plaintext.";
  }
  if (status_ == Status::connecting && !settings_.patient) return give_up(Status::failed, trouble_);
  if (online()) status_ = Status::reconnecting;
  for (auto& [match, feed] : feeds_) feed.resend = true;
  timer_.start(retry_step * std::min(++failures_, most_retry_steps), [this] { connect(); });
}

void Link::give_up(Status status, std::string trouble) {
  connection_->close();
  timer_.cancel();
  status_ = status;
  trouble_ = std::move(trouble);
}

void Link::beat() {
  if (++silent_beats_ > most_silent_beats) return lost("it does not answer");
  wire::ClientFrame frame;
  frame.mutable_ping();
  send(frame);
  timer_.start(beat_time, [this] { beat(); });
}

void Link::receive(std::string_view body) {
  silent_beats_ = 0;
  wire::ServerFrame frame;
  if (!frame.ParseFromArray(body.data(), static_cast<int>(body.size()))) {
    return lost("it sent something that is not this game's protocol");
  }
  if (frame.has_update() && !take(frame.update())) return;
  if (frame.has_table()) {
    if (left_.contains(frame.table().match())) return;
    feeds_[frame.table().match()].table = frame.table();
  }
  if (frame.has_welcome()) welcome(frame.welcome());
  if (frame.has_refused()) refused(frame.refused());
  if (frame.has_farewell()) give_up(Status::failed, frame.farewell().reason());
  listener_(frame);
}

void Link::welcome(const wire::Welcome& welcome) {
  if (status_ == Status::reconnecting) ++counts_.reconnects;
  status_ = Status::online;
  trouble_.clear();
  failures_ = 0;
  settings_.token = welcome.token();
  left_.clear();
  for (const auto& [match, feed] : feeds_) watch(match);
}

bool Link::take(const wire::Update& update) {
  const auto found = feeds_.find(update.match());
  if (found == feeds_.end()) return false;
  Feed& feed = found->second;
  if (!feed.view.follows(update)) {
    if (!std::exchange(feed.resyncing, true)) request_snapshot(update.match());
    return false;
  }
  if (update.sequence() == feed.view.sequence()) {
    View fresh;
    fresh.patch(update);
    ++counts_.audits;
    if (fresh != feed.view) ++counts_.view_mismatches;
  }
  feed.view.patch(update);
  feed.resyncing = false;
  feed.over = update.over();
  feed.awaited.assign(update.awaited().begin(), update.awaited().end());
  settle_command(feed, update);
  feed.prompt =
      update.has_prompt() && !feed.pending ? std::optional(update.prompt()) : std::nullopt;
  return true;
}

void Link::settle_command(Feed& feed, const wire::Update& update) {
  if (update.last_command() < feed.last_command) {
    counts_.lost_commands += static_cast<int>(feed.last_command - update.last_command());
  }
  feed.last_command = update.last_command();
  if (feed.pending && feed.pending->id() <= feed.last_command) feed.pending.reset();
  if (std::exchange(feed.resend, false)) send_pending(feed);
}

void Link::refused(const wire::Refused& refused) {
  const auto found = feeds_.find(refused.match());
  if (found == feeds_.end()) return;
  Feed& feed = found->second;
  if (feed.pending && feed.pending->id() == refused.command()) {
    feed.pending.reset();
    request_snapshot(refused.match());  // For the prompt that the command withdrew.
  } else if (feed.resend && refused.refusal().code() == wire::Refusal::NOT_FOUND) {
    // The server came back without the match.
    counts_.lost_commands += static_cast<int>(feed.last_command);
    feeds_.erase(found);
  }
}

void Link::send_pending(const Feed& feed) {
  if (!feed.pending) return;
  wire::ClientFrame frame;
  *frame.mutable_command() = *feed.pending;
  send(frame);
}

}  // namespace othismos
