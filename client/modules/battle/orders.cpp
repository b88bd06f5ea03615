#include "client/modules/battle/orders.h"

namespace othismos {
namespace {

enum Entry { move, attack, defend, spells, bag, run, search, undo, end, entries };

Button bar_button(int entry, const std::string& closed, bool lit) {
  constexpr std::array labels{"Move", "Attack", "Defend", "Spells",  "Bag",
                              "Run",  "Search", "Undo",   "End turn"};
  constexpr std::array keys{Key::Num1, Key::Num2, Key::Num3, Key::Num4, Key::Num5,
                            Key::Num6, Key::Num7, Key::Z,    Key::E};
  constexpr std::array tips{"",
                            "",
                            "Be harder to hit, and turn to meet the first attacker.",
                            "",
                            "Use, give or equip something.",
                            "Leave the field by this exit.",
                            "",
                            "Take back the move.",
                            ""};
  return {labels[entry], closed, lit, keys[entry], std::string(1, "1234567ZE"[entry]),
          tips[entry],   16};
}

Box bar_box(int entry) { return Box(15, 688, 95, 27).across(entry, 6.4F); }

}  // namespace

Orders::Orders(const wire::TurnPrompt& prompt, wire::Facing facing)
    : prompt_(prompt), mode_(prompt.acted() ? Mode::face : Mode::move), facing_(facing) {}

Plan Orders::steer(const Field& field, std::optional<int> cursor) {
  if (!prompt_.acted() && mode_ != Mode::move && field.ui.cancelled()) enter(Mode::move);
  if (mode_ == Mode::face) return steer_facing(field, cursor);
  if (std::exchange(last_cursor_, cursor) != cursor) stand_ = 0;
  const int cell = cursor.value_or(-1);
  const wire::Unit* unit = field.view.unit_at(cell);
  switch (mode_) {
    case Mode::cast: return plan_power(prompt_.spells(index_), true, cell);
    case Mode::use: return plan_power(prompt_.bag(index_).use(), false, cell);
    case Mode::give: return unit ? plan_gift(prompt_.bag(index_), unit->id()) : Plan{};
    case Mode::move:
    case Mode::attack:
      if (!unit) return mode_ == Mode::move ? plan_move(prompt_, cell) : Plan{};
      stand_ += field.ui.pressed(Key::Tab) ? 1 : field.ui.input().wheel;
      return plan_attack(prompt_, unit->id(), stand_);
    default: return {};
  }
}

Plan Orders::steer_facing(const Field& field, std::optional<int> cursor) {
  constexpr std::array arrows{Key::Up, Key::Right, Key::Down, Key::Left};
  for (const wire::Facing facing : all_facings) {
    if (field.ui.pressed(arrows[facing])) facing_ = facing;
  }
  const Input& input = field.ui.input();
  const int here = field.unit(prompt_.unit()).cell();
  if ((input.moved || input.click) && cursor && cursor != here) {
    facing_ = facing_towards(field.view.ground, here, *cursor);
  }
  return plan_facing(facing_);
}

std::set<int> Orders::choices(const Field& field) const {
  std::set<int> cells;
  if (mode_ == Mode::move) {
    cells.insert(prompt_.moves().begin(), prompt_.moves().end());
    if (!cells.empty()) cells.insert(field.unit(prompt_.unit()).cell());
  } else if (mode_ == Mode::attack) {
    for (const auto& option : prompt_.attacks()) cells.insert(field.unit(option.target()).cell());
  } else if (mode_ == Mode::give) {
    for (const int unit : prompt_.bag(index_).give_to()) cells.insert(field.unit(unit).cell());
  } else if (mode_ == Mode::cast || mode_ == Mode::use) {
    const auto& power = mode_ == Mode::cast ? prompt_.spells(index_) : prompt_.bag(index_).use();
    for (const auto& aim : power.aims()) cells.insert(aim.cell());
  }
  return cells;
}

const char* Orders::hint() const {
  switch (mode_) {
    case Mode::move:
      return prompt_.moves().empty() ? "Choose an enemy to attack, or an action below."
                                     : "Choose a lit tile to move, or an enemy to move and attack.";
    case Mode::attack: return "Choose a marked enemy. Attack again shows the next.";
    case Mode::give: return "Choose who gets it.";
    case Mode::face: return "Point the way to face, then click or press E. Guard your back.";
    case Mode::cast:
    case Mode::use: return "Choose where. Esc goes back.";
    default: return "Choose from the list. Esc goes back.";
  }
}

Order Orders::draw_bar(const Field& field) {
  const auto& closed = prompt_.closed();
  const auto pressed = [&](Entry entry, const std::string& why, bool lit = false) {
    Button button = bar_button(entry, why, lit);
    if (entry == search) {
      button.tip = std::to_string(prompt_.search_percent()) +
                   "% to find what is hidden on and next to this tile.";
    }
    return field.ui.button(bar_box(entry), button);
  };
  const bool casting = mode_ == Mode::spells || mode_ == Mode::cast;
  const bool rummaging = mode_ == Mode::bag || mode_ == Mode::use || mode_ == Mode::give;
  Order order;
  if (pressed(move, closed.move(), mode_ == Mode::move)) enter(Mode::move);
  if (pressed(attack, closed.attack(), mode_ == Mode::attack)) aim_at_next_enemy(field);
  if (pressed(defend, closed.defend())) order.emplace().mutable_defend();
  if (pressed(spells, closed.spells(), casting))
    enter(listing() && casting ? Mode::move : Mode::spells);
  if (pressed(bag, closed.bag(), rummaging)) enter(listing() && rummaging ? Mode::move : Mode::bag);
  if (pressed(run, closed.run())) order.emplace().mutable_run();
  if (pressed(search, closed.search())) order.emplace().mutable_search();
  if (pressed(undo, closed.undo())) order.emplace().mutable_undo();
  if (pressed(end, "", mode_ == Mode::face)) {
    if (mode_ == Mode::face) order = plan_facing(facing_).command;
    enter(Mode::face);
  }
  return order;
}

void Orders::draw_closed_bar(Ui& ui, const std::string& why) {
  for (int entry = 0; entry < entries; ++entry)
    ui.button(bar_box(entry), bar_button(entry, why, false));
}

void Orders::aim_at_next_enemy(const Field& field) {
  enter(Mode::attack);
  const std::set<int> targets = choices(field);
  const auto next = targets.upper_bound(last_cursor_.value_or(-1));
  if (!targets.empty()) aimed_at_ = next == targets.end() ? *targets.begin() : *next;
}

void Orders::enter(Mode mode, int index) {
  mode_ = mode;
  index_ = index;
  first_row_ = 0;
  fresh_list_ = true;
}

}  // namespace othismos
