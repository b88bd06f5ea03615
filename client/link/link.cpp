#include "client/link/link.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/link/seats.h"
#include "shared/seal.h"

namespace othismos {
namespace {

constexpr Milliseconds beat_time(3000);
constexpr int most_silent_beats = 4;
constexpr Milliseconds retry_step(100);
constexpr int most_retry_steps = 20;

// An id that has been reached says nothing of a concession: the AI, standing in, may have used it.
bool pending_is_done(const Feed& feed) {
  if (!feed.pending) return false;
  if (!feed.pending->has_concede()) return feed.pending->id() <= feed.last_command;
  return feed.over || !feed.table.has_your_seat() || own_seat(feed.table).conceded();
}

}  // namespace

Link::Link(EventLoop& loop, Settings settings, Listener listener)
    : loop_(loop), login_(std::move(settings)), listener_(std::move(listener)), timer_(loop) {
  connect();
}

Link::~Link() { connection_->close(); }

const Feed* Link::feed(const std::string& match) const {
  const auto found = feeds_.find(match);
  return found == feeds_.end() ? nullptr : &found->second;
}

void Link::send(wire::ClientFrame frame) {
  if (frame.has_join_match()) {
    wire::JoinMatch& join = *frame.mutable_join_match();
    left_.erase(join.match());
    if (join.invite().empty() && vantages_.contains(join.match()))
      join.set_invite(vantages_.at(join.match()).invite());
  }
  if (frame.has_watch_match()) {
    left_.erase(frame.watch_match().match());
    wire::WatchMatch& vantage = vantages_[frame.watch_match().match()];
    if (frame.watch_match().invite().empty())
      frame.mutable_watch_match()->set_invite(vantage.invite());
    vantage = frame.watch_match();
  }
  // It may lead back to one that was left.
  if (frame.has_watch_best()) left_.clear();
  if (frame.set_ready().ready()) {
    const std::string& match = frame.set_ready().match();
    std::string& given = contributions_[match];
    if (given.empty()) given = random_bytes(seal_size);
    frame.mutable_set_ready()->set_contribution(given);
  }
  if (online()) connection_->send(frame.SerializeAsString());
}

void Link::command(const std::string& match, wire::Command command) {
  const auto found = feeds_.find(match);
  if (found == feeds_.end()) return;
  Feed& feed = found->second;
  if (feed.pending && (feed.pending->has_concede() || !command.has_concede())) return;
  command.set_match(match);
  command.set_id((feed.pending ? feed.pending->id() : feed.last_command) + 1);
  command.set_sequence(feed.view.sequence());
  feed.pending = std::move(command);
  feed.prompt.reset();
  feed.ahead.reset();
  if (!feed.resend) send_pending(feed);
}

void Link::watch(const std::string& match) {
  wire::ClientFrame frame = watch_frame(match);
  if (vantages_.contains(match)) *frame.mutable_watch_match() = vantages_.at(match);
  send(std::move(frame));
}

void Link::leave(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_leave_match()->set_match(match);
  send(frame);
  left_.insert(match);
  vantages_.erase(match);
  contributions_.erase(match);
  feeds_.erase(frame.leave_match().match());
}

void Link::request_snapshot(const std::string& match) {
  wire::ClientFrame frame;
  frame.mutable_get_snapshot()->set_match(match);
  send(frame);
}

void Link::trust_new_key() {
  if (status_ != Status::distrusted) return;
  login_.trust_refused_key();
  status_ = Status::connecting;
  trouble_.clear();
  connect();
}

void Link::connect() {
  silent_beats_ = 0;
  connection_ = dial(loop_, settings().address, settings().plaintext,
                     {.opened = [this](const Certificate& shown) { opened(shown); },
                      .frame = [this](std::string_view body) { receive(body); },
                      .lost = [this](const std::string& cause) { lost(cause); },
                      .receiving = [this] { silent_beats_ = 0; }});
  timer_.start(beat_time, [this] { beat(); });
}

void Link::opened(const Certificate& certificate) {
  // Before the greeting, so that an impostor never sees the token.
  if (!login_.meet(certificate)) {
    return give_up(Status::distrusted,
                   fmt::format("The certificate of {} has changed since the last visit.",
                               settings().address.text()));
  }
  connection_->send(login_.hello().SerializeAsString());
}

void Link::lost(const std::string& cause) {
  connection_->close();
  trouble_ = fmt::format("Can't reach {}: {}.", settings().address.text(), cause);
  if (status_ == Status::connecting && settings().plaintext && cause.ends_with("closed")) {
    trouble_ += " It may want TLS: leave out --plaintext.";
  }
  if (status_ == Status::connecting && !settings().patient)
    return give_up(Status::failed, trouble_);
  if (online()) status_ = Status::reconnecting;
  login_.turn_to_next_address();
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
  for (const auto& [match, feed] : feeds_) {
    if (throttled_ && (feed.resend || feed.resyncing)) watch(match);
  }
  throttled_ = false;
  timer_.start(beat_time, [this] { beat(); });
}

void Link::receive(std::string_view body) {
  wire::ServerFrame frame;
  if (!frame.ParseFromArray(body.data(), static_cast<int>(body.size()))) {
    return lost("it sent something that is not this game's protocol");
  }
  if (frame.has_update() && !take(frame.update())) return;
  if (frame.has_table() && !take(frame.table())) return;
  if (frame.has_welcome() && !login_.accept(frame.welcome())) {
    connection_->close();
    return connect();
  }
  if (frame.has_welcome()) welcomed();
  if (frame.has_tide() && feeds_.contains(frame.tide().match()))
    feeds_.at(frame.tide().match()).extend_tide(frame.tide());
  if (frame.has_refused()) refused(frame.refused());
  if (frame.has_farewell()) {
    const wire::Refusal::Code code = frame.farewell().code();
    // After an outage the server may still be counting the connections that were lost.
    const bool passing = code == wire::Refusal::FULL || code == wire::Refusal::TOO_FAST ||
                         code == wire::Refusal::WRONG_TIME;
    if (passing && status_ == Status::reconnecting) return lost(frame.farewell().reason());
    give_up(Status::failed, frame.farewell().reason());
  }
  listener_(frame);
}

void Link::welcomed() {
  if (status_ == Status::reconnecting) ++counts_.reconnects;
  status_ = Status::online;
  trouble_.clear();
  failures_ = 0;
  left_.clear();
  for (const auto& [match, feed] : feeds_) watch(match);
}

bool Link::take(const wire::Table& table) {
  if (left_.contains(table.match()) ||
      (table.has_your_seat() && !has_seat(table, table.your_seat())))
    return false;
  Feed& feed = feeds_[table.match()];
  const auto eyes = [](const wire::Table& one) {
    return std::tuple(one.has_your_seat(), one.has_viewing_side(), one.viewing_side(),
                      one.viewing_both());
  };
  if (eyes(table) != eyes(feed.table)) feed.view = {};
  feed.table = table;
  if (feed.commitment.empty()) feed.commitment = table.dice().commitment();
  if (contributions_.contains(table.match())) feed.contribution = contributions_.at(table.match());
  if (table.abandoned()) {
    feed.over = true;
    feed.prompt.reset();
    feed.ahead.reset();
    feed.pending.reset();
  }
  if (pending_is_done(feed)) feed.pending.reset();
  feed.read_clocks();
  return true;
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
    MatchView fresh;
    fresh.patch(update);
    ++counts_.audits;
    if (fresh != feed.view) ++counts_.view_mismatches;
  }
  if (update.sequence() < feed.view.sequence() && feed.table.delay_seconds() == 0 &&
      !feed.table.has_your_seat())
    counts_.lost_commands += static_cast<int>(feed.view.sequence() - update.sequence());
  feed.view.patch(update);
  feed.resyncing = false;
  feed.over = update.over() || feed.table.abandoned();
  feed.read_clocks(update);
  feed.awaited.assign(update.awaited().begin(), update.awaited().end());
  settle_command(feed, update);
  feed.prompt =
      update.has_prompt() && !feed.pending ? std::optional(update.prompt()) : std::nullopt;
  feed.ahead = update.has_ahead() && !feed.pending ? std::optional(update.ahead()) : std::nullopt;
  return true;
}

void Link::settle_command(Feed& feed, const wire::Update& update) {
  if (update.last_command() < feed.last_command) {
    counts_.lost_commands += static_cast<int>(feed.last_command - update.last_command());
  }
  feed.last_command = update.last_command();
  if (pending_is_done(feed)) feed.pending.reset();
  if (std::exchange(feed.resend, false)) send_pending(feed);
}

void Link::refused(const wire::Refused& refused) {
  const auto found = feeds_.find(refused.match());
  if (found == feeds_.end()) return;
  Feed& feed = found->second;
  if (refused.refusal().code() == wire::Refusal::TOO_FAST) {
    throttled_ = feed.resend = true;
  } else if (feed.pending && feed.pending->id() == refused.command()) {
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
