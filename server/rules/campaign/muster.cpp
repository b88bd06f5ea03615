// The start of a campaign.
#include "server/rules/campaign/campaign.h"
#include "server/rules/campaign/company.h"
#include "server/rules/campaign/day.h"

namespace othismos::campaign {
namespace {

using Options = wire::CampaignOptions;

std::vector<const World*> worlds_for(const Content& content, const Options& options) {
  std::vector<const World*> worlds;
  for (const auto& [id, world] : content.worlds) {
    if (has(world.goals, options.goal()) &&
        (options.world().empty() ? world.listed : options.world() == id))
      worlds.push_back(&world);
  }
  return worlds;
}

int allies_on(Side side, const std::vector<Entrant>& entrants) {
  return static_cast<int>(std::ranges::count(entrants, side, &Entrant::side));
}

// Of the posts that share a lot, all but one sleep for ever.
void draw_lots(Realm& realm, Dice& dice) {
  std::map<std::string, std::vector<int>> lots;
  for (int post = 0; post < count(realm.world->posts); ++post)
    lots[realm.world->posts[post].lot].push_back(post);
  lots.erase("");
  for (auto& [lot, posts] : lots) {
    posts.erase(posts.begin() + dice.pick(count(posts)));
    for (const int post : posts) realm.pursuers[post].wakes = never;
  }
}

}  // namespace

Verdict check_options(const Content& content, const Options& options,
                      const std::vector<Entrant>& entrants) {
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
  draw_lots(state.realm, dice);
  if (rules.scattered > 0) state.realm.seed = dice.die(1'000'000);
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
  }
  if (state.realm.coop()) state.realm.story(Side::first).quests[world.main_quest->id] = {{0}};
  carry_on(play);
  return state;
}

}  // namespace othismos::campaign
