#include "server/rules/campaign/war.h"

#include <fmt/core.h>

#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/pursuit.h"

namespace othismos::campaign {
namespace {

int home_of(const Realm& realm) { return realm.world->starts[0]; }

bool is_the_host(const Pursuer& one) {
  return one.breed && one.breed->invades && one.wakes != never;
}

void retire_home(const Play& play, const char* cause) {
  Realm& realm = play.realm();
  realm.station = {home_of(realm), realm.day};
  play.tell(Cue::NEWS, std::nullopt,
            fmt::format("{} The levy falls back on {}.", cause, realm.place(home_of(realm)).name));
}

}  // namespace

const Pursuer* host_of(const Realm& realm) {
  const auto found = std::ranges::find_if(realm.pursuers, is_the_host);
  return found == realm.pursuers.end() ? nullptr : &*found;
}

Breed::Return army_of(const Pursuer& pursuer) {
  const Breed& breed = *pursuer.breed;
  if (pursuer.defeats == 0 || breed.musters.empty()) return {breed.levy, breed.drill};
  const int known = std::min(pursuer.defeats, count(breed.musters));
  const Breed::Return last = breed.musters[known - 1];
  return {last.levy, last.drill + pursuer.defeats - known};
}

bool levies_are_at(const Realm& realm, const Spot& spot) {
  return !realm.station || (Spot{realm.station->place} == spot && realm.station->day <= realm.day);
}

std::vector<wire::CampaignPrompt::Post> posts_open(const Realm& realm) {
  std::vector<wire::CampaignPrompt::Post> posts;
  const Pursuer* host = host_of(realm);
  if (!realm.station || !host) return posts;
  const int speed = realm.rules().war.levy_speed;
  const auto [held, since] = *realm.station;
  for (const int place : road_of(*realm.world, *host, home_of(realm))) {
    const int days = (leagues_between(*realm.world, held, place) + speed - 1) / speed;
    wire::CampaignPrompt::Post post;
    post.set_place(place);
    // A levy on the march first finishes it. Today's counts, as a company's does.
    post.set_levy_day(days == 0 ? since : std::max(realm.day - 1, since) + days);
    post.set_host_day(day_of_arrival(realm, *host, place).value_or(0));
    if (post.levy_day() <= post.host_day()) posts.push_back(post);
  }
  return posts;
}

Verdict check_post(const Realm& realm, int place) {
  if (realm.fighting) return refuse(Refusal::WRONG_TIME, "Wait for the day's battles to end.");
  if (std::ranges::count(posts_open(realm), place, &wire::CampaignPrompt::Post::place) > 0)
    return {};
  return refuse(Refusal::OUT_OF_REACH, "The levy can't be there before the Host.");
}

void post_levies(const Play& play, int place) {
  Realm& realm = play.realm();
  const auto posts = posts_open(realm);
  realm.station = {place,
                   std::ranges::find(posts, place, &wire::CampaignPrompt::Post::place)->levy_day()};
  play.tell(Cue::NEWS, std::nullopt, "The levy is to hold " + realm.place(place).name + ".");
}

void provoke_host(Realm& realm) {
  const auto host = std::ranges::find_if(realm.pursuers, is_the_host);
  if (host != realm.pursuers.end()) host->wakes = std::min(host->wakes, realm.day + 1);
}

void raise_militia(const Play& play) {
  const Realm& realm = play.realm();
  const Forces companies = realm.companies_of(Side::first);
  int wanted = realm.rules().war.militia;
  for (const ForceId id : companies) wanted -= count(realm.company(id)->levy);
  for (int left = count(companies); const ForceId id : companies) {
    const int men = std::max(0, wanted / left--);
    recruit(play, id, men);
    wanted -= men;
  }
}

void keep_station(const Play& play) {
  Realm& realm = play.realm();
  const Pursuer* host = host_of(realm);
  if (!realm.station || !host) return;
  for (Company& company : realm.companies) tend_levy(realm, company, false);
  const auto [place, day] = *realm.station;
  const bool in_its_way = has(road_of(*realm.world, *host, home_of(realm)), place) &&
                          day <= day_of_arrival(realm, *host, place);
  if (!in_its_way && place != home_of(realm)) retire_home(play, "The Host is too quick.");
}

void lose_station(const Play& play) {
  Realm& realm = play.realm();
  if (realm.station.value().place != home_of(realm)) {
    retire_home(play, "The line is broken.");
    return raise_militia(play);
  }
  for (Company& company : realm.companies) company.levy.clear();
  play.tell(Cue::NEWS, std::nullopt, "The levy is scattered. Only a new one can lift the siege.");
}

}  // namespace othismos::campaign
