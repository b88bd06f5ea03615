#include "server/content/mods/trial.h"

#include <fmt/format.h>

#include "server/content/tiled/files.h"
#include "shared/reading/fields.h"
#include "shared/tried_file.h"

namespace othismos {
namespace {

wire::CreateMatch against_the_ai(const wire::MatchOptions& options) {
  wire::CreateMatch plan;
  *plan.mutable_options() = options;
  plan.set_ready(true);
  plan.mutable_terms()->set_invite_only(true);
  plan.add_seats();
  if (wire::is_coop_campaign(options)) return plan;
  wire::CreateMatch::Seat& rival = *plan.add_seats();
  rival.set_side(1);
  rival.set_player(wire::NORMAL_AI);
  return plan;
}

wire::MatchOptions trial_of_map(const Content& content, const Where& where) {
  const Map* map = find(content.maps, std::filesystem::path(where.file).stem().string());
  if (!map) where.fail("maps belong in maps/");
  if (map->monsters.empty() && !map->versus)
    where.fail(R"(to try this map, give it the property "monsters", or set "versus")");
  wire::MatchOptions options;
  options.mutable_skirmish()->set_map(map->id);
  options.mutable_skirmish()->set_monsters(!map->monsters.empty());
  return options;
}

// A set battle has no ground or band of its own. The maker's own map is the likeliest to suit.
std::string ground_for_a_battle(const Edition& edition, const TriedFile& tried) {
  std::vector<std::pair<bool, std::string>> grounds;
  for (const auto& [path, bytes] : edition.bundle.files) {
    const Map* map = find(edition.content.maps, std::filesystem::path(path).stem().string());
    if (map && !map->monsters.empty() && tiled::is_map(path, bytes))
      grounds.emplace_back(!edition.bundle.name_of(path).starts_with((tried.folder / "").string()),
                           map->id);
  }
  return grounds.empty() ? "" : std::ranges::min(grounds).second;
}

wire::MatchOptions trial_of_definition(const Edition& edition, const TriedFile& tried) {
  const Where where{tried.file};
  const toml::table file = parse_toml(read_file(tried.file), where.file);
  // Each by its line, kind and id.
  std::set<std::tuple<int, std::string, std::string>> playable;
  for (const char* kind : {"battle", "puzzle", "world"}) {
    for (const auto* table : {file[kind].as_table(), file["change"][kind].as_table()}) {
      if (!table) continue;
      for (const auto& [key, value] : *table) {
        if (tried.id.empty() || tried.id == key.str())
          playable.emplace(where_of(value.source()).line, kind, key.str());
      }
    }
  }
  if (playable.empty())
    where.fail("there is no [battle.{0}], [puzzle.{0}] or [world.{0}] here to play",
               tried.id.empty() ? "…" : tried.id);
  const auto& [line, kind, id] = *playable.begin();
  wire::MatchOptions options;
  if (kind == "battle") {
    options.mutable_skirmish()->set_battle(id);
    options.mutable_skirmish()->set_map(ground_for_a_battle(edition, tried));
    options.mutable_skirmish()->set_monsters(true);
  } else if (kind == "puzzle") {
    options.mutable_phalanx()->set_puzzle(id);
  } else {
    options.mutable_campaign()->set_world(id);
    options.mutable_campaign()->set_goal(wire::CampaignOptions::COOP);
  }
  return options;
}

}  // namespace

Stock stock_for_trial(ContentSources sources) {
  const TriedFile tried = tried_file(sources.tried);
  const Where where{tried.file};
  const std::string bytes = read_file(tried.file);
  if (tried.folder.empty())
    where.fail("this is in no mod; othismos-server new-mod DIR starts one to put it in");
  if (is_mod(tried.folder)) {
    sources.mods.push_back(tried.folder);
  } else {
    sources.content = tried.folder;
  }
  Stock stock{load_edition(sources)};
  stock.warnings = stock.edition->warnings;
  if (tiled::is_map(where.file, bytes)) {
    stock.trial = against_the_ai(trial_of_map(stock.edition->content, where));
  } else if (extension_of(tried.file) == ".toml") {
    stock.trial = against_the_ai(trial_of_definition(*stock.edition, tried));
  } else {
    where.fail("only a map, or a .toml file with a battle, a puzzle or a world, can be tried");
  }
  return stock;
}

}  // namespace othismos
