// The start of a campaign.
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/day.h"
#include "server/rules/campaign/levy.h"
#include "server/rules/campaign/war.h"
#include "server/rules/story/quests.h"

namespace othismos::campaign {
namespace {

using Options = wire::CampaignOptions;

std::vector<const World*> worlds_for(const Content& content, const Options& options) {
  std::vector<const World*> worlds;
  for (const auto& [id, world] : content.worlds) {
    if (has(world.goals, options.goal()) && (world.short_quest || !options.one_evening()) &&
        (options.world().empty() ? world.listed : options.world() == id))
      worlds.push_back(&world);
  }
  return worlds;
}

int allies_on(Side side, const std::vector<Entrant>& entrants) {
  return static_cast<int>(std::ranges::count(entrants, side, &Entrant::side));
}

// Of the posts that share a lot, all but one sleep for ever.
void draw_lots(Realm& realm) {
  SecretDice dice = realm.deal(Deal::posts);
  std::map<std::string, std::vector<int>> lots;
  for (int post = 0; post < count(realm.world->posts); ++post)
    lots[realm.world->posts[post].lot].push_back(post);
  lots.erase("");
  for (auto& [lot, posts] : lots) {
    posts.erase(posts.begin() + dice.pick(count(posts)));
    for (const int post : posts) realm.pursuers[post].wakes = never;
  }
}

void begin_quest(const Play& play) {
  Realm& realm = play.realm();
  if (realm.world->station) {
    realm.station = {*realm.world->station, realm.day};
    raise_militia(play);
  }
  begin_step(play, Side::first, {&realm.main_quest()});
}

}  // namespace

Verdict check_options(const Content& content, const Options& options,
                      const std::vector<Entrant>& entrants) {
  if (options.goal() != Options::COOP &&
      (options.seed() > 0 || options.one_evening() || options.final_deaths()))
    return refuse(Refusal::NOT_ALLOWED, "A seed, one evening and final deaths are for co-op.");
  if (worlds_for(content, options).empty() || !Options::Difficulty_IsValid(options.difficulty())) {
    return refuse(Refusal::NOT_FOUND, "There is no such world, goal or difficulty.");
  }
  const int first = allies_on(Side::first, entrants);
  const int second = allies_on(Side::second, entrants);
  if (options.goal() == Options::COOP) {
    if (first >= 1 && first <= 4 && second == 0) return {};
    return refuse(Refusal::NOT_ALLOWED, "Co-op is for one to four, all on the first side.");
  }
  if (first >= 1 && first <= 2 && second >= 1 && second <= 2) return {};
  return refuse(Refusal::NOT_ALLOWED, "Versus is for one or two on each side.");
}

State muster(const Content& content, const Options& options, const std::vector<Entrant>& entrants,
             Seat world_seat, Dice& dice, Cues& cues) {
  const auto worlds = worlds_for(content, options);
  const World& world = *worlds[dice.pick(count(worlds))];
  const Tunables& rules = content.campaign;
  State state{{&content, &world, options.goal(), options.difficulty(), world_seat}};
  const Play play{state, dice, cues};
  for (const Post& post : world.posts) {
    const int delay = post.breed->invades ? rules.host_delay[options.difficulty()] : 0;
    state.realm.pursuers.push_back(
        in_lair(post, post.dormant ? never : std::max(1, post.day + delay)));
  }
  state.realm.seed = options.seed() > 0 ? options.seed() : dice.die(999'999);
  state.realm.one_evening = options.one_evening();
  state.realm.final_deaths = options.final_deaths();
  draw_lots(state.realm);
  for (const auto& [seat, side, heroes] : entrants) {
    const ForceId id{count(state.realm.companies)};
    const bool hunter = options.goal() == Options::HUNT && side == Side::second;
    const int allies = allies_on(side, entrants);
    found_company(play, seat, side, allies, heroes,
                  std::clamp(world.level + (hunter ? rules.hunter_levels : 0), 1, top_level));
    if (options.goal() != Options::CONQUEST) continue;
    recruit(play, id, rules.conquest_levy / allies);
    state.realm.holders[world.starts[number(side)]] = side;
  }
  if (options.goal() == Options::HUNT) {
    std::ranges::find(state.realm.companies, Side::first, &Company::side)->relic = true;
    // Not from the seed, which the hunters might learn.
    if (world.secret_haven) state.realm.haven = world.havens[dice.pick(count(world.havens))];
  }
  if (state.realm.coop()) begin_quest(play);
  carry_on(play);
  return state;
}

}  // namespace othismos::campaign
