#include "server/rules/story/view.h"

#include <fmt/format.h>

#include "server/rules/story/cast.h"
#include "server/rules/story/conditions.h"
#include "server/rules/story/quests.h"

namespace othismos::campaign {
namespace {

const char* proviso_of(const Choice& choice, const Outcome& outcome) {
  return &outcome == &choice.outcome(true) ? "if passed, " : "if failed, ";
}

std::string risks_of(const Realm& realm, const Choice& choice) {
  const char* recruits = realm.station ? "hoplites" : "hoplites, who slow you";
  std::vector<std::string> risks;
  for (const Outcome& outcome : choice.outcomes) {
    const auto risk = [&](const std::string& what, auto effect) {
      const bool sure = choice.outcome(true).*effect == choice.outcome(false).*effect;
      const std::string words = (sure ? "" : proviso_of(choice, outcome)) + what;
      if (!has(risks, words)) risks.push_back(words);
    };
    if (outcome.pay > Money{}) risk("costs " + describe(outcome.pay), &Outcome::pay);
    if (outcome.lose) risk("costs " + outcome.lose->name, &Outcome::lose);
    if (outcome.wounds > 0) risk("wounds", &Outcome::wounds);
    if (outcome.fight) risk("a fight", &Outcome::fight);
    if (outcome.rouse) risk("makes an enemy", &Outcome::rouse);
    if (outcome.recruits > 0) risk(recruits, &Outcome::recruits);
    if (outcome.allies.men > 0) risk("allies for the levy", &Outcome::allies);
    if (outcome.fail) risk("ends the quest", &Outcome::fail);
  }
  return fmt::to_string(fmt::join(risks, " · "));
}

void show_choice(const Realm& realm, const Council& council, int index,
                 wire::Dilemma::Choice& shown) {
  const Choice& choice = council.event->choices[index];
  shown.set_number(index);
  shown.set_text(with_cast(choice.text, cast_of(realm, council)));
  shown.set_stakes(risks_of(realm, choice));
  shown.set_closed(reason_of(check_choice(realm, council, index)));
  if (!choice.check) return;
  const auto [hero, needed] = attempt_at(realm, council, choice);
  shown.set_check(fmt::format("{}, {} {} {:+}", hero->name,
                              ability_names[static_cast<int>(*choice.check)],
                              hero->score(*choice.check), choice.modifier));
  shown.mutable_odds()->set_ways(needed);
  shown.mutable_odds()->set_out_of(20);
}

}  // namespace

wire::Dilemma show_dilemma(const Realm& realm, const Council& council) {
  const Event& event = *council.event;
  const Side side = realm.company(council.voters.front().company)->side;
  wire::Dilemma shown;
  shown.set_event(event.id);
  shown.set_name(event.name);
  shown.set_text(with_cast(event.text, cast_of(realm, council)));
  shown.set_art(event.art);
  shown.set_scene(event.scene);
  for (int index = 0; index < count(event.choices); ++index) {
    if (fits_story(realm, side, event.choices[index].when))
      show_choice(realm, council, index, *shown.add_choices());
  }
  for (const auto& [company, voted, choice] : council.voters) {
    auto& voter = *shown.add_voters();
    voter.set_company(company.value);
    if (voted) voter.mutable_vote()->set_event(event.id);
    if (choice) voter.mutable_vote()->set_choice(*choice);
  }
  return shown;
}

wire::Note show_note(const Story& story, int number) {
  const auto& [event, choice, passed, day, gains, cast, company] = story.notes[number];
  wire::Note shown;
  shown.set_number(number);
  shown.set_day(day);
  shown.set_name(event->name);
  shown.set_art(event->art);
  shown.set_scene(event->scene);
  shown.set_event(with_cast(event->text, cast));
  shown.set_choice(with_cast(event->choices[choice].text, cast));
  shown.set_text(with_cast(event->choices[choice].outcome(passed).text, cast));
  shown.mutable_gains()->Add(gains.begin(), gains.end());
  return shown;
}

wire::Quest show_quest(const Realm& realm, Side side, const Quest& quest) {
  const Progress& progress = realm.story(side).quests.at(quest.id);
  const auto worded = [&](int step, const std::string& text) {
    return with_cast(text, cast_of(realm, {&quest, step}, text));
  };
  wire::Quest shown;
  shown.set_id(quest.id);
  shown.set_name(quest.name);
  shown.set_text(worded(0, quest.text));
  shown.set_art(quest.art);
  shown.set_main(quest.main);
  shown.set_lead(!quest.main && is_needed(realm, quest));
  shown.set_status(progress.status);
  for (const int index : progress.steps) {
    auto& step = *shown.add_steps();
    step.set_act(quest.steps[index].act);
    step.set_text(worded(index, quest.steps[index].text));
    step.set_place(place_marked(realm, side, {&quest, index}));
  }
  return shown;
}

}  // namespace othismos::campaign
