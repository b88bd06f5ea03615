#include "server/match/tide.h"

#include <spdlog/spdlog.h>

#include <cmath>

#include "server/match/replay.h"

namespace othismos {

void extend_tide(wire::Tide& tide, const Activity& position, std::uint64_t sequence) {
  const int turn = position.score().turn();
  std::optional<double> chance;
  if (tide.points().empty() || tide.points().rbegin()->sequence() < sequence) {
    if (position.over() && !tide.points().empty()) {
      const Audience winner = position.standing().winner;
      chance = !winner ? 0.5 : winner == Side::first ? 1 : 0;
    } else if (tide.points().empty() || tide.points().rbegin()->turn() != turn) {
      // Nothing is certain before the end.
      if (const auto guess = position.chance()) chance = std::clamp(*guess, 0.01, 0.99);
    }
  }
  if (!chance) return;
  wire::Tide::Point& point = *tide.add_points();
  point.set_sequence(sequence);
  point.set_turn(turn);
  point.set_chance(static_cast<int>(std::lround(1000 * *chance)));
}

void mark_turning_points(wire::Tide& tide) {
  constexpr int most = 3;
  constexpr int least_swing = 150;
  // The leap to the result is no turn of the tide.
  const int points = tide.points_size() - 1;
  const int span = 1 + points / 25;
  std::vector<int> swings;
  for (int first = 0; first + span < points; ++first)
    swings.push_back(std::abs(tide.points(first + span).chance() - tide.points(first).chance()));
  for (int marked = 0; marked < most; ++marked) {
    const auto greatest = std::ranges::max_element(swings);
    if (greatest == swings.end() || *greatest < least_swing) return;
    const int first = static_cast<int>(greatest - swings.begin());
    tide.mutable_points(first)->set_turning(true);
    std::fill(swings.begin() + std::max(0, first - span + 1),
              swings.begin() + std::min(count(swings), first + span), 0);
  }
}

Verdict LiveTide::load(RoomServices& services, const Match::EditionPointer& edition,
                       const stored::Match& record) {
  tide_.set_match(record.id());
  if (!services.keeps_journals()) return {};
  busy_ = true;
  const auto read = [self = shared_from_this(), edition, record](Journal& journal) {
    self->tide_.clear_points();
    retrace(edition, record, journal, [&](const Match& step, const stored::Entry&) {
      extend_tide(self->tide_, step.activity(), step.sequence());
      return true;
    });
  };
  return services.look_back(read, [self = shared_from_this()] { self->busy_ = false; });
}

void LiveTide::tick(RoomServices& services, FanOut& fan_out, const Match& match) {
  if (busy_) return;
  if (sent_ >= 0 && sent_ < tide_.points_size())
    fan_out.send_to_spectators([&](Vantage) { return frame_from(sent_); }, Pace::batched);
  sent_ = tide_.points_size();
  const FrameBytes whole = askers_.empty() ? nullptr : serialise(frame_from(0));
  for (const PeerPointer& peer : std::exchange(askers_, {})) {
    if (fan_out.spectators().vantage_of(*peer))
      services.outbox().send(peer, whole, {}, Pace::batched);
  }
  if (std::exchange(followed_, match.sequence()) == match.sequence()) return;
  busy_ = true;
  const auto estimate = [self = shared_from_this(), step = match] {
    try {
      extend_tide(self->tide_, step.activity(), step.sequence());
    } catch (const std::exception& fault) {
      spdlog::error("match {} has no estimate: {}", self->tide_.match(), fault.what());
    }
  };
  services.think(Haste::paced, estimate, [self = shared_from_this()] { self->busy_ = false; });
}

wire::ServerFrame LiveTide::frame_from(int first) const {
  wire::ServerFrame frame;
  frame.mutable_tide()->set_match(tide_.match());
  frame.mutable_tide()->set_whole(first == 0);
  frame.mutable_tide()->mutable_points()->Add(tide_.points().begin() + first, tide_.points().end());
  return frame;
}

}  // namespace othismos
