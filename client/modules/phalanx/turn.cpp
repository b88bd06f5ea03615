#include "client/modules/phalanx/turn.h"

namespace othismos {

PhalanxOrder order_to(const wire::Act& act) {
  wire::PhalanxCommand command;
  *command.mutable_act() = act;
  return command;
}

void PhalanxTurn::begin(wire::ActionPrompt prompt) {
  end();
  prompt_ = std::move(prompt);
  const auto& acts = prompt_->acts();
  const auto strike = std::ranges::find_if(acts, &wire::ActOption::has_strike);
  if (!acts.empty()) man_ = (strike == acts.end() ? acts[0] : *strike).act().hoplite();
  file_.reset();
}

void PhalanxTurn::end() {
  if (prompt_) cancel();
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
  const std::vector<DeedTag> all = options(lines);
  return tag_ < std::ssize(all) ? std::optional(all[tag_]) : std::nullopt;
}

std::optional<Point> PhalanxTurn::cursor(const LineUp& lines) const {
  if (const auto tag = pointed_tag(lines)) return tag->reach.centre();
  if (file_) return lines.seam(*file_);
  const Footholds footholds = lines.footholds();
  return man_ && footholds.contains(*man_) ? std::optional(footholds.at(*man_)) : std::nullopt;
}

std::vector<DeedTag> PhalanxTurn::options(const LineUp& lines) const {
  if (!prompt_) return {};
  if (chosen_) return tags_of_man(*prompt_, lines, *chosen_);
  return shoving_ ? tags_of_shoves(*prompt_, lines) : std::vector<DeedTag>();
}

std::vector<DeedTag> PhalanxTurn::options(const LineUp& lines, wire::Act::Deed deed) const {
  std::vector<DeedTag> all = options(lines);
  std::erase_if(all, [deed](const DeedTag& tag) { return tag.deed() != deed; });
  return all;
}

std::vector<DeedTag> PhalanxTurn::tags(const LineUp& lines) const {
  if (const auto tag = pointed_tag(lines)) return options(lines, tag->deed());
  if (!prompt_ || !man_ || file_) return {};
  std::vector<DeedTag> blows = tags_of_man(*prompt_, lines, *man_);
  std::erase_if(blows, [](const DeedTag& tag) { return !tag.act->has_strike(); });
  return blows;
}

std::optional<int> PhalanxTurn::subject(const LineUp& lines) const {
  const std::optional<DeedTag> tag = pointed_tag(lines);
  if (!tag || !tag->act) return man_;
  return aims_at_man(tag->deed()) ? tag->act->act().target() : tag->act->act().hoplite();
}

void PhalanxTurn::step(const LineUp& lines, Point way) {
  std::vector<Point> places;
  if (const auto from = pointed_tag(lines)) {
    // Past the last of one deed's tags it goes on to another deed's.
    for (const std::vector<DeedTag>& among : {tags(lines), options(lines)}) {
      places.clear();
      for (const DeedTag& tag : among) places.push_back(tag.aim);
      if (const auto index = nearest_towards(places, from->aim, way))
        return point_at(lines, among[*index].name);
    }
    return;
  }
  std::vector<int> men;
  for (const auto& [man, place] : lines.footholds()) {
    men.push_back(man);
    places.push_back(place);
  }
  // The gauges are reached from the side, so that up and down keep to a rank.
  const std::vector<int> files = file_ || way.y == 0 ? lines.gauged_files() : std::vector<int>();
  for (const int file : files) places.push_back(lines.seam(file));
  // With nobody at the cursor, it comes in from the middle.
  const auto index = nearest_towards(places, cursor(lines).value_or(way * -1), way);
  if (!index) return;
  file_.reset();
  if (*index < std::ssize(men)) {
    man_ = men[*index];
  } else {
    file_ = files[*index - men.size()];
  }
}

void PhalanxTurn::cycle(const LineUp& lines, int by) {
  file_.reset();
  if (committed()) {
    const int count = std::max(1, static_cast<int>(options(lines).size()));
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
    if (tag->act) return order_to(tag->act->act());
    order.emplace().mutable_shove()->set_file(tag->shove->file());
  } else if (file_) {
    choose_file(lines, *file_);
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

void PhalanxTurn::toggle_shove(const LineUp& lines) {
  const bool wanted = !shoving_ && prompt_ && !prompt_->shoves().empty();
  cancel();
  if (!wanted) return;
  shoving_ = true;
  file_.reset();
  tag_ = likeliest_of(options(lines));
}

PhalanxOrder PhalanxTurn::take_up(const LineUp& lines, wire::Act::Deed deed) {
  const std::vector<DeedTag> all = options(lines, deed);
  if (!chosen_ || all.empty()) return std::nullopt;
  if (all.size() == 1) return order_to(all.front().act->act());
  point_at(lines, all[likeliest_of(all)].name);
  return std::nullopt;
}

const wire::ActOption* call_in(const wire::ActionPrompt& prompt, std::optional<int> man) {
  const wire::ActOption* found = nullptr;
  for (const wire::ActOption& option : prompt.drills()) {
    if (option.act().deed() == wire::Act::CALL && (!found || option.act().hoplite() == man))
      found = &option;
  }
  return found;
}

void PhalanxTurn::hover(const LineUp& lines, std::optional<Point> at) {
  file_ = at && !shoving_ ? lines.gauge_at(*at) : std::nullopt;
  under_mouse_ = at && !file_ ? man_at(lines.footholds(), *at) : std::nullopt;
  hovering_ = !committed() && (under_mouse_ || file_);
  if (hovering_ && under_mouse_) man_ = under_mouse_;
  if (!committed() || !at || file_) return;
  const std::vector<DeedTag> all = tags(lines);
  for (const Box DeedTag::* part : {&DeedTag::box, &DeedTag::reach}) {
    const auto found =
        std::ranges::find_if(all, [&](const DeedTag& tag) { return (tag.*part).holds(*at); });
    if (found == all.end()) continue;
    point_at(lines, found->name);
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
  tag_ = likeliest_of(options(lines));
}

void PhalanxTurn::choose_file(const LineUp& lines, int file) {
  if (!prompt_ || std::ranges::count(prompt_->shoves(), file, &wire::ShoveOption::file) == 0)
    return;
  toggle_shove(lines);
  point_at(lines, "shove:" + std::to_string(file));
}

void PhalanxTurn::point_at(const LineUp& lines, const std::string& tag) {
  const std::vector<DeedTag> all = options(lines);
  tag_ = static_cast<int>(std::ranges::find(all, tag, &DeedTag::name) - all.begin());
  file_.reset();
}

}  // namespace othismos
