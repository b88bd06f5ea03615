#include "server/content/scenario.h"

#include "server/content/scenario_unit.h"
#include "server/content/tiled/layers.h"
#include "server/rules/skirmish/skirmish.h"
#include "server/rules/skirmish/turns.h"
#include "shared/text.h"

namespace othismos {
namespace {

using skirmish::Options;

constexpr std::array facing_names{"north", "east", "south", "west"};
constexpr std::array order_names{"agility", "initiative", "initiative-by-side"};
constexpr std::array tie_names{"highest-agility", "fullest-bucket", "random"};
constexpr std::array feature_names{"exit", "shrine", "trap", "cache"};
constexpr std::array command_names{"move",  "undo", "attack", "defend", "cast",    "use",    "give",
                                   "equip", "run",  "search", "end",    "concede", "perform"};
constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

// Running out of dice is a fault of the line that wanted them.
void play_at(const Where& where, const auto& play) {
  try {
    play();
  } catch (const std::runtime_error& error) {
    where.fail("{}", error.what());
  }
}

}  // namespace

Scenario::Scenario(const Content& content, std::string file)
    : content_(content), where_{std::move(file)}, state_{.setup = {&content, &map_}} {}

void Scenario::read(std::string_view text) {
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(line.size());
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(1, text.size()));
    if (const auto refusal = read_line(line)) where_.fail("refused: {}", refusal->reason());
  }
}

Verdict Scenario::read_line(std::string_view line) {
  ++where_.line;
  if (!is_utf8(line) || has(line, '\0')) where_.fail("the text is not UTF-8");
  const Words words = split(line, " \t\r");
  if (words.empty() || words[0].starts_with('#')) return {};
  if (words[0] == "dice") {
    for (const auto& roll : std::span(words).subspan(1)) {
      dice_.add(read_number(roll, 1, 100, where_));
    }
    return {};
  }
  if (!has(command_names, words[0])) {
    if (!set_out(words)) where_.fail("unknown word \"{}\"", words[0]);
    if (state_.course.phase != wire::Battle::DEPLOYING) where_.fail("set out before any command");
    return {};
  }

  begin();
  if (state_.over()) return refuse(Refusal::WRONG_TIME, "The battle is over.");
  const Seat seat = state_.active().who->seat;
  const wire::Command command = command_from(words);
  if (auto refusal = skirmish::check(state_, seat, command)) return refusal;
  play_at(where_, [&] { skirmish::apply({state_, dice_, cues_}, seat, command); });
  return {};
}

void Scenario::begin() {
  if (state_.course.phase != wire::Battle::DEPLOYING) return;
  for (const Side side : both_sides) {
    if (std::ranges::count(state_.units, side, &skirmish::Unit::side) > 0) continue;
    where_.fail("side {} has no unit", number(side) + 1);
  }
  state_.secrets.resize(map_.secrets.size());
  state_.course.phase = wire::Battle::FIGHTING;
  if (first_) {
    state_.course.turn = skirmish::Turn{{*first_}};
    state_.course.turns = 1;
  }
  play_at(where_, [&] { skirmish::carry_on({state_, dice_, cues_}); });
}

const skirmish::Unit& Scenario::unit(std::string_view name) const {
  for (const skirmish::Unit& one : state_.units) {
    if (one.who->name == name) return one;
  }
  where_.fail("there is no unit \"{}\"", name);
}

bool Scenario::set_out(const Words& words) {
  const std::string& verb = words[0];
  skirmish::Setup& setup = state_.setup;
  if (verb == "map") {
    if (map_.terrain.size() > 0) where_.fail("the ground is already set out");
    map_ = read_id(word(words, 1), content_.maps, "map", where_);
  } else if (verb == "legend") {
    legend_[word(words, 1)] = word(words, 2);
  } else if (verb == "row") {
    add_row(words);
  } else if (has(feature_names, verb)) {
    add_feature(words);
  } else if (verb == "objective") {
    map_.objective = wire::Objective(read_choice(word(words, 1), objective_names, where_));
    if (map_.objective == wire::HOLD) map_.goal = read_number(word(words, 2), 1, 999, where_);
  } else if (verb == "order") {
    setup.order = Options::Order(read_choice(word(words, 1), order_names, where_));
  } else if (verb == "ties") {
    setup.tie_break = Options::TieBreak(read_choice(word(words, 1), tie_names, where_));
  } else if (verb == "unit") {
    add_unit(words);
  } else if (verb == "first") {
    first_ = unit(word(words, 1)).id;
  } else {
    return false;
  }
  return true;
}

