// What a spell, an item or a talent does: where it is aimed, and a list of effects.
#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "server/rules/dice.h"

namespace othismos {

struct Condition;
struct Creature;
struct Trap;

// In turns. It stands for the rest of a battle.
constexpr int longest_affliction = 99;

struct Affliction {
  const Condition* condition = nullptr;
  int turns = 0;
  bool operator==(const Affliction&) const = default;
};

enum class Arms { any, melee, missile };
inline constexpr std::array arms_names{"any", "melee", "missile"};
inline constexpr std::array element_names{"none",  "fire",  "lightning", "wind",
                                          "earth", "water", "light",     "shadow"};

namespace does {

// One blow with the user's own weapon.
struct Strike {
  Arms arms = Arms::any;
  int to_hit = 0;
  int damage = 0;
  bool operator==(const Strike&) const = default;
};

struct Damage {
  Throw dice;
  bool drains = false;
  bool operator==(const Damage&) const = default;
};

struct Heal {
  Throw dice;
  bool operator==(const Heal&) const = default;
};

struct Cure {
  std::vector<const Condition*> conditions;
  bool operator==(const Cure&) const = default;
};

struct Inflict {
  Affliction affliction;
  bool operator==(const Inflict&) const = default;
};

// Away from the user, or nearer if it is below 0.
struct Drive {
  int tiles = 0;
  bool operator==(const Drive&) const = default;
};

struct Swap {
  bool operator==(const Swap&) const = default;
};

struct Gain {
  Affliction affliction;
  bool operator==(const Gain&) const = default;
};

struct Reveal {
  int radius = 0;
  bool operator==(const Reveal&) const = default;
};

struct Teleport {
  bool operator==(const Teleport&) const = default;
};

struct Summon {
  const Creature* creature = nullptr;
  bool operator==(const Summon&) const = default;
};

struct Lay {
  const Trap* trap = nullptr;
  bool operator==(const Lay&) const = default;
};

// The terrain that it is aimed at turns into what it `becomes`.
struct Work {
  bool operator==(const Work&) const = default;
};

}  // namespace does

struct Power {
  // A fixture is a tile whose terrain offers this very power.
  enum class Aim { self, ally, enemy, tile, empty, fixture };
  enum class Area { single, burst, line, cone };
  // Onlookers are the enemies who face the user.
  enum class Affects { all, allies, enemies, onlookers };
  enum class Save { none, half, negates };

  // Befalls each unit that is caught.
  using Touch =
      std::variant<does::Damage, does::Heal, does::Cure, does::Inflict, does::Drive, does::Swap>;
  // Happens once, afterwards.
  using Sequel =
      std::variant<does::Gain, does::Reveal, does::Teleport, does::Summon, does::Lay, does::Work>;

  Aim aim = Aim::self;
  int range = 0;
  Area area = Area::single;
  int size = 0;
  Affects affects = Affects::all;
  wire::Element element = wire::ELEMENT_NONE;
  // A touch must get past these in turn: the blow, magic resistance, and the save.
  std::optional<does::Strike> strike;
  bool magic = true;
  Save save = Save::none;
  bool mind = false;
  std::vector<Touch> touches;
  std::vector<Sequel> sequels;

  // Null if it has no effect of that kind.
  template <typename Effect>
  const Effect* effect() const {
    const auto first_in = [](const auto& effects) -> const Effect* {
      for (const auto& one : effects) {
        if (const auto* found = std::get_if<Effect>(&one)) return found;
      }
      return nullptr;
    };
    if constexpr (std::is_constructible_v<Touch, Effect>) {
      return first_in(touches);
    } else {
      return first_in(sequels);
    }
  }

  bool hostile() const;
  bool directed() const { return area == Area::line || area == Area::cone; }
  bool operator==(const Power&) const = default;
};

}  // namespace othismos
