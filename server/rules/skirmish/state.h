// The whole truth about a skirmish, secrets included.
#pragma once

#include "server/rules/delta.h"
#include "server/rules/heroes/figures.h"

namespace othismos::skirmish {

using UnitId = Id<struct UnitTag>;
using Command = wire::SkirmishCommand;
using Cue = wire::SkirmishCue;
using Options = wire::SkirmishOptions;

// Summoned and fallen units count. A set of units fits in one 32-bit word.
constexpr int most_units = 32;
using UnitSet = std::uint32_t;
constexpr UnitSet only(UnitId unit) { return UnitSet{1} << unit.value; }

// The turns of a condition that outlasts any battle.
constexpr int lasting = 99;

// Who a unit is: a hero, or else a creature.
struct Identity {
  std::string name;
  Side side = Side::first;
  Seat seat;
  bool leader = false;
  bool summoned = false;
  std::optional<Hero> hero;
  const Creature* creature = nullptr;
  Figures figures;  // Follows from the hero or the creature.

  bool operator==(const Identity&) const = default;
};

Shared<Identity> with_figures(const Content& content, Identity identity);

struct Recharge {
  const Talent* talent = nullptr;
  int until = 0;  // Its bearer has finished this many turns.
  bool operator==(const Recharge&) const = default;
};

// A blow that has been shown on the board, and has yet to land.
struct Omen {
  const Talent* talent = nullptr;
  Tile aim;
  Tiles area;
  UnitSet unwarned = 0;  // Those under it who have not had a turn since. It waits for them.
  bool operator==(const Omen&) const = default;
};

struct Unit {
  UnitId id;
  Shared<Identity> who;
  bool placed = false;
  Tile tile;
  Facing facing = wire::NORTH;
  int health = 0;
  wire::Unit::Status status = wire::Unit::STANDING;
  std::vector<Affliction> afflictions;
  Slots slots{};
  int shots = 0;  // Missiles loosed so far.
  int turns = 0;  // Its own, finished.
  int damage_dealt = 0;
  bool defending = false;
  bool watchful = false;  // It will turn to meet the next attacker.
  bool routed = false;
  bool surprised = false;
  int span = 1;  // Above 1, `tile` is the corner of its body.
  std::vector<Recharge> recharges;
  std::optional<Omen> omen;
  int heads = 0;
  int stumps = 0;

  Body body() const { return {tile, span}; }
  Body body_at(Tile corner) const { return {corner, span}; }
  bool bloodied() const { return 2 * health <= figures().max_health; }
  Side side() const { return who->side; }
  const Figures& figures() const { return who->figures; }
  const Hero* hero() const { return who->hero ? &*who->hero : nullptr; }
  bool standing() const { return status == wire::Unit::STANDING; }
  // A scenario may give a unit more than its full health.
  int wounds() const { return std::max(0, figures().max_health - health); }
  bool operator==(const Unit&) const = default;
};

// A move that can still be undone. Its traps have not fired.
struct PendingMove {
  Tile from;
  Facing facing = wire::NORTH;
  Tiles path;
  bool operator==(const PendingMove&) const = default;
};

struct Place {
  UnitId unit;
  bool extra = false;  // For an extra attack only.
  bool operator==(const Place&) const = default;
};

struct Turn {
  Place place;
  bool moved = false;
  bool acted = false;
  std::optional<PendingMove> pending;
  int travelled = 0;  // Steps, as the crow flies, from where the turn began.
  bool operator==(const Turn&) const = default;
};

struct Fortunes {
  int points = 0;
  bool leader_mourned = false;
  bool half_mourned = false;
  bool operator==(const Fortunes&) const = default;
};

struct Result {
  std::optional<Side> winner;
  wire::SkirmishResult::Cause cause = wire::SkirmishResult::FIELD_CLEARED;
  bool operator==(const Result&) const = default;
};

// What a unit will do when its turn comes after an ally's.
struct Intent {
  UnitId unit;
  Command order;
  bool operator==(const Intent& that) const {
    return unit == that.unit && order.SerializeAsString() == that.order.SerializeAsString();
  }
};

// How far the battle has come.
struct Course {
  wire::Battle::Phase phase = wire::Battle::DEPLOYING;
  int turns = 0;
  int round = 0;
  std::optional<Turn> turn;
  std::vector<int> buckets;  // By unit.
  std::vector<Place> queue;  // The rest of the round, under initiative.
  BySide<Fortunes> sides;
  std::optional<Result> result;
  std::uint32_t beats = 0;      // A bit for each of the script's that has come.
  std::vector<Intent> intents;  // In the order of their units.
  bool operator==(const Course&) const = default;
};

// A condition that every one of a kind has in this battle, whenever it comes on.
struct Mood {
  const Creature* creature = nullptr;
  const Condition* condition = nullptr;
  bool operator==(const Mood&) const = default;
};

struct Setup {
  const Content* content = nullptr;
  const Map* map = nullptr;
  Options::Order order = Options::AGILITY;
  Options::TieBreak tie_break = Options::HIGHEST_AGILITY;
  bool monsters = false;
  int distance = 1;
  std::optional<Side> prepared;  // It rested here: it can't be surprised, and deploys last.
  int experience_percent = 100;
  std::optional<Shared<Map>> field;  // The map as a campaign has drawn it for this battle.
  const Script* script = nullptr;
  bool works = false;       // The prepared side has stakes and traps to place.
  std::vector<Mood> moods;  // Of the second side.

