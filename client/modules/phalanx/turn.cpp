#include "client/modules/phalanx/turn.h"

#include "client/modules/phalanx/script.h"

namespace othismos {
namespace {

constexpr float tag_height = 0.34F;

// A tag keeps clear of the middle of its cell, where a click means the man.
Box tag_box(Point place, float width, bool low) {
  return {place.x - width / 2, place.y + (low ? 0.5F - tag_height : -0.5F), width, tag_height};
}

std::string tag_name(const wire::ActOption& option) {
  const wire::Act& act = option.act();
  if (act.deed() == wire::Act::HOLD) return "hold";
  constexpr std::array names{"", "strike", "strike", "strike", "swap", "move", "heal"};
  return fmt::format("{}:{}", name_in(names, act.deed()), act.target());
}

std::optional<Point> aim_of(const wire::Act& act, const LineUp& lines, const Footholds& footholds) {
  if (act.deed() == wire::Act::MANOEUVRE) {
    const wire::BattleOrder& order = lines.wall(true).order();
    if (act.target() < 0 || act.target() >= order.files_size()) return std::nullopt;
    return lines.place(true, act.target(), order.files(act.target()).men_size());
  }
  const auto found = footholds.find(act.deed() == wire::Act::HOLD ? act.hoplite() : act.target());
  return found == footholds.end() ? std::nullopt : std::optional(found->second);
}

DeedTag tag_for(const wire::ActOption& option, Point aim) {
  const wire::Act& act = option.act();
  const bool heals = act.deed() == wire::Act::HEAL;
  // A heal shares its man with a swap or a hold, so its tag sits lower.
  const Box box = tag_box(aim, 0.8F, heals);
  // A second click on the man himself must not spend his turn.
  const bool own = act.deed() == wire::Act::HOLD || (heals && act.target() == act.hoplite());
  return {tag_name(option),
          option.has_strike() ? fmt::format("{}%", option.strike().hit_percent())
                              : name_in(deed_names, act.deed()),
          box,
          own ? box : cell_around(aim),
          &option,
          nullptr,
          aim};
}

DeedTag tag_for(const wire::ShoveOption& option, Point seam) {
  return {fmt::format("shove:{}", option.file()),
          "Shove " + percent_of(option.success()),
          tag_box(seam, 1.7F, false),
          {seam.x - 1.5F, seam.y - 0.5F, 3, 1},
          nullptr,
          &option,
          seam};
}

float share_of(const wire::Odds& odds) { return ratio(odds.ways(), odds.out_of()); }

}  // namespace

void PhalanxTurn::begin(wire::ActionPrompt prompt) {
  end();
  prompt_ = std::move(prompt);
  const auto& acts = prompt_->acts();
  const auto strike = std::ranges::find_if(acts, &wire::ActOption::has_strike);
  if (!acts.empty()) man_ = (strike == acts.end() ? acts[0] : *strike).act().hoplite();
}

void PhalanxTurn::end() {
  cancel();
  prompt_.reset();
}

std::vector<int> PhalanxTurn::ready_men() const {
  std::vector<int> men;
  if (!prompt_) return men;
  for (const wire::ActOption& option : prompt_->acts()) {
    if (option.act().deed() == wire::Act::HOLD) men.push_back(option.act().hoplite());
  }
  return men;
}

std::optional<DeedTag> PhalanxTurn::pointed_tag(const LineUp& lines) const {
  if (!committed()) return std::nullopt;
  const std::vector<DeedTag> all = tags(lines);
  return tag_ < std::ssize(all) ? std::optional(all[tag_]) : std::nullopt;
}

std::optional<Point> PhalanxTurn::cursor(const LineUp& lines) const {
  if (const auto tag = pointed_tag(lines)) return tag->reach.centre();
  const Footholds footholds = lines.footholds();
  return man_ && footholds.contains(*man_) ? std::optional(footholds.at(*man_)) : std::nullopt;
}

std::vector<DeedTag> PhalanxTurn::tags(const LineUp& lines) const {
  std::vector<DeedTag> all;
  if (!prompt_) return all;
  if (shoving_) {
    for (const wire::ShoveOption& option : prompt_->shoves())
      all.push_back(tag_for(option, lines.seam(option.file())));
    return all;
  }
  const Footholds footholds = lines.footholds();
  for (const wire::ActOption& option : prompt_->acts()) {
    if (option.act().hoplite() != (chosen_ ? chosen_ : man_)) continue;
    if (const auto aim = aim_of(option.act(), lines, footholds))
      all.push_back(tag_for(option, *aim));
  }
  return all;
}

std::optional<int> PhalanxTurn::subject(const LineUp& lines) const {
  const std::optional<DeedTag> tag = pointed_tag(lines);
  if (!tag || !tag->act) return man_;
  const wire::Act& act = tag->act->act();
  const bool on_another = act.deed() != wire::Act::HOLD && act.deed() != wire::Act::MANOEUVRE;
  return on_another ? act.target() : act.hoplite();
}

void PhalanxTurn::step(const LineUp& lines, Point way) {
  std::vector<Point> places;
  if (const auto from = pointed_tag(lines)) {
    for (const DeedTag& tag : tags(lines)) places.push_back(tag.box.centre());
    tag_ = nearest_towards(places, from->box.centre(), way).value_or(tag_);
    return;
  }
  std::vector<int> men;
  for (const auto& [man, place] : lines.footholds()) {
    men.push_back(man);
    places.push_back(place);
  }
  // With nobody at the cursor, it comes in from the middle.
  const Point from = cursor(lines).value_or(way * -1);
  if (const auto index = nearest_towards(places, from, way)) man_ = men[*index];
}

void PhalanxTurn::cycle(const LineUp& lines, int by) {
  if (committed()) {
    const int count = std::max(1, static_cast<int>(tags(lines).size()));
    tag_ = (tag_ + by + count) % count;
    return;
  }
  const std::vector<int> ready = ready_men();
  if (ready.empty()) return;
  const auto at = std::ranges::find(ready, man_);
  const auto count = std::ssize(ready);
  man_ = at == ready.end() ? ready.front() : ready[(at - ready.begin() + by + count) % count];
}

PhalanxOrder PhalanxTurn::confirm(const LineUp& lines) {
  PhalanxOrder order;
  if (const auto tag = pointed_tag(lines)) {
    if (tag->act) *order.emplace().mutable_act() = tag->act->act();
    if (tag->shove) order.emplace().mutable_shove()->set_file(tag->shove->file());
  } else if (man_) {
    choose(lines, *man_);
  }
  return order;
}

void PhalanxTurn::cancel() {
  chosen_.reset();
  shoving_ = false;
  hovering_ = false;
}

void PhalanxTurn::toggle_shove() {
  const bool wanted = !shoving_ && prompt_ && !prompt_->shoves().empty();
  cancel();
  if (!wanted) return;
  shoving_ = true;
  const auto& shoves = prompt_->shoves();
  const auto best = std::ranges::max_element(
      shoves, {}, [](const wire::ShoveOption& option) { return share_of(option.success()); });
  tag_ = static_cast<int>(best - shoves.begin());
}

PhalanxOrder PhalanxTurn::hold() const {
  if (!chosen_) return std::nullopt;
  wire::PhalanxCommand command;
  command.mutable_act()->set_hoplite(*chosen_);
  command.mutable_act()->set_deed(wire::Act::HOLD);
  return command;
}

void PhalanxTurn::hover(const LineUp& lines, std::optional<Point> at) {
  under_mouse_ = at ? man_at(lines.footholds(), *at) : std::nullopt;
  hovering_ = !committed() && under_mouse_;
  if (hovering_) man_ = under_mouse_;
  if (!committed() || !at) return;
  const std::vector<DeedTag> all = tags(lines);
  for (const Box DeedTag::*part : {&DeedTag::box, &DeedTag::reach}) {
    const auto found =
        std::ranges::find_if(all, [&](const DeedTag& tag) { return (tag.*part).holds(*at); });
    if (found == all.end()) continue;
    tag_ = static_cast<int>(found - all.begin());
    hovering_ = true;
    return;
  }
}

PhalanxOrder PhalanxTurn::press(const LineUp& lines) {
  if (hovering_) return confirm(lines);
  const bool another = under_mouse_ != chosen_;
  cancel();
  if (under_mouse_ && another) choose(lines, *under_mouse_);
  return std::nullopt;
}

void PhalanxTurn::choose(const LineUp& lines, int man) {
  if (std::ranges::count(ready_men(), man) == 0) return;
  cancel();
  chosen_ = man_ = man;
  const std::vector<DeedTag> all = tags(lines);
  const auto best = std::ranges::max_element(all, {}, [](const DeedTag& tag) {
    const auto& strike = tag.act->strike();
    return std::tuple(share_of(strike.kill()), strike.hit_percent(),
                      tag.act->act().deed() == wire::Act::HOLD);
  });
  tag_ = static_cast<int>(best - all.begin());
}

}  // namespace othismos
