#include "client/modules/lobby/match_form.h"

#include <fmt/core.h>

#include <charconv>
#include <numeric>
#include <span>

#include "client/link/plans.h"
#include "client/modules/common/club_words.h"
#include "client/modules/common/words.h"
#include "client/modules/sherds/primer.h"
#include "shared/text.h"

namespace othismos {

struct MatchForm::Format {
  const char* name;
  std::array<int, 2> people;
  std::array<int, 2> machines;
  bool monsters;  // Or, in a campaign, the world.

  static std::span<const Format> all_for(int mode) {
    static constexpr std::array<Format, 8> all{{{"Versus the AI", {1, 0}, {0, 1}, false},
                                                {"Versus, 1 against 1", {1, 1}, {0, 0}, false},
                                                {"Watch two AIs", {0, 0}, {1, 1}, false},
                                                {"Versus, 2 against 2", {2, 2}, {0, 0}, false},
                                                {"Co-op, alone", {1, 0}, {0, 1}, true},
                                                {"Co-op for 2", {2, 0}, {0, 1}, true},
                                                {"Co-op for 3", {3, 0}, {0, 1}, true},
                                                {"Co-op for 4", {4, 0}, {0, 1}, true}}};
    constexpr std::size_t for_two_seats = 3;
    return std::span(all).first(mode == cards ? for_two_seats : all.size());
  }
};

namespace {

constexpr std::array ai_skills{wire::EASY_AI, wire::NORMAL_AI, wire::HARD_AI};
constexpr std::array turn_clocks{0, 30, 60, 120, 300, 3600, 86'400, 259'200, 604'800};

// Each is a bank and its increment, in seconds.
constexpr std::array<std::pair<int, int>, 5> banks{
    {{600, 15}, {1200, 30}, {3600, 60}, {180, 5}, {300, 10}}};
// Offered; the server says if its content allows less.
constexpr int hero_choices = 6;
constexpr int level_choices = 11;

std::vector<std::string> names_of(const auto& things, const auto& name_of) {
  std::vector<std::string> names;
  names.reserve(things.size());
  for (const auto& thing : things) names.emplace_back(std::invoke(name_of, thing));
  return names;
}

std::vector<std::string> names_up_to(int count, const auto& name_of) {
  std::vector<int> indices(count);
  std::iota(indices.begin(), indices.end(), 0);
  return names_of(indices, name_of);
}

// 0 for none. Nothing if it is no seed.
std::optional<std::uint32_t> seed_in(const std::string& typed) {
  const std::string digits = trimmed(typed);
  std::uint32_t seed = 0;
  const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), seed);
  const bool whole = error == std::errc() && end == digits.data() + digits.size() && seed > 0;
  return digits.empty() || whole ? std::optional(seed) : std::nullopt;
}

const auto& going_round(const auto& things, int index) { return things[index % things.size()]; }

}  // namespace

std::vector<MatchForm::Line> MatchForm::lines(const Lore& lore) const {
  const auto clock_name = [](int seconds) {
    wire::Terms terms;
    terms.set_turn_seconds(seconds);
    return clock_in_words(terms);
  };
  const auto bank_name = [](auto bank) {
    return clock_in_words(rated_terms(bank.first, bank.second));
  };
  std::vector<Line> all{
      {"mode", "Mode", {"Skirmish", "Phalanx", "Campaign", "Ostraka"}, &MatchForm::mode_},
      {"sides", "Sides", names_of(Format::all_for(mode_), &Format::name), &MatchForm::format_}};
  // A campaign has its monsters, whoever plays.
  if (format().machines[1] > 0 || mode_ == campaign)
    all.push_back({"ai", "AI", {"Easy", "Normal", "Hard"}, &MatchForm::skill_});
  for (Line& line : lines_of_mode(lore)) {
    if (!line.values.empty()) all.push_back(std::move(line));
  }
  if (can_be_rated())
    all.push_back({"rated",
                   "Stakes",
                   {"Friendly", "Rated"},
                   &MatchForm::rated_,
                   "A rated match counts on the ladder, and has no Auto."});
  all.push_back(rated()
                    ? Line{"bank", "Clock", names_of(banks, bank_name), &MatchForm::bank_,
                           "Each player's time for the match, and what is added after each turn. "
                           "Whoever runs out loses."}
                    : Line{"turn-clock", "Clock", names_of(turn_clocks, clock_name),
                           &MatchForm::clock_, "If it runs out, a cautious AI plays that turn."});
  all.push_back({"open-to",
                 "Access",
                 {"Public", "By invite only", "Public, broadcast"},
                 people() == 1 ? &MatchForm::solo_access_ : &MatchForm::access_,
                 "In a broadcast, spectators may take either side's view, after a delay."});
  return all;
}

