// What a hero learns at a level, a monster is born with, or the ground lets anyone do.
#pragma once

#include "server/rules/definitions.h"

namespace othismos {

// How things stand with a unit. From `above` on, that is in regard to one foe.
enum class Circumstance {
  always,
  defending,
  unmoved,
  charging,
  bloodied,
  covered,
  shoulder_to_shoulder,
  above,
  disengaged,
  flanking,
  facing_foe,
  foe_behind,
  foe_beset,
  foe_alone,
  foe_afflicted,
  foe_bloodied,
};
inline constexpr std::array circumstance_names{"always",
                                               "defending",
                                               "unmoved",
                                               "charging",
                                               "bloodied",
                                               "covered",
                                               "shoulder-to-shoulder",
                                               "above",
                                               "disengaged",
                                               "flanking",
                                               "facing-foe",
                                               "foe-behind",
                                               "foe-beset",
                                               "foe-alone",
                                               "foe-afflicted",
                                               "foe-bloodied"};

// What sets a power off by itself.
enum class Trigger {
  none,
  hits,
  fells,
  casts,
  missed,
  wounded,
  bloodied,
  foe_comes,
  ally_hits,
  ally_wounded,
  turn_begins,
  turn_ends,
};
inline constexpr std::array trigger_names{"none",      "hits",         "fells",       "casts",
                                          "missed",    "wounded",      "bloodied",    "foe-comes",
                                          "ally-hits", "ally-wounded", "turn-begins", "turn-ends"};

constexpr int most_added_range = 4;

// A change to the blows that a unit gives or takes, while a circumstance holds.
struct Edge {
  std::string name;
  Circumstance when = Circumstance::always;
  Arms arms = Arms::any;
  int allies_within = 0;  // Above 0, it serves those allies and not its bearer.
  int to_hit = 0;
  int damage = 0;
  int range = 0;
  int armour = 0;
  int harm_percent = 100;

  bool attacks() const { return to_hit != 0 || damage != 0 || range != 0; }
  bool defends() const { return armour != 0 || harm_percent != 100; }
};

// A change to each of a caster's spells that it suits.
struct Reshaping {
  enum class Spells { all, damaging, healing };

  Spells spells = Spells::all;
  wire::Element element = wire::ELEMENT_NONE;  // With one, only spells of it.
  int range = 0;
  int size = 0;
  int damage = 0;
  int push = 0;
  bool spares_allies = false;
  std::optional<Affliction> inflicts;
};

struct Promotion {
  std::string title;
  std::string figure;   // For a hero who is drawn as its `art`.
  std::string regalia;  // For one who is put together from the wardrobe.
};

struct Talent : Named {
  static constexpr int whole_battle = 1'000'000;

  const Class* hero_class = nullptr;
  int level = 0;

  std::optional<Power> power;
  Trigger on = Trigger::none;
  Circumstance when = Circumstance::always;
  int near = 1;      // How close the ally of a trigger must be.
  int recharge = 1;  // The bearer's own turns that must end before it is ready again.
  bool quick = false;
  bool warns = false;

  std::vector<Edge> edges;
  std::optional<Reshaping> reshapes;
  int health = 0;
  int movement = 0;
  int spell_force = 0;
  std::optional<Promotion> promotes;

  // One that its bearer chooses to perform.
  bool is_deed() const { return power && on == Trigger::none; }
};

}  // namespace othismos
