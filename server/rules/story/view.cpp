#include "server/rules/story/view.h"

#include <fmt/format.h>

#include "server/rules/story/conditions.h"

namespace othismos::campaign {
namespace {

std::string risks_of(const Choice& choice) {
  std::vector<std::string> risks;
  for (const Outcome& outcome : choice.outcomes) {
    const auto risk = [&](const std::string& what, auto effect) {
      const bool sure = choice.outcome(true).*effect == choice.outcome(false).*effect;
      const std::string words = (sure                                ? ""
                                 : &outcome == &choice.outcome(true) ? "if passed, "
                                                                     : "if failed, ") +
                                what;
      if (!has(risks, words)) risks.push_back(words);
    };
    if (outcome.pay > Money{}) risk("costs " + describe(outcome.pay), &Outcome::pay);
    if (outcome.lose) risk("costs " + outcome.lose->name, &Outcome::lose);
    if (outcome.wounds > 0) risk("wounds", &Outcome::wounds);
    if (outcome.fight) risk("a fight", &Outcome::fight);
    if (outcome.rouse) risk("makes an enemy", &Outcome::rouse);
    if (outcome.recruits > 0) risk("hoplites, who slow you", &Outcome::recruits);
    if (outcome.fail) risk("ends the quest", &Outcome::fail);
  }
  return fmt::to_string(fmt::join(risks, " · "));
}

void show_choice(const Realm& realm, const Council& council, int index,
                 wire::Dilemma::Choice& shown) {
  const Choice& choice = council.event->choices[index];
  shown.set_number(index);
  shown.set_text(choice.text);
  shown.set_stakes(risks_of(choice));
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
  shown.set_text(event.text);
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
  const auto& [event, choice, passed, day, gains] = story.notes[number];
  wire::Note shown;
  shown.set_number(number);
  shown.set_day(day);
  shown.set_name(event->name);
  shown.set_art(event->art);
  shown.set_scene(event->scene);
  shown.set_event(event->text);
  shown.set_choice(event->choices[choice].text);
  shown.set_text(event->choices[choice].outcome(passed).text);
  shown.mutable_gains()->Add(gains.begin(), gains.end());
  return shown;
}

wire::Quest show_quest(const Quest& quest, const Progress& progress) {
  wire::Quest shown;
  shown.set_id(quest.id);
  shown.set_name(quest.name);
  shown.set_text(quest.text);
  shown.set_art(quest.art);
  shown.set_main(quest.main);
  shown.set_status(progress.status);
  for (const int index : progress.steps) {
    auto& step = *shown.add_steps();
    step.set_act(quest.steps[index].act);
    step.set_text(quest.steps[index].text);
    step.set_place(quest.steps[index].place);
  }
  return shown;
}

}  // namespace othismos::campaign
