#include "client/link/projector.h"

#include "client/link/seats.h"

namespace othismos {
namespace {

wire::Replay replay_from_now(const Feed& live) {
  wire::Replay replay;
  *replay.mutable_table() = live.table;
  wire::Update& snapshot = *replay.add_tracks()->add_updates();
  snapshot.set_sequence(live.view.sequence());
  snapshot.set_snapshot(true);
  snapshot.set_over(live.over);
  snapshot.mutable_awaited()->Add(live.awaited.begin(), live.awaited.end());
  for (const auto& [id, entity] : live.view.entities()) *snapshot.add_entities() = entity;
  return replay;
}

}  // namespace

int side_to_watch(const wire::Table& table, const std::string& name) {
  if (table.has_your_seat()) return own_seat(table).side();
  if (table.has_viewing_side()) return table.viewing_side();
  const auto& seats = table.seats();
  auto seat = std::ranges::find(seats, name, &wire::SeatView::name);
  if (seat == seats.end()) seat = std::ranges::find(seats, wire::PERSON, &wire::SeatView::player);
  return seat == seats.end() ? 0 : seat->side();
}

Projector::Projector(wire::Replay replay, Link::Listener listener)
    : replay_(std::move(replay)), listener_(std::move(listener)) {
  feed_.table = replay_.table();
  feed_.table.set_match("replay of " + replay_.table().match());
  feed_.tide = replay_.tide();
  feed_.table.clear_your_seat();
  feed_.table.clear_lesson();
  feed_.table.clear_abandoned();
  feed_.table.clear_paused();
  for (wire::SeatView& seat : *feed_.table.mutable_seats()) seat.set_present(true);
  const auto begins = [](const wire::Entity& one) {
    return one.has_engagement() && !one.engagement().over();
  };
  for (int position = 0; position <= last(); ++position) {
    if (std::ranges::any_of(step(position).entities(), begins)) battles_.push_back(position);
  }
}

Projector::Projector(const Feed& live, int steps_back, Link::Listener listener)
    : Projector(replay_from_now(live), std::move(listener)) {
  feed_.table.set_match("past of " + live.table.match());
  feed_.table.clear_delay_seconds();
  feed_.tide = live.tide;
  trails_ = true;
  steps_owed_ = steps_back;
  playing = false;
}

void Projector::hear(const wire::ServerFrame& frame) {
  const std::string& match = replay_.table().match();
  if (!trails_) return;
  if (frame.has_update() && frame.update().match() == match &&
      frame.update().sequence() > step(last()).sequence())
    *replay_.mutable_tracks(0)->add_updates() = frame.update();
  if (frame.has_past() && frame.past().match() == match) take(frame.past());
  if (frame.has_tide() && frame.tide().match() == match) {
    if (frame.tide().whole()) feed_.tide.clear_points();
    feed_.tide.mutable_points()->MergeFrom(frame.tide().points());
  }
  if (frame.table().match() == match && frame.table().has_outcome())
    *feed_.table.mutable_outcome() = frame.table().outcome();
}

void Projector::take(const wire::Past& past) {
  const std::uint64_t began = step(0).sequence();
  if (past.updates().empty() || !past.updates(0).snapshot() ||
      past.updates(0).sequence() >= began || past.updates().rbegin()->sequence() < began)
    return;
  const std::uint64_t shown = step(position_).sequence();
  const std::uint64_t wanted = step(wanted_.value_or(position_)).sequence();
  wire::List<wire::Update> steps = past.updates();
  for (const wire::Update& update : replay_.tracks(0).updates()) {
    if (update.sequence() > steps.rbegin()->sequence()) *steps.Add() = update;
  }
  replay_.mutable_tracks(0)->mutable_updates()->Swap(&steps);
  position_ = position_of(shown);
  seek(position_of(wanted) - std::exchange(steps_owed_, 0));
}

int Projector::position_of(std::uint64_t sequence) const {
  const auto& steps = replay_.tracks(0).updates();
  const auto found = std::partition_point(steps.begin(), steps.end(),
                                          [&](auto& one) { return one.sequence() < sequence; });
  return std::min(last(), static_cast<int>(found - steps.begin()));
}

void Projector::change_sides() { take_side(1 - side_); }

void Projector::take_side(int side) {
  if (side < 0 || side >= std::min(2, replay_.tracks_size())) return;
  side_ = side;
  wanted_ = wanted_.value_or(position_);
}

void Projector::run(bool screen_is_ready) {
  if (!wanted_ && playing && screen_is_ready && position_ < last()) wanted_ = position_ + 1;
  if (!wanted_) return;
  const int from = std::exchange(position_, *std::exchange(wanted_, std::nullopt));
  const bool in_view = std::exchange(shown_side_, side_) == side_;
  if (in_view && position_ == from) return;
  if (in_view && position_ == from + 1) return send(step(position_));

  // A table with no view tells the screens to start afresh.
  feed_.view = {};
  if (!trails_) feed_.table.set_viewing_side(side_);
  wire::ServerFrame frame;
  *frame.mutable_table() = feed_.table;
  listener_(frame);
  // The last steps are sent again in a rush, so that the chronicle tells how things came to this.
  constexpr int steps_retold = 300;
  const int first = std::max(0, position_ - steps_retold);
  MatchView view;
  for (int position = 0; position <= first; ++position) view.patch(step(position));
  wire::Update snapshot = step(first);
  snapshot.set_snapshot(true);
  snapshot.clear_entities();
  snapshot.clear_removed();
  if (first > 0) snapshot.clear_cues();
  for (const auto& [id, entity] : view.entities()) *snapshot.add_entities() = entity;
  rushing_ = true;
  send(std::move(snapshot));
  for (int position = first + 1; position <= position_; ++position) send(step(position));
  rushing_ = false;
}

void Projector::send(wire::Update update) {
  update.set_match(feed_.table.match());
  feed_.view.patch(update);
  feed_.over = update.over();
  feed_.awaited.assign(update.awaited().begin(), update.awaited().end());
  wire::ServerFrame frame;
  *frame.mutable_update() = std::move(update);
  listener_(frame);
}

}  // namespace othismos
