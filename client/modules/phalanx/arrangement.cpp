#include "client/modules/phalanx/arrangement.h"

namespace othismos {
namespace {

const auto& list_of(const wire::BattleOrder& order, int list) {
  if (list >= 0) return order.files(list).men();
  return list == Arrangement::queue ? order.queue() : order.reserve();
}

auto& list_in(wire::BattleOrder& order, int list) {
  if (list >= 0) return *order.mutable_files(list)->mutable_men();
  return *(list == Arrangement::queue ? order.mutable_queue() : order.mutable_reserve());
}

}  // namespace

Arrangement::Arrangement(wire::ArrayPrompt prompt, const LineUp& lines)
    : prompt_(std::move(prompt)), before_(lines.view), side_(lines.side) {
  for (const auto& [id, man] : before_.men) {
    const bool hurt = man.health() < before_.pitch.health() || man.injuries() > 0;
    if (hurt && prompt_.tend() > 0 && lines.ours(id) && man.status() == wire::Hoplite::STANDING)
      patients_.insert(id);
  }
  const wire::Formation formation = lines.wall(true).order().formation();
  // A line that has yet to fight starts from whichever leaves the fewest men waiting.
  const bool fresh = before_.clash.phase() == wire::Clash::DEPLOYMENT;
  for (int index = 0; index < prompt_.choices_size(); ++index) {
    const auto& order = prompt_.choices(index).suggested().order();
    if (index == 0 ||
        (fresh ? order.queue_size() < plan_.order().queue_size() : order.formation() == formation))
      start_from(index);
  }
}

std::optional<wire::Command> Arrangement::question() {
  const Plan plan = tried();
  const std::string bytes = plan.SerializeAsString();
  if (std::exchange(asked_, bytes) == bytes) return std::nullopt;
  wire::Command command;
  command.set_id(++questions_);
  *command.mutable_phalanx()->mutable_array() = plan;
  return command;
}

void Arrangement::hear(const wire::Previewed& answer) {
  if (answer.command() != questions_) return;
  // A refused one has no figures, so the last good ones stay.
  if (answer.has_refusal()) {
    *answer_.mutable_refusal() = answer.refusal();
  } else {
    answer_ = answer;
  }
}

void Arrangement::overlay(PhalanxView& view) const {
  for (const wire::Entity& entity : answer_.entities()) view.put(entity);
  *view.walls.at(side_).mutable_order() = tried().order();
}

bool Arrangement::is_for(const wire::Clash& clash) const {
  const wire::Clash& then = before_.clash;
  return clash.phase() == then.phase() && clash.day() == then.day() && clash.turn() == then.turn();
}

wire::PhalanxCommand Arrangement::command() const {
  wire::PhalanxCommand command;
  *command.mutable_array() = plan_;
  return command;
}

std::vector<Arrangement::Slot> Arrangement::slots() const {
  std::vector<Slot> all;
  if (prompt_.choices().empty()) return all;
  const LineUp lines{before_, side_};
  const auto& shape = prompt_.choices(suggestion_);
  const int end = std::min(shape.first_file() + shape.files(), plan_.order().files_size());
  // Far beyond any formation. It only bounds what a server can make this allocate.
  constexpr int most_ranks = 64;
  for (int file = std::max(0, shape.first_file()); file < end; ++file) {
    for (int rank = 0; rank < std::min(shape.ranks(), most_ranks); ++rank)
      all.push_back({file, rank, lines.place(true, file, rank)});
  }
  for (int index = 0; index < plan_.order().queue_size(); ++index)
    all.push_back({queue, index, bench_.place(false, index)});
  for (int index = 0; index < bench_.reserved && prompt_.reserves_may_join(); ++index)
    all.push_back({reserve, index, bench_.place(true, index)});
  return all;
}

std::optional<Arrangement::Slot> Arrangement::cursor() const {
  const std::vector<Slot> all = slots();
  if (all.empty()) return std::nullopt;
  return all[std::min<std::size_t>(cursor_, all.size() - 1)];
}

std::optional<int> Arrangement::subject() const { return lifted_ ? lifted_ : man_in(cursor()); }

std::optional<int> Arrangement::hovered_bandage() const {
  const std::optional<Slot> slot = cursor();
  const std::optional<int> man = man_in(slot);
  if (!mouse_ || lifted_ || !slot || !man || !patients_.contains(*man)) return std::nullopt;
  return bandage_box(slot->place).holds(*mouse_) ? man : std::nullopt;
}

void Arrangement::start_from(int suggestion) {
  constexpr int usual_reserve = 4;
  suggestion_ = suggestion;
  plan_ = prompt_.choices(suggestion).suggested();
  bench_ = {plan_.order().queue_size(), std::max(plan_.order().reserve_size(),
                                                 prompt_.reserves_may_join() ? usual_reserve : 0)};
  patients_.insert(plan_.tend().begin(), plan_.tend().end());
  cursor_ = 0;
  cancel();
}

void Arrangement::toggle_tending(int man) {
  if (!patients_.contains(man)) return;
  auto& tend = *plan_.mutable_tend();
  if (const auto found = std::ranges::find(tend, man); found != tend.end()) {
    tend.erase(found);
    return;
  }
  tend.Add(man);
  if (tend.size() > prompt_.tend()) tend.erase(tend.begin());
}

void Arrangement::step(Point way) {
  mouse_.reset();
  std::vector<Point> places;
  for (const Slot& slot : slots()) places.push_back(slot.place);
  if (const auto from = cursor())
    cursor_ = nearest_towards(places, from->place, way).value_or(cursor_);
}

void Arrangement::cycle(int by) {
  mouse_.reset();
  const std::vector<Slot> all = slots();
  const int count = static_cast<int>(all.size());
  const auto is_hurt = [&](const Slot& slot) {
    const std::optional<int> man = man_in(slot);
    return man && patients_.contains(*man);
  };
  const bool any_will_do = lifted_ || std::ranges::none_of(all, is_hurt);
  for (int tries = 0; tries < count; ++tries) {
    cursor_ = (cursor_ + by + count) % count;
    if (any_will_do || is_hurt(all[cursor_])) return;
  }
}

void Arrangement::confirm() {
  mouse_.reset();
  if (lifted_) return set_down();
  lifted_ = man_in(cursor());
}

void Arrangement::cancel() {
  lifted_.reset();
  dragging_ = false;
}

void Arrangement::hover(std::optional<Point> at) {
  mouse_ = at;
  const std::vector<Slot> all = slots();
  const auto under = std::ranges::find_if(
      all, [&](const Slot& slot) { return at && cell_around(slot.place).holds(*at); });
  hovering_ = under != all.end();
  if (hovering_) cursor_ = static_cast<int>(under - all.begin());
}

void Arrangement::press() {
  if (const auto man = hovered_bandage()) return toggle_tending(*man);
  if (!hovering_) return cancel();
  const std::optional<int> there = man_in(cursor());
  if (!there) return set_down();
  earlier_ = std::exchange(lifted_, there);
  dragging_ = true;
}

void Arrangement::release() {
  if (!std::exchange(dragging_, false)) return;
  // Let go where he was lifted, a man stays in hand: two clicks do what a drag does.
  const bool clicked = hovering_ && man_in(cursor()) == lifted_;
  if (clicked && !earlier_) return;
  if (clicked) lifted_ = earlier_;
  set_down();
}

std::optional<int> Arrangement::man_in(const std::optional<Slot>& slot) const {
  if (!slot) return std::nullopt;
  const auto& list = list_of(plan_.order(), slot->list);
  return slot->index < list.size() ? std::optional(list[slot->index]) : std::nullopt;
}

void Arrangement::set_down() {
  plan_ = tried();
  cancel();
}

Arrangement::Plan Arrangement::tried() const {
  Plan plan = plan_;
  const std::optional<Slot> slot = cursor();
  if (!lifted_ || !slot || (mouse_ && !hovering_)) return plan;
  wire::BattleOrder& order = *plan.mutable_order();
  auto& to = list_in(order, slot->list);
  for (int list = reserve; list < order.files_size(); ++list) {
    auto& from = list_in(order, list);
    const auto man = std::ranges::find(from, *lifted_);
    if (man == from.end()) continue;
    if (slot->index < to.size()) {
      std::swap(*man, to[slot->index]);
    } else {
      from.erase(man);
      to.Add(*lifted_);
    }
    break;
  }
  return plan;
}

}  // namespace othismos
