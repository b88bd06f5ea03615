// What the content says of events and quests. docs/stories.md explains each field.
#pragma once

#include "server/rules/campaign/definitions.h"
#include "server/rules/heroes/hero.h"

namespace othismos::campaign {

struct Quest : Named {
  struct Step {
    std::string id;
    std::string act;
    std::string text;
    int place = 0;
  };
  const World* world = nullptr;
  std::vector<Step> steps;
  bool main = false;
  std::string ending;
};

struct QuestStep {
  const Quest* quest = nullptr;
  int step = 0;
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
  bool operator==(const Conditions&) const = default;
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
  enum class On { arrival, talk, march, wander, rest, sequel };
  const World* world = nullptr;
  On on = On::arrival;
  std::vector<int> places;
  std::vector<const Site*> sites;
  std::string who;
  Conditions when;
  std::vector<Choice> choices;
  std::string scene;
};

}  // namespace othismos::campaign
