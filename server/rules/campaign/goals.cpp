#include "server/rules/campaign/goals.h"

#include <fmt/format.h>

#include "server/rules/campaign/pursuit.h"

namespace othismos::campaign {
namespace {

using Options = wire::CampaignOptions;

std::string epilogue_of(const Realm& realm) {
  const Annals& annals = realm.annals;
  std::vector<std::string> deeds = realm.story(Side::first).deeds;
  for (const Company& company : realm.companies) {
    for (const Companion& one : company.heroes) {
      std::vector<std::string> scars;
      std::ranges::transform(one.scars, std::back_inserter(scars), &Condition::name);
      if (!scars.empty())
        deeds.push_back(
            fmt::format("{} came home scarred: {}.", one.hero.name, fmt::join(scars, ", ")));
    }
  }
  std::string text =
      realm.story(Side::first).finished(realm.main_quest()) ? realm.main_quest().ending : "";
  if (!deeds.empty())
    text += fmt::format("{}{}", text.empty() ? "" : "\n\n", fmt::join(deeds, " "));
  if (annals.stands + annals.caught == 0) return text;
  return text +
         fmt::format("{}Battles won: {} of {}. Stands made: {}. Times caught on the road: {}.",
                     text.empty() ? "" : "\n\n", annals.won, annals.skirmishes + annals.phalanxes,
                     annals.stands, annals.caught);
}

void finish(const Play& play, std::optional<Side> winner, const std::string& cause) {
  if (play.state.over()) return;
  wire::CampaignResult& result = play.realm().result.emplace();
  if (winner) result.set_winner(number(*winner));
  result.set_cause(cause);
  if (play.realm().coop()) result.set_epilogue(epilogue_of(play.realm()));
  play.tell(Cue::ENDED, std::nullopt, cause);
}

int cities_of(const Realm& realm, Side side) {
  return static_cast<int>(
      std::ranges::count_if(realm.holders, [&](auto& held) { return held.second == side; }));
}

int majority_in(const World& world) {
  return 1 + static_cast<int>(std::ranges::count_if(world.places,
                                                    [](auto& place) { return place.site->city; })) /
                 2;
}

bool threatened(const World& world) {
  return std::ranges::any_of(world.posts, [](const Post& post) { return post.breed->invades; });
}

void herald(const Play& play, const Pursuer& one) {
  const Realm& realm = play.realm();
  if (!one.breed || !one.breed->relentless || one.wakes != realm.day + 1) return;
  const bool again = !one.haunts.empty();
  std::string news =
      fmt::format("Out of {}, and on your trail{}: {}.", realm.place(one.spot.place).name,
                  again ? " again" : "", one.breed->name);
  if (!again && !one.breed->text.empty()) news += " " + one.breed->text;
  if (!one.grudges.empty()) news += " Now " + one.grudges.back()->name + ".";
  play.tell(Cue::NEWS, std::nullopt, news);
}

void judge_coop(const Play& play) {
  Realm& realm = play.realm();
  for (const Pursuer& one : realm.pursuers) herald(play, one);
  const std::string& home = realm.place(realm.world->starts[0]).name;
  bool besieged = false;
  for (const Pursuer& one : realm.pursuers) {
    if (!one.breed || !one.breed->invades) continue;
    if (one.wakes == realm.day + 1)
      play.tell(Cue::NEWS, std::nullopt, one.breed->name + " marches on " + home + ".");
    besieged = besieged || (one.wakes <= realm.day && one.halts == 0 &&
                            one.spot == Spot{realm.world->starts[0]});
  }
  realm.days_held = besieged ? realm.days_held + 1 : 0;
  if (realm.days_held == 1) play.tell(Cue::NEWS, std::nullopt, home + " is under siege.");
  if (realm.days_held > realm.rules().siege_days) finish(play, Side::second, home + " has fallen.");
  if (realm.day >= realm.last_day()) finish(play, Side::second, "Time has run out.");
}

void judge_conquest(const Play& play) {
  Realm& realm = play.realm();
  const int majority = majority_in(*realm.world);
  const auto leader = [&] {
    const int lead = cities_of(realm, Side::first) - cities_of(realm, Side::second);
    return lead == 0 ? Audience() : Audience(lead > 0 ? Side::first : Side::second);
  };
  const Audience led = leader();
  for (const Company& company : realm.companies) {
    if (company.out || company.spot.route || !realm.site(company.spot).city) continue;
    const auto [held, fresh] = realm.holders.emplace(company.spot.place, company.side);
    if (std::exchange(held->second, company.side) == company.side && !fresh) continue;
    play.tell(Cue::NEWS, std::nullopt,
              company.name() + " takes " + realm.place(company.spot.place).name + ".");
  }
  const Audience leads = leader();
  if (leads != led) realm.days_held = 0;
  realm.days_held = leads && cities_of(realm, *leads) >= majority ? realm.days_held + 1 : 0;
  if (realm.days_held >= realm.rules().holding_days)
    finish(play, leads, "Most of the cities were held.");
  if (realm.day >= realm.last_day())
    finish(play, leads, "Winter came, and the cities were counted.");
}

void judge_hunt(const Play& play) {
  Realm& realm = play.realm();
  const Company& bearer = *std::ranges::find(realm.companies, true, &Company::relic);
  const bool there = !bearer.spot.route && has(havens_of(realm, bearer.side), bearer.spot.place);
  const std::string& place = realm.place(bearer.spot.place).name;
  realm.days_held = there ? realm.days_held + 1 : 0;
  if (realm.days_held > realm.rules().rivalry.rite_days) {
    finish(play, bearer.side,
           fmt::format("The relic is {} {}.",
                       bearer.side == Side::first ? "safe at" : "carried off to", place));
  } else if (realm.days_held == 1) {
    play.tell(Cue::NEWS, std::nullopt, "The rite has begun at " + place + ".");
  }
  if (realm.day >= realm.last_day())
    finish(play, Side::second, "The relic never reached a sanctuary.");
}

void mark(wire::Almanac& almanac, int place, const std::string& text, Audience side = {}) {
  auto& added = *almanac.add_marks();
  added.set_place(place);
  added.set_text(text);
  if (side) added.set_side(number(*side));
}

std::string doings_of(const Realm& realm, const Pursuer& invader, const std::string& home) {
  if (invader.wakes > realm.last_day()) return "waits on your next move";
  if (invader.wakes > realm.day) return fmt::format("marches on day {}", invader.wakes);
  if (const auto day =
          realm.station ? day_of_arrival(realm, invader, realm.station->place) : std::nullopt)
    return fmt::format("meets the levy at {} on day {}", realm.place(realm.station->place).name,
                       *day);
  if (const auto day = day_of_arrival(realm, invader, realm.world->starts[0]))
    return fmt::format("reaches {} on day {}", home, *day);
  return invader.halts == 0 && invader.spot == Spot{realm.world->starts[0]} ? "is at the gates"
                                                                            : "is held back";
}

std::string aim_of_hunt(const Realm& realm, Audience eyes) {
  const Rivalry& rules = realm.rules().rivalry;
  const std::string rite = rules.rite_days > 0 ? fmt::format(" for {} days", rules.rite_days) : "";
  if (rules.return_days > 0 && eyes == Side::second)
    return fmt::format("Seize the relic, and keep it at {}{}.",
                       realm.place(realm.world->starts[1]).name, rite);
  if (realm.haven && eyes == Side::first)
    return fmt::format("Keep the relic at {}{}.", realm.place(*realm.haven).name, rite);
  return "The relic must reach a marked sanctuary.";
}

void describe_hunt(const Realm& realm, Audience eyes, wire::Almanac& almanac) {
  const bool guesses = realm.world->secret_haven && eyes != Side::first;
  for (const int haven : guesses ? realm.world->havens : havens_of(realm, Side::first))
    mark(almanac, haven,
         guesses       ? "The relic may be bound here."
         : realm.haven ? "Your haven. The hunters don't know which it is."
                       : "The relic is safe here.");
  const bool changes_hands = realm.rules().rivalry.return_days > 0;
  if (changes_hands)
    mark(almanac, realm.world->starts[1], "The hunters win by bringing the relic here.");
  almanac.set_aim(aim_of_hunt(realm, eyes));
  almanac.set_progress(
      realm.days_held > 0 && !realm.result
          ? fmt::format("The rite ends on day {}",
                        realm.day + realm.rules().rivalry.rite_days - realm.days_held)
          : fmt::format("Days left: {}", realm.last_day() - realm.day + 1));
}

void describe_coop(const Realm& realm, wire::Almanac& almanac) {
  const std::string& home = realm.place(realm.world->starts[0]).name;
  almanac.set_aim(fmt::format("Finish the quest by day {}{}.", realm.last_day(),
                              threatened(*realm.world) ? ", before " + home + " falls" : ""));
  if (realm.result) return;
  for (const Pursuer& one : realm.pursuers) {
    if (one.breed && one.breed->invades && one.wakes != never)
      almanac.set_progress(one.breed->name + " " + doings_of(realm, one, home));
  }
  if (realm.days_held > 0)
    almanac.set_progress(fmt::format("{} falls on day {}", home,
                                     realm.day + realm.rules().siege_days - realm.days_held));
}

}  // namespace

std::vector<int> havens_of(const Realm& realm, Side side) {
  if (side == Side::second) return {realm.world->starts[1]};
  return realm.haven ? std::vector{*realm.haven} : realm.world->havens;
}

void judge_day(const Play& play) {
  if (play.realm().goal == Options::COOP) judge_coop(play);
  if (play.realm().goal == Options::CONQUEST) judge_conquest(play);
  if (play.realm().goal == Options::HUNT) judge_hunt(play);
}

void judge_moment(const Play& play) {
  Realm& realm = play.realm();
  if (realm.coop() && realm.story(Side::first).finished(realm.main_quest()))
    finish(play, Side::first,
           threatened(*realm.world) ? realm.place(realm.world->starts[0]).name + " is saved."
                                    : "The quest is done.");
  for (const Company& company : realm.companies) {
    if (company.relic && company.out) finish(play, other(company.side), "The relic was taken.");
  }
  for (const Side side : both_sides) {
    const bool left = std::ranges::any_of(realm.companies,
                                          [&](auto& one) { return one.side == side && !one.out; });
    if (!left && (side == Side::first || !realm.coop()))
      finish(play, other(side),
             !realm.coop() ? "The losers had no company left."
             : realm.final_deaths && std::ranges::any_of(realm.companies, &Company::wiped_out)
                 ? "None was left to go on."
                 : "The quest was given up.");
  }
}

void describe_goal(const Realm& realm, Audience eyes, wire::Almanac& almanac) {
  const World& world = *realm.world;
  if (realm.coop()) return describe_coop(realm, almanac);
  if (realm.goal == Options::HUNT) return describe_hunt(realm, eyes, almanac);
  for (int place = 0; place < count(world.places); ++place) {
    const auto held = realm.holders.find(place);
    if (realm.place(place).site->city)
      mark(almanac, place, "End a day here to take it.",
           held == realm.holders.end() ? Audience() : held->second);
  }
  almanac.set_aim(
      fmt::format("Hold {} cities for {} nights.", majority_in(world), realm.rules().holding_days));
  almanac.set_progress(fmt::format("Cities {} : {} · nights held: {}",
                                   cities_of(realm, Side::first), cities_of(realm, Side::second),
                                   realm.days_held));
}

}  // namespace othismos::campaign