std::vector<MatchForm::Line> MatchForm::lines_of_mode(const Lore& lore) const {
  if (mode_ == skirmish) return skirmish_lines(lore);
  if (mode_ == phalanx) return phalanx_lines(lore);
  if (mode_ == cards) {
    const auto name = [](int index) { return rules_name(rule_set(index)); };
    return {{"rules", "Rules", names_up_to(rule_sets, name), &MatchForm::card_rules_}};
  }
  std::vector<Line> all;
  if (!format().monsters)
    all.push_back({"goal", "Goal", {"Conquest", "The hunt"}, &MatchForm::goal_});
  all.push_back(
      {"world", "World", names_of(worlds(lore), &wire::WorldMap::name), &MatchForm::world_});
  if (offers_one_evening(lore))
    all.push_back({"length", "Length", {"Three acts", "One evening"}, &MatchForm::length_});
  if (format().monsters)
    all.push_back({"deaths", "Death", {"Leaves a scar", "Is final"}, &MatchForm::deaths_});
  return all;
}

std::vector<MatchForm::Line> MatchForm::skirmish_lines(const Lore& lore) const {
  const auto ground = [](const wire::MapView* map) { return map->ground().name(); };
  const auto heroes = [](int index) { return fmt::format("{} a side", index + 1); };
  const auto level = [](int index) { return index == 0 ? "The usual" : std::to_string(index); };
  std::vector<Line> all;
  if (offers_draft(lore)) {
    all.push_back({"parties",
                   "Parties",
                   {"Each side's own", "A draft"},
                   &MatchForm::parties_,
                   "In a draft the sides strike out maps, and ban and pick ready-made heroes."});
  }
  if (!drafted(lore))
    all.push_back({"ground", "Ground", names_of(maps(lore), ground), &MatchForm::map_});
  all.push_back({"heroes", "Heroes", names_up_to(hero_choices, heroes), &MatchForm::heroes_});
  all.push_back({"level", "Level", names_up_to(level_choices, level), &MatchForm::level_});
  all.push_back({"order", "Order", names_of(order_names, std::identity{}), &MatchForm::order_});
  if (order_ == 0)
    all.push_back(
        {"ties", "Ties", names_of(tie_break_names, std::identity{}), &MatchForm::tie_break_});
  return all;
}

std::vector<MatchForm::Line> MatchForm::phalanx_lines(const Lore& lore) const {
  std::vector<Line> all{
      {"ground", "Ground", names_of(lore.pitches(), &wire::Pitch::name), &MatchForm::pitch_}};
  if (full_levy_ == 0) return all;
  all.push_back({"levies",
                 "Men",
                 {"Each side's own", "Even, by the dice"},
                 &MatchForm::levies_,
                 "Even: one levy is rolled, and both sides have its men, with no city's rule."});
  if (rolled()) return all;
  std::vector<std::string> cities = names_of(lore.all_of(wire::Glossary::CITY), &Lore::Entry::name);
  cities.insert(cities.begin(), "A city by lot");
  const char* tip = "The AI leads that city's ready-made levy.";
  if (format().people[0] == 0)
    all.push_back({"first-city", "City", cities, &MatchForm::first_city_, tip});
  if (format().people[1] == 0)
    all.push_back({"rival-city", "Rival", cities, &MatchForm::second_city_, tip});
  return all;
}

wire::PhalanxOptions MatchForm::phalanx_options(const Lore& lore) const {
  wire::PhalanxOptions options;
  options.set_ground(going_round(lore.pitches(), pitch_).id());
  if (rolled()) {
    options.mutable_levies()->Resize(2, full_levy_);
    return options;
  }
  std::vector<std::string> ids = names_of(lore.all_of(wire::Glossary::CITY), &Lore::Entry::id);
  ids.insert(ids.begin(), "");
  const std::array cities{going_round(ids, format().people[0] == 0 ? first_city_ : 0),
                          going_round(ids, format().people[1] == 0 ? second_city_ : 0)};
  if (!cities[0].empty() || !cities[1].empty())
    options.mutable_cities()->Add(cities.begin(), cities.end());
  return options;
}

const std::string& MatchForm::value_of(const Line& line) const {
  return going_round(line.values, this->*line.index);
}

void MatchForm::step(const Line& line, int by) {
  const int count = static_cast<int>(line.values.size());
  this->*line.index = (this->*line.index % count + by + count) % count;
}

void MatchForm::choose_campaign_for_two() {
  mode_ = campaign;
  const auto all = Format::all_for(mode_);
  const auto is_it = [](const Format& one) { return one.monsters && one.people[0] == 2; };
  format_ = static_cast<int>(std::ranges::find_if(all, is_it) - all.begin());
}