void Scenario::add_row(const Words& words) {
  if (!map_.id.empty()) where_.fail("the ground is already set out");
  auto& row = rows_.emplace_back();
  for (const std::string& mark : std::span(words).subspan(1)) {
    const auto id = legend_.find(mark);
    if (id == legend_.end()) where_.fail("no legend line says what \"{}\" is", mark);
    row.push_back(&read_id(id->second, content_.terrains, "terrain", where_));
  }
  if (row.empty() || row.size() != rows_.front().size()) where_.fail("the rows differ in length");
  if (std::max(count(row), count(rows_)) > tiled::largest_map) {
    where_.fail("the map is larger than {0} × {0} tiles", tiled::largest_map);
  }
  map_.terrain = {count(row), count(rows_)};
  for (int cell = 0; cell < map_.terrain.size(); ++cell) {
    const Tile tile = map_.tile(cell);
    map_.terrain[tile] = rows_[tile.y][tile.x];
  }
}

void Scenario::add_feature(const Words& words) {
  const Tile tile = tile_from(word(words, 1));
  if (words[0] == "exit") {
    map_.exits.push_back(tile);
  } else if (words[0] == "shrine") {
    map_.shrines.push_back(tile);
  } else if (words[0] == "trap") {
    map_.secrets.push_back({tile, &read_id(word(words, 2), content_.traps, "trap", where_)});
  } else {
    map_.secrets.push_back(
        {tile, nullptr, &read_id(word(words, 2), content_.wares, "ware", where_)});
  }
}

void Scenario::add_unit(const Words& words) {
  const std::string& name = word(words, 1);
  const int side = read_number(word(words, 2), 1, 2, where_) - 1;
  const Tile tile = tile_from(word(words, 3));
  const auto facing = Facing(read_choice(word(words, 4), facing_names, where_));
  const std::string& kind = word(words, 5);
  if (state_.unit_at(tile)) where_.fail("{} is taken", words[3]);
  if (count(state_.units) == skirmish::most_units) where_.fail("there are too many units");
  for (const skirmish::Unit& one : state_.units) {
    if (one.who->name == name) where_.fail("there is already a unit \"{}\"", name);
  }
  skirmish::Unit& added = add_written_unit(state_, {name, side_numbered(side), Seat{side}}, kind,
                                           std::span(words).subspan(6), where_);
  if (const Creature* creature = added.who->creature; creature && creature->span > 1) {
    added.span = creature->span;
    if (!state_.has_room(added, added.body_at(tile))) added.span = 1;
  }
  added.placed = true;
  added.tile = tile;
  added.facing = facing;
}

wire::Command Scenario::command_from(const Words& words) const {
  const auto cell = [&](int index) { return map_.cell(tile_from(word(words, index))); };
  const auto unit_id = [&](int index) { return unit(word(words, index)).id.value; };
  const std::string& verb = words[0];
  wire::Command command;
  skirmish::Command& order = *command.mutable_skirmish();
  if (verb == "move") order.mutable_move()->set_cell(cell(1));
  if (verb == "undo") order.mutable_undo();
  if (verb == "defend") order.mutable_defend();
  if (verb == "run") order.mutable_run();
  if (verb == "search") order.mutable_search();
  if (verb == "attack") {
    order.mutable_attack()->set_target(unit_id(1));
    if (words.size() > 2) order.mutable_attack()->set_from(cell(3));
  } else if (verb == "cast") {
    order.mutable_cast()->set_spell(word(words, 1));
    order.mutable_cast()->set_cell(cell(2));
  } else if (verb == "use") {
    order.mutable_use()->set_ware(word(words, 1));
    order.mutable_use()->set_cell(cell(2));
  } else if (verb == "perform") {
    order.mutable_perform()->set_talent(word(words, 1));
    order.mutable_perform()->set_cell(cell(2));
  } else if (verb == "give") {
    order.mutable_give()->set_ware(word(words, 1));
    order.mutable_give()->set_unit(unit_id(2));
  } else if (verb == "equip") {
    order.mutable_equip()->set_ware(word(words, 1));
    order.mutable_equip()->set_slot(GearSlot(read_choice(word(words, 2), slot_names, where_)));
  } else if (verb == "end") {
    order.mutable_end_turn()->set_facing(words.size() > 1
                                             ? Facing(read_choice(words[1], facing_names, where_))
                                             : state_.active().facing);
  } else if (verb == "concede") {
    command.mutable_concede();
  }
  return command;
}

const std::string& Scenario::word(const Words& words, int index) const {
  if (index >= count(words)) where_.fail("the \"{}\" line needs more words", words[0]);
  return words[index];
}

Tile Scenario::tile_from(std::string_view word) const {
  const auto parts = split(word, ",");
  if (map_.terrain.size() == 0) where_.fail("set out the ground first, with map or row");
  if (parts.size() != 2) where_.fail("\"{}\" is not a tile such as 3,0", word);
  return {read_number(parts[0], 0, map_.terrain.width() - 1, where_),
          read_number(parts[1], 0, map_.terrain.height() - 1, where_)};
}

}  // namespace othismos
