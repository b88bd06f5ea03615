#include "server/content/plot.h"

#include <set>

namespace othismos {
namespace {

using campaign::Conditions;
using campaign::Outcome;
using campaign::QuestStep;
using Happening = campaign::Event;

// All that some run of choices can bring about. Nothing is ever taken back, so this errs only on
// the side of thinking a thing possible.
class Possibilities {
 public:
  explicit Possibilities(const campaign::World& world) {
    if (world.main_quest) steps.insert({world.main_quest, 0});
    for (const campaign::Post& post : world.posts) {
      if (!post.dormant) foes_.insert(post.breed);
    }
    for (const campaign::Place& place : world.places) {
      foes_.insert(place.wild);
      for (const campaign::Fixture* fixture : place.fixtures) foes_.insert(fixture->foe);
    }
    for (bool growing = true; growing;) growing = grow(world);
  }

  std::set<QuestStep> steps;
  std::set<const Happening*> events;
  std::set<std::string> flags{""};

 private:
  // Returns whether anything was new.
  bool grow(const campaign::World& world) {
    const std::size_t before = events.size() + taken_.size();
    for (const Happening* event : world.events) {
      if (event->on != Happening::On::sequel && allow(event->when)) events.insert(event);
      if (!events.contains(event)) continue;
      for (const campaign::Choice& choice : event->choices) {
        if (!allow(choice.when)) continue;
        for (const Outcome& outcome : choice.outcomes) take(outcome);
      }
    }
    return events.size() + taken_.size() > before;
  }

  bool allow(const Conditions& when) const {
    return (!when.step || steps.contains(*when.step)) &&
           (!when.done || done_.contains(when.done)) && flags.contains(when.flag) &&
           (!when.beaten || foes_.contains(when.beaten));
  }

  void take(const Outcome& outcome) {
    taken_.insert(&outcome);
    if (outcome.step) steps.insert(*outcome.step);
    if (outcome.next) events.insert(outcome.next);
    flags.insert(outcome.flag);
    done_.insert(outcome.finish);
    foes_.insert({outcome.fight, outcome.rouse});
  }

  std::set<const Outcome*> taken_;
  std::set<const campaign::Quest*> done_;
  std::set<const campaign::Breed*> foes_;
};

// Whether the event, or a sequel of it, can move the quest off that step.
bool leads_on(const Happening& event, QuestStep from, std::set<const Happening*>& seen) {
  if (!seen.insert(&event).second) return false;
  return std::ranges::any_of(event.choices, [&](const campaign::Choice& choice) {
    return std::ranges::any_of(choice.outcomes, [&](const Outcome& outcome) {
      const bool moves = outcome.step && outcome.step->quest == from.quest && outcome.step != from;
      return moves || outcome.finish == from.quest || outcome.fail == from.quest ||
             (outcome.next && leads_on(*outcome.next, from, seen));
    });
  });
}

void check_steps(const campaign::Quest& quest, const Possibilities& possible, const Where& where) {
  for (QuestStep step{&quest}; step.step < count(quest.steps); ++step.step) {
    const std::string& id = quest.steps[step.step].id;
    if (!possible.steps.contains(step)) where.fail("the step {}.{} can't be reached", quest.id, id);
    std::set<const Happening*> seen;
    const auto goes_on = [&](const Happening* event) {
      return event->when.step == step && leads_on(*event, step, seen);
    };
    if (std::ranges::none_of(quest.world->events, goes_on))
      where.fail("the step {}.{} dangles: no event leads on from it", quest.id, id);
  }
}

void check_event(const Happening& event, const Possibilities& possible, const Where& where) {
  const auto check_flags = [&](const Conditions& when) {
    for (const std::string& flag : {when.flag, when.not_flag}) {
      if (!possible.flags.contains(flag)) where.fail("nothing can set the flag \"{}\"", flag);
    }
  };
  check_flags(event.when);
  for (const campaign::Choice& choice : event.choices) {
    check_flags(choice.when);
    for (const Outcome& outcome : choice.outcomes) {
      if (outcome.next &&
          (outcome.next->on != Happening::On::sequel || outcome.next->world != event.world))
        where.fail("{} is no sequel in this world", outcome.next->id);
    }
  }
  if (!possible.events.contains(&event)) where.fail("the event {} can't be reached", event.id);
}

}  // namespace

void weave_plot(const Content& content, campaign::World& world, const Locator& where,
                Faults& faults) {
  for (const auto& [id, event] : content.events) {
    if (event.world == &world) world.events.push_back(&event);
  }
  for (const auto& [id, quest] : content.quests) {
    if (quest.world == &world && quest.main && std::exchange(world.main_quest, &quest))
      where("quest." + id).fail("{} has another main quest", world.id);
  }
  if (has(world.goals, wire::CampaignOptions::COOP) && !world.main_quest)
    where("world." + world.id).fail("co-op needs a quest with main = true");

  const Possibilities possible(world);
  const int before = faults.count();
  for (const auto& entry : content.quests) {
    const campaign::Quest& quest = entry.second;
    if (quest.world == &world)
      faults.attempt([&] { check_steps(quest, possible, where("quest." + quest.id)); });
  }
  // A quest that is stuck puts all its later events out of reach.
  if (faults.count() > before) return;
  for (const Happening* event : world.events)
    faults.attempt([&] { check_event(*event, possible, where("event." + event->id)); });
}

}  // namespace othismos