std::optional<wire::MatchOptions> MatchForm::options(const Lore& lore) const {
  wire::MatchOptions options;
  if (const auto grounds = maps(lore); mode_ == skirmish && !grounds.empty()) {
    wire::SkirmishOptions& chosen = *options.mutable_skirmish();
    chosen.set_draft(drafted(lore));
    if (!chosen.draft()) chosen.set_map(going_round(grounds, map_)->id());
    chosen.set_monsters(format().monsters);
    chosen.set_order(static_cast<wire::SkirmishOptions::Order>(order_));
    chosen.set_tie_break(static_cast<wire::SkirmishOptions::TieBreak>(tie_break_));
    chosen.set_heroes(heroes_ + 1);
    chosen.set_level(level_);
  } else if (mode_ == phalanx && !lore.pitches().empty()) {
    *options.mutable_phalanx() = phalanx_options(lore);
  } else if (const auto lands = worlds(lore); mode_ == campaign && !lands.empty()) {
    using Options = wire::CampaignOptions;
    options.mutable_campaign()->set_world(going_round(lands, world_)->id());
    options.mutable_campaign()->set_goal(goal());
    options.mutable_campaign()->set_difficulty(
        std::array{Options::EASY, Options::NORMAL, Options::HARD}.at(skill_));
    options.mutable_campaign()->set_one_evening(offers_one_evening(lore) && length_ == 1);
    options.mutable_campaign()->set_final_deaths(takes_seed() && deaths_ == 1);
    if (takes_seed()) options.mutable_campaign()->set_seed(seed_in(seed).value_or(0));
  } else if (mode_ == cards && !lore.cards().empty()) {
    *options.mutable_cards() = rule_set(card_rules_);
  } else {
    return std::nullopt;
  }
  return options;
}

std::optional<wire::ClientFrame> MatchForm::request(const Lore& lore) const {
  const std::optional<wire::MatchOptions> chosen = options(lore);
  if (!chosen) return std::nullopt;
  std::array<std::vector<wire::Player>, 2> sides;
  for (const int side : {0, 1}) {
    sides[side].assign(format().people[side], wire::PERSON);
    sides[side].insert(sides[side].end(), format().machines[side], ai_skills.at(skill_));
  }
  if (wire::is_coop_campaign(*chosen)) sides[1].clear();
  wire::ClientFrame plan = plan_match(*chosen, sides, alone());
  *plan.mutable_create_match()->mutable_terms() = terms();
  return plan;
}

const MatchForm::Format& MatchForm::format() const {
  const auto all = Format::all_for(mode_);
  return all[format_ % all.size()];
}

bool MatchForm::takes_seed() const { return mode_ == campaign && format().monsters; }

std::string MatchForm::seed_fault() const {
  return takes_seed() && !seed_in(seed)
             ? "A seed is a whole number from 1 up, as the journal shows it."
             : "";
}

bool MatchForm::offers_one_evening(const Lore& lore) const {
  const auto lands = worlds(lore);
  return takes_seed() && !lands.empty() && going_round(lands, world_)->one_evening();
}

bool MatchForm::offers_draft(const Lore& lore) const { return lore.drafts() && !format().monsters; }

bool MatchForm::can_be_rated() const {
  return mode_ != campaign && format().people[1] > 0 && !modded_;
}

int MatchForm::people() const { return format().people[0] + format().people[1]; }

wire::CampaignOptions::Goal MatchForm::goal() const {
  if (format().monsters) return wire::CampaignOptions::COOP;
  return goal_ == 0 ? wire::CampaignOptions::CONQUEST : wire::CampaignOptions::HUNT;
}

std::vector<const wire::MapView*> MatchForm::maps(const Lore& lore) const {
  std::vector<const wire::MapView*> fit;
  for (const wire::MapView& map : lore.maps()) {
    if (format().monsters ? map.coop() : map.versus()) fit.push_back(&map);
  }
  return fit;
}

std::vector<const wire::WorldMap*> MatchForm::worlds(const Lore& lore) const {
  std::vector<const wire::WorldMap*> fit;
  for (const wire::WorldMap& world : lore.worlds()) {
    if (std::ranges::count(world.goals(), goal()) > 0) fit.push_back(&world);
  }
  return fit;
}

wire::Terms MatchForm::terms() const {
  const int access = people() == 1 ? solo_access_ : access_;
  wire::Terms terms;
  terms.set_turn_seconds(turn_clocks.at(clock_));
  if (rated()) terms = rated_terms(banks.at(bank_).first, banks.at(bank_).second);
  terms.set_invite_only(access == 1);
  terms.set_broadcast(access == 2);
  return terms;
}

}  // namespace othismos
