#include "client/link/projector.h"

#include "client/link/seats.h"

namespace othismos {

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
  const bool in_view = feed_.view.sequence() > 0 && feed_.table.viewing_side() == side_;
  if (in_view && position_ == from) return;
  if (in_view && position_ == from + 1) return send(step(position_));

  // A table with no view tells the screens to start afresh.
  feed_.view = {};
  feed_.table.set_viewing_side(side_);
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
