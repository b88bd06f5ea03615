#include "server/tools/simulate.h"

#include <iostream>
#include <nlohmann/json.hpp>
#include <numeric>

#include "server/cli/commands.h"
#include "server/content/party_file.h"

namespace othismos {
namespace {

struct SimulateFlags {
  std::string mode = "skirmish";
  int matches = 100;
  std::uint64_t seed = 1;
  std::string a = "normal";
  std::string b = "normal";
  std::optional<std::string> map;
  std::string order = "agility";
  int level = 0;
  int heroes = 0;
  int allies = 1;
  std::string goal = "conquest";
  std::string difficulty = "normal";
  std::vector<int> levies;
  std::vector<std::string> cities;
  std::string party_a;
  std::string party_b;
  bool draft = false;
  bool monsters = false;
  bool one_evening = false;
  bool final_deaths = false;
  std::uint32_t deal = 0;
  bool json = false;
};

const std::map<std::string, wire::SkirmishOptions::Order> turn_orders{
    {"agility", wire::SkirmishOptions::AGILITY},
    {"initiative", wire::SkirmishOptions::INITIATIVE_BY_UNIT},
    {"initiative-by-side", wire::SkirmishOptions::INITIATIVE_BY_SIDE}};

const std::map<std::string, wire::CampaignOptions::Goal> versus_goals{
    {"conquest", wire::CampaignOptions::CONQUEST}, {"hunt", wire::CampaignOptions::HUNT}};

const std::map<std::string, wire::CampaignOptions::Difficulty> difficulties{
    {"easy", wire::CampaignOptions::EASY},
    {"normal", wire::CampaignOptions::NORMAL},
    {"hard", wire::CampaignOptions::HARD}};

wire::MatchOptions options_from(const SimulateFlags& flags) {
  wire::MatchOptions options;
  if (flags.mode == "phalanx") {
    options.mutable_phalanx()->set_ground(flags.map.value_or("plain"));
    options.mutable_phalanx()->mutable_levies()->Add(flags.levies.begin(), flags.levies.end());
    for (const std::string& city : flags.cities)
      options.mutable_phalanx()->add_cities(city == "any" ? "" : city);
    return options;
  }
  if (flags.mode == "cards") {
    *options.mutable_cards() = wire::every_card_rule();
    return options;
  }
  if (flags.mode != "skirmish") {
    auto& campaign = *options.mutable_campaign();
    campaign.set_world(flags.map.value_or(""));
    campaign.set_goal(flags.mode == "coop" ? wire::CampaignOptions::COOP
                                           : versus_goals.at(flags.goal));
    campaign.set_difficulty(difficulties.at(flags.difficulty));
    campaign.set_seed(flags.deal);
    campaign.set_one_evening(flags.one_evening);
    campaign.set_final_deaths(flags.final_deaths);
    return options;
  }
  auto& skirmish = *options.mutable_skirmish();
  skirmish.set_map(flags.map.value_or("open-plain"));
  skirmish.set_order(turn_orders.at(flags.order));
  skirmish.set_level(flags.level);
  skirmish.set_heroes(flags.heroes);
  skirmish.set_monsters(flags.monsters);
  skirmish.set_draft(flags.draft);
  return options;
}

std::vector<Hero> party_in(const Content& content, const std::string& file) {
  return file.empty() ? std::vector<Hero>() : read_party(content, read_file(file), file);
}

double rounded(double share) { return std::round(1000 * share) / 1000; }

void add_figures(const SkirmishTally& tally, nlohmann::ordered_json& report) {
  report["median_first_blow"] = tally.median_first_blow();
  report["miss_share"] = rounded(tally.miss_share());
}

void add_figures(const PhalanxTally& tally, nlohmann::ordered_json& report) {
  report["median_first_loss"] = tally.median_first_loss();
  report["median_shoves"] = tally.median_shoves();
  report["panic_share"] = rounded(tally.panic_share());
  for (const auto& [action, share] : tally.action_shares())
    report[action + "_share"] = rounded(share);
}

void add_figures(const std::vector<campaign::Annals>& all, nlohmann::ordered_json& report) {
  using campaign::Annals;
  const auto each = [&](int Annals::* figure) {
    std::vector<int> figures(all.size());
    std::ranges::transform(all, figures.begin(), figure);
    return figures;
  };
  const auto sum = [&](int Annals::* figure) {
    const std::vector<int> figures = each(figure);
    return std::accumulate(figures.begin(), figures.end(), 0.0);
  };
  const double battles = std::max(1.0, sum(&Annals::skirmishes) + sum(&Annals::phalanxes));
  report["won_share"] = rounded(sum(&Annals::won) / battles);
  report["trivial_share"] = rounded(sum(&Annals::trivial) / battles);
  report["rout_share"] = rounded(sum(&Annals::cleared) / std::max(1.0, sum(&Annals::skirmishes)));
  report["median_skirmishes"] = median_of(each(&Annals::skirmishes));
  report["median_phalanxes"] = median_of(each(&Annals::phalanxes));
  report["median_stands"] = median_of(each(&Annals::stands));
  report["median_times_caught"] = median_of(each(&Annals::caught));
}

// Of what two campaigns in a row have, the mean share that is in both.
template <typename T>
double shared_share(const std::vector<std::vector<T>>& runs) {
  double shared = 0;
  double all = 0;
  for (std::size_t run = 1; run < runs.size(); ++run) {
    shared += 2.0 * static_cast<double>(std::ranges::count_if(
                        runs[run], [&](const T& one) { return has(runs[run - 1], one); }));
    all += count(runs[run]) + count(runs[run - 1]);
  }
  return rounded(shared / std::max(1.0, all));
}

void add_likeness(const Tally& tally, nlohmann::ordered_json& report) {
  std::vector<std::vector<int>> routes(tally.annals.size());
  std::ranges::transform(tally.annals, routes.begin(), &campaign::Annals::routes);
  report["shared_events"] = shared_share(tally.events);
  report["shared_routes"] = shared_share(routes);
}

// Against each band that is led by a monster who warns of its blows.
void add_first_tries(const Content& content, const std::vector<campaign::Annals>& all,
                     nlohmann::ordered_json& report) {
  for (const auto& [id, breed] : content.breeds) {
    int met = 0;
    int won = 0;
    for (const campaign::Annals& annals : all) {
      const bool* first = find(annals.first_tries, id);
      met += first ? 1 : 0;
      won += first && *first ? 1 : 0;
    }
    if (met == 0 || std::ranges::none_of(breed.band.front()->talents, &Talent::warns)) continue;
    report["met_" + id] = met;
    report["beat_at_first_" + id] = won;
  }
}

void run_simulation(const ContentSources& sources, const SimulateFlags& flags) {
  Trial trial{options_from(flags),    flags.matches,          flags.seed,
              parse_tactics(flags.a), parse_tactics(flags.b), flags.allies};
  const auto edition = load_edition(sources);
  trial.party_a = party_in(edition->content, flags.party_a);
  trial.party_b = party_in(edition->content, flags.party_b);
  const auto start = std::chrono::steady_clock::now();
  const Tally tally = simulate(edition, trial);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  nlohmann::ordered_json report{
      {"matches", trial.matches},
      {"wins_a", tally.wins_a},
      {"wins_b", tally.wins_b},
      {"draws", tally.draws},
      {"wins_first_side", tally.wins_first_side},
      {"median_turns", tally.median_turns},
      {"commands_per_s", std::llround(static_cast<double>(tally.commands) / taken.count())},
      {"signature", tally.signature}};
  report.update(nlohmann::ordered_json(tally.milestones));
  if (trial.options.has_phalanx()) add_figures(tally.phalanx, report);
  if (trial.options.has_skirmish()) add_figures(tally.skirmish, report);
  if (wire::is_coop_campaign(trial.options)) {
    add_figures(tally.annals, report);
    add_likeness(tally, report);
    add_first_tries(edition->content, tally.annals, report);
  } else if (trial.options.has_campaign()) {
    std::vector<int> duels(tally.annals.size());
    std::ranges::transform(tally.annals, duels.begin(), &campaign::Annals::duels);
    report["median_battles"] = median_of(duels);
  }
  if (flags.json) {
    std::cout << report << '\n';
    return;
  }
  for (const auto& [key, value] : report.items()) std::cout << key << ": " << value << '\n';
}

}  // namespace

void add_simulate(CLI::App& app, const ServerSettings& settings) {
  const auto flags = std::make_shared<SimulateFlags>();
  CLI::App& command = *app.add_subcommand("simulate", "Play matches between AIs");
  command.add_option("--mode", flags->mode)
      ->check(CLI::IsMember({"skirmish", "phalanx", "coop", "versus", "cards"}));
  command.add_option("--matches", flags->matches)->check(CLI::Range(1, 1'000'000));
  command.add_option("--seed", flags->seed);
  command.add_option("--a", flags->a,
                     "random, easy, normal or hard; for a phalanx also line or square, shuffled, "
                     "never-shove or always-shove, any-man, and greedy; for a skirmish focus, "
                     "never-advance and own-party; for a co-op campaign heedless");
  command.add_option("--b", flags->b, "The same, for the other player");
  command.add_option_function<std::string>(
      "--map", [flags](auto& id) { flags->map = id; },
      "A map's, a ground's or a world's id; empty for any. By default, the plain");
  command.add_option("--order", flags->order)->check(CLI::IsMember(turn_orders));
  command.add_option("--level", flags->level, "Of the heroes; 0 for the usual one");
  command.add_option("--heroes", flags->heroes, "On a side; 0 for four");
  command.add_option("--allies", flags->allies, "Players on a side")->check(CLI::Range(1, 4));
  command.add_option("--goal", flags->goal, "Of a versus campaign")
      ->check(CLI::IsMember(versus_goals));
  command.add_option("--difficulty", flags->difficulty)->check(CLI::IsMember(difficulties));
  command.add_option("--deal", flags->deal,
                     "The seed of every co-op campaign; 0 for a new one each time");
  command.add_flag("--one-evening", flags->one_evening, "The short co-op campaign");
  command.add_flag("--final-deaths", flags->final_deaths, "In a co-op campaign");
  command.add_option("--levies", flags->levies, "A phalanx's men on each side, as 12,16")
      ->delimiter(',');
  command.add_option("--cities", flags->cities, "Those of a and b in a phalanx, as sparta,any")
      ->delimiter(',');
  CLI::Option* draft = command.add_flag("--draft", flags->draft, "A skirmish's heroes are drafted");
  command.add_option("--party-a", flags->party_a, "A file with the heroes of a, for a skirmish")
      ->excludes(draft);
  command.add_option("--party-b", flags->party_b, "The same, for b")->excludes(draft);
  command.add_flag("--monsters", flags->monsters, "b leads the map's monsters");
  command.add_flag("--json", flags->json, "Print one JSON object");
  command.callback([flags, &settings] { run_simulation(settings.sources, *flags); });
}

}  // namespace othismos
