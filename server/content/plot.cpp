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
    for (const campaign::Quest* quest : {world.main_quest, world.short_quest}) {
      if (quest) reach({quest, 0});
    }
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

  void reach(QuestStep step) {
    if (step.step == count(step.quest->steps) || !steps.insert(step).second) return;
    foes_.insert({step->guard, step->dungeon ? step->dungeon->master : nullptr});
    for (const auto& lot : step->leads) {
      for (const campaign::Quest* lead : lot) reach({lead, 0});
    }
    if (step->war || !step->leads.empty()) reach({step.quest, step.step + 1});
  }

  void take(const Outcome& outcome) {
    taken_.insert(&outcome);
    if (outcome.step) reach(*outcome.step);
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

// For a step that leads on by itself.
void check_own_way_on(QuestStep step, std::vector<const campaign::Quest*>& listed,
                      const Where& where) {
  const campaign::Quest& quest = *step.quest;
  const auto invades = [](const campaign::Post& post) {
    return post.breed->invades && post.breed->returns > 0;
  };
  if (!quest.main || step.step + 1 == count(quest.steps))
    where.fail("the step {}.{} has leads or war, so it must be of a main quest, and not its last",
               quest.id, step->id);
  if (step->war && (!quest.world->station || std::ranges::none_of(quest.world->posts, invades)))
    where.fail("war needs a world with a station, and an invader that returns");
  for (const auto& lot : step->leads) {
    for (const campaign::Quest* lead : lot) {
      if (has(listed, lead)) where.fail("{} lists the lead {} twice", quest.id, lead->id);
      listed.push_back(lead);
      if (lead->main || lead->world != quest.world || lead->dealt < 100)
        where.fail("the lead {} must be a quest of this world with no main or dealt", lead->id);
    }
  }
}

void check_steps(const campaign::Quest& quest, const Possibilities& possible, const Where& where) {
  std::vector<const campaign::Quest*> leads;
  for (QuestStep step{&quest}; step.step < count(quest.steps); ++step.step) {
    const std::string& id = quest.steps[step.step].id;
    if (!possible.steps.contains(step)) where.fail("the step {}.{} can't be reached", quest.id, id);
    if (step->war || !step->leads.empty()) {
      check_own_way_on(step, leads, where);
      continue;
    }
    std::set<const Happening*> seen;
    const auto goes_on = [&](const Happening* event) {
      return event->when.step == step && leads_on(*event, step, seen);
    };
    if (std::ranges::none_of(quest.world->events, goes_on))
      where.fail("the step {}.{} dangles: no event leads on from it", quest.id, id);
  }
}

bool is_lead(const campaign::Quest& quest) {
  const auto leads_to_it = [&](const campaign::Quest::Step& step) {
    return std::ranges::any_of(step.leads, [&](const auto& lot) { return has(lot, &quest); });
  };
  return std::ranges::any_of(
      std::array{quest.world->main_quest, quest.world->short_quest},
      [&](auto* main) { return main && std::ranges::any_of(main->steps, leads_to_it); });
}

void post_guard(campaign::World& world, const campaign::Breed& guard, const Where& where) {
  if (std::ranges::count(world.posts, &guard, &campaign::Post::breed) > 0)
    where.fail("{} has a post already, or guards another step", guard.id);
  world.posts.push_back({.breed = &guard, .patrol = {0}, .dormant = true});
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
      if (outcome.fail && is_lead(*outcome.fail))
        where.fail("the lead {} can't fail", outcome.fail->id);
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
    if (quest.world != &world) continue;
    if (quest.main && std::exchange(quest.days > 0 ? world.short_quest : world.main_quest, &quest))
      where("quest." + id).fail("{} has another main quest", world.id);
    // Each waits for its step, which says where it will stand.
    for (const campaign::Quest::Step& step : quest.steps) {
      if (step.guard) post_guard(world, *step.guard, where("quest." + id));
    }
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
