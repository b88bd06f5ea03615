#include "server/match/fan_out.h"

#include "server/match/seats.h"

namespace othismos {
namespace {

FrameBytes framed(wire::Update update) {
  wire::ServerFrame frame;
  *frame.mutable_update() = std::move(update);
  return serialise(frame);
}

FrameBytes with_clocks(wire::Update update, const LatestStep& latest) {
  for (const int seat : update.awaited()) {
    if (latest.clocks.running())
      update.add_seconds_left(latest.clocks.seconds_left({seat}, latest.now));
  }
  for (Seat seat; latest.clocks.banked() && seat.value < latest.match.seats(); ++seat.value)
    update.add_banks(latest.clocks.seconds_left(seat, latest.now));
  return framed(std::move(update));
}

}  // namespace

void FanOut::add_player(const PeerPointer& peer, Seat seat) {
  remove(peer);
  players_.push_back({peer, seat});
}

void FanOut::add_spectator(const PeerPointer& peer, Vantage vantage) {
  remove(peer);
  spectators_.add(peer, vantage);
}

void FanOut::remove(const PeerPointer& peer) {
  spectators_.remove(peer);
  std::erase_if(players_, [&](const Player& player) { return player.peer == peer; });
}

std::vector<PeerPointer> FanOut::remove_account(const AccountId& account) {
  std::vector<PeerPointer> removed;
  removed.reserve(players_.size() + spectators_.size());
  for (const Player& player : players_) removed.push_back(player.peer);
  for (const Vantage vantage : spectators_.vantages())
    std::ranges::copy(*spectators_.crowd(vantage), std::back_inserter(removed));
  std::erase_if(removed, [&](const PeerPointer& peer) { return peer->account() != account; });
  for (const PeerPointer& peer : removed) remove(peer);
  return removed;
}

void FanOut::follow_seats() {
  for (Player& player : players_) player.seat = seat_of(record_, player.peer->account()).value();
}

std::optional<Seat> FanOut::seat_played_by(const Peer& peer) const {
  for (const Player& player : players_) {
    if (player.peer.get() == &peer) return player.seat;
  }
  return std::nullopt;
}

bool FanOut::holds(const Peer& peer) const {
  return seat_played_by(peer) || spectators_.vantage_of(peer);
}

bool FanOut::present(Seat seat) const {
  return std::ranges::count(players_, seat, &Player::seat) > 0;
}

void FanOut::send_to_spectators(const std::function<wire::ServerFrame(Vantage)>& frame_for,
                                Pace pace) {
  for (const Vantage vantage : spectators_.vantages())
    outbox_.send_to_all(spectators_.crowd(vantage), serialise(frame_for(vantage)), pace);
}

void FanOut::send_line(const wire::ServerFrame& frame,
                       const std::function<bool(const Peer&)>& hears) {
  const FrameBytes bytes = serialise(frame);
  for (const Player& player : players_) {
    if (hears(*player.peer)) outbox_.send(player.peer, bytes);
  }
  const auto listeners = std::make_shared<std::vector<PeerPointer>>();
  for (const Vantage vantage : spectators_.vantages()) {
    std::ranges::copy_if(*spectators_.crowd(vantage), std::back_inserter(*listeners),
                         [&](const PeerPointer& peer) { return hears(*peer); });
  }
  outbox_.send_to_all(listeners, bytes, Pace::batched);
}

void FanOut::send_step(const LatestStep& latest) {
  public_snapshot_.reset();
  std::array<FrameBytes, 3> deltas;
  // Both sides' secrets are shown only behind a delay, and so never here.
  const auto delta_for = [&, shared = latest.match.one_delta_for_all()](Audience audience) {
    if (shared) audience.reset();
    FrameBytes& delta = deltas[audience ? number(*audience) : 2];
    return delta ? delta : delta = with_clocks(latest.match.delta(audience), latest);
  };
  // Those who get no prompt need not wait while one is made.
  for (const bool prompted : {false, true}) {
    for (const auto& [peer, seat] : players_) {
      if (latest.clocks.awaits(seat) == prompted)
        outbox_.send(peer, delta_for(side_of(record_, seat)), own_part(*peer, seat, latest));
    }
  }
  for (const Vantage vantage : spectators_.vantages()) {
    if (!vantage.delayed)
      outbox_.send_to_all(spectators_.crowd(vantage), delta_for(vantage.sight.side()),
                          Pace::batched);
  }
}

void FanOut::send_snapshot(const PeerPointer& peer, const LatestStep& latest) {
  if (const auto seat = seat_played_by(*peer))
    return outbox_.send(peer, snapshot_for(side_of(record_, *seat), latest),
                        own_part(*peer, *seat, latest));
  const Vantage vantage = spectators_.vantage_of(*peer).value();
  if (!vantage.delayed || record_.status() == wire::Table::OVER)
    return outbox_.send(peer, snapshot_for(vantage.sight, latest), {}, Pace::batched);
  // Until its first step is due, a broadcast has nothing to show.
  if (!delayed_) return;
  const LatestStep step = delayed_->after(released_at_ - delayed_->due);
  outbox_.send(peer, with_clocks(step.match.snapshot(vantage.sight), step));
}

void FanOut::hold_back(const LatestStep& step, Moment until) {
  held_.push_back({step.match, step.clocks, step.now, until});
}

void FanOut::release_held(Moment now) {
  released_at_ = now;
  for (; !held_.empty() && held_.front().due <= now; held_.pop_front()) {
    const bool first = !delayed_;
    const LatestStep step = delayed_.emplace(std::move(held_.front())).after({});
    for (const Vantage vantage : spectators_.vantages()) {
      if (!vantage.delayed) continue;
      wire::Update update =
          first ? step.match.snapshot(vantage.sight) : step.match.delta(vantage.sight);
      outbox_.send_to_all(spectators_.crowd(vantage), with_clocks(std::move(update), step),
                          Pace::batched);
    }
  }
}

// A crowd that arrives together shares one.
FrameBytes FanOut::snapshot_for(Sight sight, const LatestStep& latest) {
  if (sight != Sight() || latest.clocks.running())
    return with_clocks(latest.match.snapshot(sight), latest);
  if (!public_snapshot_) public_snapshot_ = framed(latest.match.snapshot(sight));
  return public_snapshot_;
}

std::string FanOut::own_part(const Peer& peer, Seat seat, const LatestStep& latest) const {
  const bool prompted = latest.prompts && !record_.seats(seat.value).autoplay();
  return latest.match.own_part(seat, prompted ? std::optional(peer.prompt_part()) : std::nullopt);
}

}  // namespace othismos
