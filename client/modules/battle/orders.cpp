#include "client/modules/battle/orders.h"

#include "client/modules/battle/context.h"

namespace othismos {

TurnOrders::TurnOrders(wire::TurnPrompt prompt, const SkirmishView& view)
    : prompt_(std::move(prompt)),
      view_(view),
      mode_(prompt_.acted() ? Mode::face : Mode::move),
      facing_(unit_in(view, prompt_.unit()).facing()) {}

void TurnOrders::enter(Mode mode, int index) {
  mode_ = mode;
  index_ = index;
  opening_index_ = index;
}

void TurnOrders::resume(Mode mode, int index) {
  const Mode first = mode_;
  enter(mode, index);
  if (!power()) enter(first);
}

void TurnOrders::go_back() {
  if (!can_go_back()) return;
  mode_ = listing()         ? Mode::move
          : about_spells()  ? Mode::spells
          : about_deeds()   ? Mode::deeds
          : about_the_bag() ? Mode::bag
                            : Mode::move;
}

void TurnOrders::face_towards(int cell) {
  const int here = cell_of(prompt_.unit());
  if (cell != here) facing_ = facing_towards(view_.ground, here, cell);
}

const wire::PowerOption* TurnOrders::power() const {
  if (about_spells() && index_ < prompt_.spells_size()) return &prompt_.spells(index_);
  if (about_deeds() && index_ < prompt_.deeds_size()) return &prompt_.deeds(index_);
  const bool usable = index_ < prompt_.bag_size() && prompt_.bag(index_).has_use();
  return about_the_bag() && mode_ != Mode::give && usable ? &prompt_.bag(index_).use() : nullptr;
}

TurnPlan TurnOrders::plan(std::optional<int> cursor) const {
  TurnPlan plan = plan_at(cursor);
  plan.actor = prompt_.unit();
  return plan;
}

TurnPlan TurnOrders::plan_at(std::optional<int> cursor) const {
  const int cell = cursor.value_or(-1);
  const wire::Unit* unit = view_.unit_at(cell);
  switch (mode_) {
    case Mode::face: return plan_facing(facing_);
    case Mode::cast:
    case Mode::perform:
    case Mode::use: return power() ? plan_power(*power(), power_kind(), cell, unit) : TurnPlan{};
    case Mode::give: return unit ? plan_gift(prompt_.bag(index_), unit->id()) : TurnPlan{};
    case Mode::move:
    case Mode::attack:
      if (unit) return plan_attack(prompt_, unit->id(), stand_);
      return mode_ == Mode::move ? plan_move(prompt_, cell) : TurnPlan{};
    case Mode::spells:
    case Mode::deeds:
    case Mode::bag: break;
  }
  return {.power = power(), .power_kind = power_kind()};
}

std::set<int> TurnOrders::choices() const {
  std::set<int> cells;
  if (mode_ == Mode::move) cells.insert(prompt_.moves().begin(), prompt_.moves().end());
  if (aiming()) {
    for (const auto& aim : power()->aims()) cells.insert(aim.cell());
  } else {
    for (const int cell : targets()) cells.insert(cell);
  }
  return cells;
}

std::vector<int> TurnOrders::targets() const {
  if (aiming()) return distinct_aims(*power());
  std::set<int> cells;
  if (mode_ == Mode::move || mode_ == Mode::attack) {
    for (const auto& option : prompt_.attacks()) cells.insert(cell_of(option.target()));
  } else if (mode_ == Mode::give) {
    for (const int unit : prompt_.bag(index_).give_to()) cells.insert(cell_of(unit));
  }
  std::vector<int> nearest_first(cells.begin(), cells.end());
  std::ranges::stable_sort(nearest_first, {}, [&](int cell) {
    return steps_between(view_.ground, cell_of(prompt_.unit()), cell);
  });
  return nearest_first;
}

std::set<int> TurnOrders::reach() const {
  std::set<int> cells;
  const wire::PowerOption* shown = power();
  if (!shown) return cells;
  for (int cell = 0; cell < view_.ground.cells_size(); ++cell) {
    if (steps_between(view_.ground, cell_of(prompt_.unit()), cell) <= shown->range())
      cells.insert(cell);
  }
  for (const auto& aim : shown->aims()) {
    cells.insert(aim.cell());
    // What is aimed afar is told by its range; a line, a cone or a shout by its area.
    if (shown->range() <= 1) cells.insert(aim.area().begin(), aim.area().end());
  }
  return cells;
}

wire::Glossary::Kind TurnOrders::power_kind() const {
  if (about_spells()) return wire::Glossary::SPELL;
  return about_deeds() ? wire::Glossary::TALENT : wire::Glossary::WARE;
}

// Of a giant's tiles, the nearest to whoever has the turn.
int TurnOrders::cell_of(int unit) const {
  return view_.nearest_cell(unit_in(view_, unit), unit_in(view_, prompt_.unit()).cell());
}

std::vector<int> TurnOrders::distinct_aims(const wire::PowerOption& power) const {
  const int side = view_.sheet(prompt_.unit()).side();
  std::map<int, int> worth;
  for (const wire::PowerForecast& odds : power.forecasts()) {
    const bool friendly = view_.sheet(odds.unit()).side() == side;
    worth[odds.unit()] = odds.hostile() == friendly ? -100 : 50 + odds.most_healing();
  }
  std::vector<std::pair<int, int>> ranked;
  std::set<std::set<int>> seen;
  for (const auto& aim : power.aims()) {
    const std::set<int> caught(aim.targets().begin(), aim.targets().end());
    if (!caught.empty() && !seen.insert(caught).second) continue;
    int sum = 0;
    for (const int unit : caught) sum += worth[unit];
    ranked.emplace_back(-sum, aim.cell());
  }
  std::ranges::sort(ranked);
  std::vector<int> cells;
  cells.reserve(ranked.size());
  for (const auto& [rank, cell] : ranked) cells.push_back(cell);
  return cells;
}

}  // namespace othismos
