// The whole truth about a phalanx battle. Its only secret is a plan that waits for the other.
#pragma once

#include "server/rules/content.h"
#include "server/rules/delta.h"

namespace othismos::phalanx {

using ManId = Id<struct ManTag>;
using Men = std::vector<ManId>;
using Command = wire::PhalanxCommand;
using Cue = wire::PhalanxCue;
using Deed = wire::Act::Deed;
using Phase = wire::Clash::Phase;

struct Tie {
  ManId to;
  const Bond* bond = nullptr;
  bool senior = false;
  bool operator==(const Tie&) const = default;
};

struct Character {
  std::string name;
  Side side = Side::first;
  int talent = 0;
  int training = 0;
  std::vector<const Trait*> traits;
  std::vector<const Ancillary*> ancillaries;
  std::vector<Tie> ties;
  std::string art;  // Empty for the usual hoplite.
  Perks perks;      // Follows from the traits and ancillaries.
  bool operator==(const Character&) const = default;
};

Shared<Character> with_perks(Character character);

struct Man {
  ManId id;
  Shared<Character> who;
  wire::Hoplite::Status status = wire::Hoplite::STANDING;
  int health = 0;
  int spirit = 0;  // The part of his morale that goes with him wherever he stands.
  int injuries = 0;
  int thrown = 0;  // Javelins, today.
  int damage_dealt = 0;
  bool acted = false;
  bool prone = false;
  bool steeled = false;  // He is at the front, and has checked his nerve in this cycle.
  bool open = false;     // His shield is down.

  Side side() const { return who->side; }
  bool standing() const { return status == wire::Hoplite::STANDING; }
  bool operator==(const Man&) const = default;
};

struct Place {
  int file = 0;
  int rank = 0;
  bool operator==(const Place&) const = default;
};

// Each standing man of a side is in it once.
struct Order {
  wire::Formation formation = wire::TWO_ROWS;
  std::vector<Men> files;
  Men queue;
  Men reserve;

  std::optional<Place> place_of(ManId man) const;
  std::optional<ManId> man_at(Place place) const {
    if (place.rank < 0 || place.rank >= depth(place.file)) return std::nullopt;
    return files[place.file][place.rank];
  }

  // 0 beyond the ground's edge.
  int depth(int file) const { return file >= 0 && file < count(files) ? count(files[file]) : 0; }

  // Those who have a place, and so can act.
  Men placed() const;
  void for_each(const auto& visit) const {
    for (int file = 0; file < count(files); ++file) {
      for (int rank = 0; rank < count(files[file]); ++rank)
        visit(files[file][rank], Place{file, rank});
    }
  }
  // The men ahead of that place, behind it and at its shoulders.
  void for_neighbours(Place place, const auto& visit) const {
    const auto [file, rank] = place;
    if (rank < depth(file - 1)) visit(files[file - 1][rank]);
    if (rank < depth(file + 1)) visit(files[file + 1][rank]);
    if (rank > front) visit(files[file][rank - 1]);
    if (rank + 1 < depth(file)) visit(files[file][rank + 1]);
  }
  int in_field() const { return count(placed()) + count(queue); }
  bool operator==(const Order&) const = default;
};

struct Plan {
  Order order;
  Men tend;
  bool operator==(const Plan&) const = default;
};

struct Wall {
  Order order;
  std::optional<Plan> plan;
  std::vector<Seat> seats;    // They take its turns in rotation. The first draws it up.
  std::vector<Seat> holding;  // Those who have queued holds.
  int turns = 0;
  int fielded = 0;  // These two are of today.
  int lost = 0;
  int cooldown = 0;
  bool skips = false;
  std::vector<int> wedges;  // The files in which it has driven the enemy back.
  const City* city = nullptr;
  std::string name;
  std::optional<ManId> leader;

  Custom custom() const { return city ? city->custom : Custom{}; }
  Seat seat_to_move() const { return seats[turns % count(seats)]; }
  int routs_at() const { return (fielded + 1) / 2; }
  bool operator==(const Wall&) const = default;
};

struct Result {
  std::optional<Side> winner;
  wire::PhalanxResult::Cause cause = wire::PhalanxResult::ROUT;
  bool operator==(const Result&) const = default;
};

struct State {
  const Content* content = nullptr;
  const Ground* ground = nullptr;
  std::vector<Man> men;
  BySide<Wall> walls;
  Phase phase = wire::Clash::DEPLOYMENT;
  int day = 1;
  int turns = 0;
  int fatigue = 0;
  int reprieves = 0;  // So far, over all days.
  Side mover = Side::first;
  std::optional<Result> result;
  Lanes lanes;
  const Puzzle* puzzle = nullptr;

  const Tunables& rules() const { return content->phalanx; }
  bool over() const { return phase == wire::Clash::OVER; }
  bool arraying() const { return !over() && phase != wire::Clash::FIGHTING; }
  // Counts a pause and the turn after it apart.
  int decisions() const { return 2 * turns + (arraying() ? 0 : 1); }

  Man& man(ManId id) { return men[id.value]; }
  const Man& man(ManId id) const { return men[id.value]; }

  // Null unless a man of that number stands on that side.
  const Man* standing(int number, Side side) const;
  const Order& order(Side side) const { return walls[side].order; }
  std::optional<Place> place_of(const Man& man) const { return order(man.side()).place_of(man.id); }
  // Of those who have a place.
  int men_acted(Side side) const;
  const Feature& feature(int file) const {
    return lanes[file].feature ? *lanes[file].feature : featureless;
  }

  // Nothing for a seat that has conceded.
  std::optional<Side> side_of(Seat seat) const;

  bool operator==(const State&) const = default;
};

struct Play {
  State& state;
  Dice& dice;
  Cues& cues;

  Cue& cue() const { return *cues.emplace_back().mutable_phalanx(); }
};

Men men_numbered(const auto& numbers) {
  Men men;
  for (const int number : numbers) men.push_back({number});
  return men;
}

void add_numbers(const auto& ids, auto& numbers) {
  for (const auto id : ids) numbers.Add(id.value);
}

wire::BattleOrder to_wire(const Order& order);
Order from_wire(const wire::BattleOrder& order);
Command::Array to_wire(const Plan& plan);
Plan from_wire(const Command::Array& array);
wire::PhalanxResult to_wire(const Result& result);

}  // namespace othismos::phalanx
