// What the content says of worlds and those who roam them. docs/makers/worlds.md explains each
// field.
#pragma once

#include "server/rules/dungeon/definitions.h"
#include "server/rules/skirmish/definitions.h"
#include "server/rules/town/definitions.h"

namespace othismos::campaign {

using Goal = wire::CampaignOptions::Goal;

struct Event;
struct Quest;

// How a company comes to a fight with a pursuer.
enum class Plight { attacking, standing, marching };

// Null where there is none.
struct Scripts {
  std::array<const skirmish::Script*, 3> by_plight{};
  const skirmish::Script* operator[](Plight plight) const {
    return by_plight[static_cast<int>(plight)];
  }
};

struct Site : Named {
  const Map* map = nullptr;
  const phalanx::Ground* ground = nullptr;
  bool city = false;
  bool temple = false;
  bool sanctuary = false;
  bool road = false;
  bool ford = false;
  bool sea = false;
  const Map* field = nullptr;
  std::vector<const Terrain*> scatter;
  std::vector<std::string> suits;  // These two are of the ids of creatures and classes.
  std::vector<std::string> hampers;
  int stand_percent = 100;  // What its lie is worth to a stand, in the forecast alone.
  std::string backdrop;     // For a phalanx, in place of its ground's.
};

using Band = std::vector<const Creature*>;

struct Breed : Named {
  // Its band from a day on, once some company's heroes have that level on average.
  struct Stage {
    int day = 0;
    int level = 0;
    Band band;
    const Condition* temper = nullptr;
  };

  // An army, after one defeat more.
  struct Return {
    int levy = 0;
    int drill = 0;
  };

  Band band;     // An army's vanguard.
  int levy = 0;  // Above 0 for an army.
  int drill = 0;
  int speed = 0;
  int road_speed = 0;
  int sight = 0;  // In routes.
  int nose = 0;   // The oldest trail that it follows, in days.
  int leash = 0;  // How far from its post it will chase. 0: any distance.
  int returns = 0;
  int experience = 0;
  bool men = false;  // Sanctuaries don't bar them.
  bool sails = false;
  bool pack = false;
  bool relentless = false;
  bool invades = false;
  bool hunter = false;
  bool joins = false;
  int night_marches = 0;      // It marches a second time on each day that this divides.
  std::vector<Stage> stages;  // The last that is due counts.
  std::map<HeroClass, const Condition*> grudges;
  Scripts scripts;
  const Condition* temper = nullptr;  // For all of its band, until a stage is due.
  std::vector<Return> musters;        // Past the last, each has 1 more drill.
  const Ware* relic = nullptr;
  const Condition* weakness = nullptr;  // Its leader's, against a side that has that flag.
  std::string weakness_flag;
  std::string leader;       // The name of the first of its band, if he has one.
  std::string hoplite_art;  // For the men of its army.
};

struct Place {
  std::string id;
  std::string name;
  std::string region;
  const Site* site = nullptr;
  int x = 0;
  int y = 0;
  const Breed* wild = nullptr;
  const Town* town = nullptr;
  std::vector<const Fixture*> fixtures;  // The town's, the camp's, and those in its buildings.
  std::vector<const Town*> rooms;        // For each of those, the building. Null out of doors.
  std::vector<int> routes;
};

struct Route {
  int from = 0;
  int to = 0;
  int length = 0;
  const Site* site = nullptr;
  bool hidden = false;
  int dealt = 100;  // The percent of campaigns in which a hidden one can be found by wandering.

  int beyond(int place) const { return place == from ? to : from; }
};

// Where and when a pursuer starts. A guard is one that has no speed.
struct Post {
  const Breed* breed = nullptr;
  std::vector<int> patrol;  // The first is its lair.
  int day = 1;
  bool dormant = false;  // Until an event rouses it.
  std::string lot;       // Of the posts that share one, a campaign has only one.
};

struct World : Named {
  std::vector<Goal> goals;
  std::vector<Place> places;
  std::vector<Route> routes;
  std::vector<Post> posts;
  std::array<int, 2> starts{};  // By side. In co-op the first is the home city.
  std::vector<int> havens;      // Where the relic is safe.
  std::vector<const Ware*> finds;
  ById<Fixture> followers;
  std::vector<const Event*> events;
  const Quest* main_quest = nullptr;
  const Quest* short_quest = nullptr;
  std::optional<int> station;  // Where the levies are posted at first. With none, they march.
  bool secret_haven = false;
  int sight = 0;       // In routes, if it is not the usual.
  bool listed = true;  // One that is not is played only by naming it.
  int days = 0;
  int level = 0;

  // For each way of travelling, the leagues between any two places. See paths.h.
  std::array<std::vector<std::uint16_t>, 4> leagues;
};

struct War {
  // What a man is called, and becomes, for a deed in the line.
  struct Honour {
    const phalanx::Trait* trait = nullptr;
    std::vector<std::string> names;
  };

  int levy_speed = 0;
  int militia = 0;
  const phalanx::Trait* hero = nullptr;  // With none, heroes do not stand in the line.
  int hero_talent = 0;
  Honour slayer;
  Honour survivor;
  Honour runner;
  ById<std::string> hero_art;  // In the line, by the body of a hero's looks.
};

// Of versus. Each is off at 0.
struct Rivalry {
  int return_days = 0;
  int ruse_days = 0;
  int scout_routes = 0;
  int scout_days = 0;
  int rumour_days = 0;
  int rite_days = 0;
};

struct Tunables {
  std::array<int, 4> heroes{};  // In a company, by the number of allies.
  int speed = 0;
  int levy_drag = 0;
  int relic_drag = 0;
  int sight = 0;
  int sighting_days = 0;
  int rest_percent = 0;
  int recruits = 0;
  int conquest_levy = 0;
  int phalanx_levy = 0;
  int heroes_per_morale = 1;
  int charisma_per_morale = 1;
  int wild_percent = 0;
  int find_percent = 0;
  Throw find_gold;
  int experience_percent = 0;
  std::array<int, 4> bounty_percent{};  // By the number of companies on the side.
  int ransom_percent = 0;
  int siege_days = 0;
  int holding_days = 0;
  int hunter_levels = 0;
  std::array<int, 3> followers{};  // These two are by difficulty.
  std::array<int, 3> host_delay{};
  int event_percent = 0;
  Money pocket_money;  // For each ready-made hero.
  Cards deck;
  Prices prices;
  const Condition* at_home = nullptr;
  const Condition* ill_at_ease = nullptr;
  skirmish::Fieldworks works;
  Scripts scripts;  // For a roamer that names none.
  int scattered = 0;
  int respite = 0;
  std::vector<const Condition*> scars;
  int most_scars = 0;                          // On one hero. 0: any number.
  int temple_percent = 0;                      // Of a priest's price, for raising the dead by rest.
  int convalescence = 0;                       // For a company that is wiped out on the march.
  std::vector<const Condition*> against_many;  // By each two heroes more than one company has.
  int aid_turns = 0;
  War war;
  Rivalry rivalry;
  Delving delving;
};

}  // namespace othismos::campaign
