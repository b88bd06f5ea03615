// What the content says of events and quests. docs/makers/stories.md explains each field.
#pragma once

#include "server/rules/campaign/definitions.h"
#include "server/rules/heroes/hero.h"

namespace othismos::campaign {

struct Quest : Named {
  struct Step {
    std::string id;
    std::string act;
    std::string text;
    std::vector<int> places;  // One is dealt. With none, it is where the step before is.
    const Breed* guard = nullptr;
    const Dungeon* dungeon = nullptr;
    // With either of these it leads to the next step by itself.
    std::vector<std::vector<const Quest*>> leads;  // One of each list is dealt.
    bool war = false;
  };
  const World* world = nullptr;
  std::vector<Step> steps;
  bool main = false;
  std::string ending;
  int days = 0;  // Above 0, it is the main quest of the short campaign.
  int dealt = 100;
};

struct QuestStep {
  const Quest* quest = nullptr;
  int step = 0;

  const Quest::Step* operator->() const { return &quest->steps[step]; }
  auto operator<=>(const QuestStep&) const = default;
};

struct Conditions {
  // Of the side's story.
  std::optional<QuestStep> step;
  const Quest* done = nullptr;
  std::string flag;
  std::string not_flag;
  const Breed* beaten = nullptr;
  int day = 0;
  // Of the company's means.
  int levy = 0;
  Money coins;
  const Ware* ware = nullptr;
  const Card* card = nullptr;
  std::optional<HeroClass> hero_class;
  const ReadyMade* hero = nullptr;
  bool operator==(const Conditions&) const = default;
};

// Men who come to the levy, all of one kind.
struct Allies {
  int men = 0;
  const phalanx::Trait* trait = nullptr;
  int training = 0;
  bool operator==(const Allies&) const = default;
};

struct Outcome {
  std::string text;
  Money coins;
  Money pay;
  const Ware* ware = nullptr;
  const Ware* lose = nullptr;
  const Card* card = nullptr;
  int experience = 0;
  int wounds = 0;
  bool heal = false;
  int recruits = 0;
  const ReadyMade* hero = nullptr;
  const phalanx::Trait* trait = nullptr;
  const phalanx::Bond* bond = nullptr;
  std::optional<int> route;
  const Breed* rouse = nullptr;
  int delay = 0;
  std::string flag;
  std::optional<QuestStep> step;
  const Quest* finish = nullptr;
  const Quest* fail = nullptr;
  const Breed* fight = nullptr;
  const Event* next = nullptr;
  bool later = false;
  Allies allies;
  bool mend = false;
  std::string remembered;
};

struct Choice {
  std::string text;
  Conditions when;
  std::optional<Ability> check;
  int modifier = 0;
  std::vector<Outcome> outcomes;  // With a check, the second is that of failing it.

  const Outcome& outcome(bool passed) const { return passed ? outcomes.front() : outcomes.back(); }
};

struct Event : Named {
  enum class On { arrival, talk, march, wander, rest, sequel, find };
  const World* world = nullptr;
  On on = On::arrival;
  std::vector<int> places;
  bool there = false;  // At the place of the step that it waits for.
  std::vector<const Site*> sites;
  std::string who;
  Conditions when;
  std::vector<Choice> choices;
  std::string scene;
  const Dungeon* dungeon = nullptr;  // These two are for a find.
  int floor = 0;                     // From 0.
};

}  // namespace othismos::campaign
