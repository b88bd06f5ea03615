#include "server/rules/skirmish/muster.h"

#include "server/rules/heroes/gear.h"
#include "server/rules/heroes/party.h"
#include "server/rules/skirmish/deployment.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/set_ground.h"

namespace othismos::skirmish {
namespace {

constexpr int usual_heroes = 4;
constexpr int largest_band = 8;
constexpr int surprised_on = 2;
constexpr int ambushed_on = 5;

std::vector<const Map*> maps_for(const Content& content, const Options& options) {
  std::vector<const Map*> maps;
  for (const auto& [id, map] : content.maps) {
    const bool suits = options.monsters() ? !map.monsters.empty() : map.versus;
    if (suits && (options.map().empty() || options.map() == id)) maps.push_back(&map);
  }
  return maps;
}

Verdict check_seats(const Options& options, const std::vector<Side>& seats) {
  const auto first = std::ranges::count(seats, Side::first);
  const auto second = std::ranges::count(seats, Side::second);
  if (options.monsters() && (first < 1 || first > 4 || second != 1)) {
    return refuse(Refusal::NOT_ALLOWED, "Co-op is for one to four, against one seat of monsters.");
  }
  if (!options.monsters() && (first < 1 || first > 2 || second < 1 || second > 2)) {
    return refuse(Refusal::NOT_ALLOWED, "Versus is for one or two on each side.");
  }
  if (heroes_a_side(options) < std::max(first, second) || options.heroes() > largest_party) {
    return refuse(Refusal::NOT_ALLOWED, "A side has a hero for each player, and {} at most.",
                  largest_party);
  }
  return {};
}

int level_for(const State& state, const Options& options) {
  if (options.level() > 0) return options.level();
  return options.monsters() ? state.map().level : state.content().rules.starting_level;
}

std::vector<Seat> seats_of(const std::vector<Entrant>& entrants, Side side) {
  std::vector<Seat> seats;
  for (int seat = 0; seat < count(entrants); ++seat) {
    if (entrants[seat].side == side) seats.push_back({seat});
  }
  return seats;
}

State open_draft(const Content& content, const Options& options,
                 const std::vector<Entrant>& entrants, Dice& dice) {
  Draft draft{.first = side_numbered(dice.pick(2)),
              .heroes = heroes_a_side(options),
              .seats = {{seats_of(entrants, Side::first), seats_of(entrants, Side::second)}}};
  auto maps = maps_for(content, options);
  while (!maps.empty() && count(draft.maps) < content.rules.draft_maps) {
    draft.maps.push_back(maps[dice.pick(count(maps))]);
    std::erase(maps, draft.maps.back());
  }
  State state = empty_field({&content, draft.maps.front(), options.order(), options.tie_break()});
  draft.level = level_for(state, options);
  state.draft = std::move(draft);
  return state;
}

// As a campaign would stage it, but on the map as it stands.
void set_battle(Setup& setup, const Script& script) {
  Map field = setup.map->bare();
  if (script.ambush) string_out_enemy(field);
  set_to_script(field, &script);
  setup.script = &script;
  setup.field.emplace(std::move(field));
  setup.works = script.ambush && setup.content->campaign.works.trap;
  if (script.ambush) setup.prepared = Side::first;
}

// The side's places go to its seats in rotation.
void field_heroes(State& state, const Options& options, const std::vector<Entrant>& entrants,
                  Side side) {
  const Content& content = state.content();
  const std::vector<Seat> seats = seats_of(entrants, side);
  const auto& stand_ins = content.rules.default_party;
  for (int place = 0; place < heroes_a_side(options); ++place) {
    const Seat seat = seats[place % count(seats)];
    const auto& own = entrants[seat.value].heroes;
    const int index = place / count(seats);
    const bool is_own = index < count(own);
    const ReadyMade& stand_in = *stand_ins[place % count(stand_ins)];
    Hero hero = is_own ? own[index] : stand_in.hero_for(side);
    // In co-op a player's own heroes come at the level that they have earned.
    if (!is_own || !options.monsters()) hero = at_level(content, hero, level_for(state, options));
    field_hero(state, side, seat, options.monsters() ? hero : packed_for_versus(content, hero));
  }
}

}  // namespace

int heroes_a_side(const Options& options) {
  return options.heroes() == 0 ? usual_heroes : options.heroes();
}

Verdict check_options(const Content& content, const Options& options,
                      const std::vector<Side>& seats) {
  if (!Options::Order_IsValid(options.order()) || !Options::TieBreak_IsValid(options.tie_break())) {
    return refuse(Refusal::NOT_FOUND, "This server knows no such turn order.");
  }
  if (options.level() < 0 || options.level() > top_level) {
    return refuse(Refusal::NOT_ALLOWED, "Levels run from 1 to {}.", top_level);
  }
  if (maps_for(content, options).empty()) {
    return refuse(Refusal::NOT_FOUND, "There is no such map for {}.",
                  options.monsters() ? "co-op" : "versus");
  }
  if (auto refusal = check_seats(options, seats)) return refusal;
  if (!options.battle().empty() &&
      (!options.monsters() || !content.scripts.contains(options.battle())))
    return refuse(Refusal::NOT_FOUND, "There is no such set battle for co-op.");
  if (!options.draft()) return {};
  if (options.monsters()) return refuse(Refusal::NOT_ALLOWED, "A draft is for versus.");
  return check_draft(content, heroes_a_side(options));
}

State muster(const Content& content, const Options& options, const std::vector<Entrant>& entrants,
             Dice& dice, Cues& cues) {
  if (options.draft()) return open_draft(content, options, entrants, dice);
  const auto maps = maps_for(content, options);
  Setup setup{&content, maps[dice.pick(count(maps))], options.order(), options.tie_break(),
              options.monsters()};
  if (const Script* script = find(content.scripts, options.battle())) set_battle(setup, *script);
  State state = empty_field(setup);
  field_heroes(state, options, entrants, Side::first);
  if (options.monsters()) {
    field_ward(state, seats_of(entrants, Side::first).front());
    const auto lair = std::ranges::find(entrants, Side::second, &Entrant::side);
    field_band(state, {static_cast<int>(lair - entrants.begin())},
               band_for(state.map().monsters, heroes_a_side(options)));
  } else {
    field_heroes(state, options, entrants, Side::second);
  }
  make_contact({state, dice, cues});
  return state;
}

std::string distinct_name(const State& state, Side side, const std::string& name) {
  constexpr std::array ones{"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
  const auto is_taken = [&](const std::string& wanted) {
    return std::ranges::any_of(state.units, [&](const Unit& unit) {
      return unit.side() == side && unit.who->name == wanted;
    });
  };
  std::string distinct = name;
  // There are never so many units as to need an L.
  for (int number = 2; is_taken(distinct); ++number)
    distinct = name + " " + std::string(number / 10, 'X') + ones.at(number % 10);
  return distinct;
}

std::vector<const Creature*> band_for(const std::vector<const Creature*>& band, int heroes,
                                      int more) {
  std::vector<const Creature*> fielded(
      std::clamp((count(band) * heroes + 2) / usual_heroes + more, 1, largest_band), band[0]);
  for (int index = 1; index < count(fielded) && band.size() > 1; ++index)
    fielded[index] = band[1 + (index - 1) % (count(band) - 1)];
  return fielded;
}

void field_hero(State& state, Side side, Seat seat, const Hero& hero) {
  const bool first = state.units.empty() || state.units.back().side() != side;
  add_unit(state, {.name = distinct_name(state, side, hero.name),
                   .side = side,
                   .seat = seat,
                   .leader = first && !state.setup.monsters && state.objective() == wire::SLAY,
                   .hero = hero});
}

void field_ward(State& state, Seat seat) {
  if (const Script* script = state.setup.script; script && script->ward)
    add_unit(state, {.name = script->ward->name, .seat = seat, .creature = script->ward});
}

void field_band(State& state, Seat seat, const std::vector<const Creature*>& band,
                const std::string& leaders_name) {
  for (bool first = true; const Creature* creature : band) {
    const std::string& name = first && !leaders_name.empty() ? leaders_name : creature->name;
    add_unit(state, {.name = distinct_name(state, Side::second, name),
                     .side = Side::second,
                     .seat = seat,
                     .leader = std::exchange(first, false),
                     .creature = creature});
  }
}

State empty_field(const Setup& setup) {
  return {.setup = setup, .secrets = std::vector<SecretFate>(setup.ground().secrets.size())};
}

void bring_on(const Play& play, Unit& unit) {
  const State& state = play.state;
  const Map& map = state.map();
  const Tile enemy = middle_of(state.zone(other(unit.side())));
  const Tile rear = std::ranges::max(state.zone(unit.side()), {},
                                     [&](Tile tile) { return steps_between(tile, enemy); });
  const Grid<int> steps = strolls_from(map, rear, {});
  const auto remoteness = [&](Tile tile) {
    return std::pair(!state.has_room(unit, {tile}), steps[tile]);
  };
  unit.tile = rear;
  for (int cell = 0; cell < steps.size(); ++cell) {
    if (remoteness(map.tile(cell)) < remoteness(unit.tile)) unit.tile = map.tile(cell);
  }
  unit.placed = true;
  unit.facing = facing_towards(unit.tile, enemy);
  play.tell(&Cue::mutable_summoned, unit).set_wave(true);
}

void make_contact(const Play& play) {
  State& state = play.state;
  BySide<bool> surprised;
  for (const Side side : both_sides) {
    auto& rolled = *play.cue().mutable_surprise_rolled();
    rolled.set_side(number(side));
    rolled.set_roll(play.dice.die(6));
    const bool ambushed = side == Side::second && state.setup.script && state.setup.script->ambush;
    surprised[side] =
        rolled.roll() <= (ambushed ? ambushed_on : surprised_on) && state.setup.prepared != side;
    rolled.set_surprised(surprised[side]);
  }
  auto& rolled = *play.cue().mutable_distance_rolled();
  rolled.set_roll(play.dice.roll(state.map().distance));
  state.setup.distance = std::max(1, rolled.roll() - (has(surprised.values, true) ? 1 : 0));
  rolled.set_distance(state.setup.distance);

  for (Unit& unit : state.units) {
    unit.surprised = surprised[unit.side()];
    unit.facing = facing_towards(middle_of(state.zone(unit.side())),
                                 middle_of(state.zone(other(unit.side()))));
  }
  place_great_ones(state);
}

}  // namespace othismos::skirmish