  // Before the battle has scarred it.
  const Map& ground() const { return field ? **field : *map; }
  bool operator==(const Setup&) const = default;
};

// What has become of one of the map's secrets.
struct SecretFate {
  bool spent = false;
  BySide<bool> found;
  bool operator==(const SecretFate&) const = default;
};

// The tiles that the battle has changed, and the map as that leaves it.
class Scars {
 public:
  struct Scar {
    Tile tile;
    const Terrain* terrain = nullptr;
    int since = 0;  // The battle's turn.
    bool operator==(const Scar&) const = default;
  };

  const std::vector<Scar>& all() const { return scars_; }
  const Map& on(const Map& original) const { return map_ ? *map_ : original; }
  void add(const Map& original, const Scar& scar);
  bool operator==(const Scars& that) const { return scars_ == that.scars_; }

 private:
  std::vector<Scar> scars_;
  std::shared_ptr<Map> map_;  // Copies of a state share it, until one of them changes it.
};

// A trap that a unit has set.
struct Snare {
  Tile tile;
  const Trap* trap = nullptr;
  Side side = Side::first;
  bool found = false;  // By the other side.

  bool known_to(Side knower) const { return knower == side || found; }
  bool operator==(const Snare&) const = default;
};

// The choosing of a map and of heroes, before any unit is on the field.
struct Draft {
  std::vector<const Map*> maps;
  std::vector<std::string> choices;  // So far, in order.
  Side first = Side::first;          // To pick.
  int heroes = 0;                    // On a side.
  int level = 1;
  BySide<std::vector<Seat>> seats;
  bool operator==(const Draft&) const = default;
};

struct State {
  Setup setup;
  std::vector<Unit> units;
  Course course;
  std::vector<SecretFate> secrets;
  Scars scars;
  std::vector<Snare> snares;
  std::optional<Draft> draft;

  const Content& content() const { return *setup.content; }
  const Map& map() const { return scars.on(setup.ground()); }
  wire::Objective objective() const;
  const Tiles& zone(Side side) const { return map().zone(side, setup.distance); }
  bool over() const { return course.phase == wire::Battle::OVER; }

  Unit& unit(UnitId id) { return units[id.value]; }
  const Unit& unit(UnitId id) const { return units[id.value]; }

  // Null unless a unit of that number stands.
  const Unit* standing(int number) const;
  const Unit* unit_at(Tile tile) const;
  // Whether the unit could stand there: on ground that it can enter, and on nobody else.
  bool has_room(const Unit& unit, Body body) const;

  // These four need a turn under way.
  Turn& turn() { return course.turn.value(); }
  const Turn& turn() const { return course.turn.value(); }
  Unit& active() { return unit(turn().place.unit); }
  const Unit& active() const { return unit(turn().place.unit); }

  bool operator==(const State&) const = default;
};

// Above 0 if heroes who meet there fight for its shrines, though it has no objective of its own.
int versus_goal_on(const Content& content, const Map& map);

// A fresh unit, not yet placed. References to other units do not survive the call.
Unit& add_unit(State& state, Identity identity);

// Gives the unit's hero a changed bag or gear, and the figures that follow.
void refit(const State& state, Unit& unit, const auto& change) {
  Identity identity = *unit.who;
  change(identity.hero.value());
  unit.who = with_figures(state.content(), std::move(identity));
}

// A state being changed, with the dice that decide and the cues that tell.
struct Play {
  State& state;
  Dice& dice;
  Cues& cues;

  Cue& cue() const { return *cues.emplace_back().mutable_skirmish(); }

  // A new cue about a unit, of the kind that `kind` selects: &Cue::mutable_fell.
  template <typename Told>
  Told& tell(Told* (Cue::*kind)(), const Unit& unit) const {
    Told& told = *(cue().*kind)();
    told.set_unit(unit.id.value);
    return told;
  }
};

}  // namespace othismos::skirmish
