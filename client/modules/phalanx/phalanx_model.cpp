#include "client/modules/phalanx/phalanx_model.h"

namespace othismos {

void PhalanxModel::follow(const Feed& feed, float seconds, bool still) {
  side_ = our_side(feed.table) == 0 ? 0 : 1;
  follow_prompt(feed);
  glanced_ = std::exchange(glancing_, std::nullopt);
  arranged_.reset();
  if (arrangement) arrangement->overlay(arranged_.emplace(scene.view()));
  march_.advance(lines(), bench(), seconds, still);
  if (!arrangement) return;
  const std::optional<int> man = arrangement->lifted();
  if (const auto to = arrangement->dragged_to(); to && man) march_.carry(*man, *to);
}

void PhalanxModel::follow_prompt(const Feed& feed) {
  const bool to_array = feed.prompt && feed.prompt->phalanx().has_array();
  // An arrangement outlives the update that the enemy's brings, and stays until it is answered.
  if (arrangement && (!(to_array || feed.pending) || !arrangement->is_for(scene.view().clash)))
    arrangement.reset();
  if (!feed.prompt || !scene.caught_up()) return turn.end();
  const wire::PhalanxPrompt& prompt = feed.prompt->phalanx();
  const bool fresh = std::exchange(prompted_, feed.view.sequence()) != feed.view.sequence();
  if (!prompt.has_action()) turn.end();
  if (prompt.has_action() && (fresh || !turn.prompt())) turn.begin(prompt.action());
  if (to_array && !arrangement) arrangement.emplace(prompt.array(), LineUp{scene.view(), side_});
}

std::optional<ReserveBench> PhalanxModel::bench() const {
  return arrangement ? std::optional(arrangement->bench()) : std::nullopt;
}

std::optional<Point> PhalanxModel::cursor(bool by_mouse) const {
  if (by_mouse && !(arrangement ? arrangement->hovering() : turn.hovering())) return std::nullopt;
  if (!arrangement) return turn.cursor(lines());
  const auto slot = arrangement->cursor();
  return slot ? std::optional(slot->place) : std::nullopt;
}

std::optional<int> PhalanxModel::subject(bool by_mouse) const {
  const bool lifted = arrangement && arrangement->lifted();
  const bool aiming = !by_mouse && (arrangement || turn.prompt());
  if (const auto man = cursor_subject(); man && (lifted || aiming)) return man;
  if (attended_ || march_.men().empty()) return attended_;
  return march_.men().begin()->first;
}

std::optional<DeedTag> PhalanxModel::aim(bool by_mouse) const {
  const std::vector<DeedTag> all =
      glanced_ ? turn.options(lines(), *glanced_) : std::vector<DeedTag>();
  if (!all.empty()) return all[likeliest_of(all)];
  return cursor(by_mouse) ? turn.pointed_tag(lines()) : std::nullopt;
}

std::vector<DeedTag> PhalanxModel::shown_tags(bool by_mouse) const {
  if (const auto tag = aim(by_mouse)) return turn.options(lines(), tag->deed());
  return turn.committed() || cursor(by_mouse) ? turn.tags(lines()) : std::vector<DeedTag>();
}

std::optional<int> PhalanxModel::pointed_file(bool by_mouse) const {
  if (by_mouse) return turn.shoving() ? std::nullopt : file_under_mouse_;
  return arrangement || turn.committed() ? std::nullopt : turn.pointed_file();
}

std::optional<int> PhalanxModel::cursor_subject() const {
  return arrangement ? arrangement->subject() : turn.subject(lines());
}

void PhalanxModel::step(Point way) {
  arrangement ? arrangement->step(way) : turn.step(lines(), way);
  if (const auto man = cursor_subject()) attend_to(*man);
}

void PhalanxModel::cycle(int by) { arrangement ? arrangement->cycle(by) : turn.cycle(lines(), by); }

PhalanxOrder PhalanxModel::confirm() {
  if (!arrangement) return turn.confirm(lines());
  arrangement->confirm();
  return std::nullopt;
}

bool PhalanxModel::can_cancel() const {
  return arrangement ? arrangement->lifted().has_value() : turn.committed();
}

void PhalanxModel::cancel() { arrangement ? arrangement->cancel() : turn.cancel(); }

void PhalanxModel::hover(std::optional<Point> at) {
  arrangement ? arrangement->hover(at) : turn.hover(lines(), at);
  file_under_mouse_ = at ? lines().gauge_at(*at) : std::nullopt;
  if (!at || file_under_mouse_) return;
  if (const auto man = man_at(lines().footholds(bench()), *at)) attend_to(*man);
}

PhalanxOrder PhalanxModel::press() {
  if (!arrangement) return turn.press(lines());
  arrangement->press();
  return std::nullopt;
}

}  // namespace othismos
