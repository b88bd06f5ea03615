#include "server/rules/story/conditions.h"

#include <fmt/format.h>

#include "server/rules/town/means.h"

namespace othismos::campaign {
namespace {

bool travels_with(const Company& company, const ReadyMade& wanted) {
  return !company.out && std::ranges::any_of(company.heroes, [&](const Companion& one) {
    return !one.dead && one.hero.name == wanted.name;
  });
}

}  // namespace

bool fits_story(const Realm& realm, Side side, const Conditions& when) {
  const Story& story = realm.story(side);
  const auto at_step = [&](QuestStep wanted) {
    return story.step_of(*wanted.quest) == &wanted.quest->steps[wanted.step];
  };
  const auto has_hero = [&](const Company& company) {
    return company.side == side && travels_with(company, *when.hero);
  };
  return realm.day >= when.day && (!when.hero || std::ranges::any_of(realm.companies, has_hero)) &&
         (!when.step || at_step(*when.step)) && (!when.done || story.finished(*when.done)) &&
         (when.flag.empty() || story.flags.contains(when.flag)) &&
         !story.flags.contains(when.not_flag) &&
         (!when.beaten || story.beaten.contains(when.beaten->id));
}

Verdict check_means(const Realm& realm, const Company& company, const Conditions& when) {
  const auto lack = [](const std::string& what) {
    return refuse(Refusal::NONE_LEFT, "You need {}.", what);
  };
  const auto qualifies = [&](auto& one) {
    return !one.dead && one.hero.hero_class == when.hero_class;
  };
  const auto anyone_here = [&](auto wanted) {
    return std::ranges::any_of(realm.companies, [&](const Company& ally) {
      return ally.side == company.side && ally.spot == company.spot && !ally.out && wanted(ally);
    });
  };
  if (when.hero && !anyone_here([&](auto& ally) { return travels_with(ally, *when.hero); }))
    return lack(when.hero->name);
  if (count(company.levy) < when.levy) return lack(fmt::format("a levy of {}", when.levy));
  if (when.ware && !bearer_of(company, *when.ware)) return lack(when.ware->name + " in a bag");
  if (when.card && !has(company.deck, when.card)) return lack("the card " + when.card->name);
  // An ally's hero will do, in content that has allies come to each other's aid.
  const auto has_one = [&](const Company& ally) {
    return (ally.seat == company.seat || realm.rules().aid_turns > 0) &&
           std::ranges::any_of(ally.heroes, qualifies);
  };
  if (when.hero_class && !anyone_here(has_one))
    return lack("a " + realm.content->base_class(*when.hero_class).id);
  return check_wealth(company, when.coins);
}

Verdict check_choice(const Realm& realm, const Council& council, int choice) {
  const Company& company = *realm.company(council.voters.front().company);
  const auto& choices = council.event->choices;
  if (choice < 0 || choice >= count(choices) ||
      !fits_story(realm, company.side, choices[choice].when))
    return refuse(Refusal::NOT_FOUND, "There is no such choice.");
  for (const Outcome& outcome : choices[choice].outcomes) {
    if (auto refusal = check_means(realm, company, {.coins = outcome.pay, .ware = outcome.lose}))
      return refusal;
  }
  return check_means(realm, company, choices[choice].when);
}

Attempt attempt_at(const Realm& realm, const Council& council, const Choice& choice) {
  const Ability ability = choice.check.value();
  const Hero* best = nullptr;
  for (const Council::Voter& voter : council.voters) {
    const Hero& hero = realm.company(voter.company)->best_at(ability);
    if (!best || hero.score(ability) > best->score(ability)) best = &hero;
  }
  return {best, std::clamp(best->score(ability) + choice.modifier, 1, 19)};
}

}  // namespace othismos::campaign
