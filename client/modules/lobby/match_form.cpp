#include "client/modules/lobby/match_form.h"

#include <fmt/core.h>

#include "client/link/plans.h"
#include "client/modules/cards/primer.h"
#include "client/modules/lobby/posters.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {
namespace {

struct Format {
  const char* name;
  std::array<int, 2> people;
  std::array<int, 2> machines;
  bool monsters;  // Or, in a campaign, the world.
};

constexpr std::array<Format, 8> formats{{{"Versus the AI", {1, 0}, {0, 1}, false},
                                         {"Versus, 1 against 1", {1, 1}, {0, 0}, false},
                                         {"Watch two AIs", {0, 0}, {1, 1}, false},
                                         {"Versus, 2 against 2", {2, 2}, {0, 0}, false},
                                         {"Co-op, alone", {1, 0}, {0, 1}, true},
                                         {"Co-op for 2", {2, 0}, {0, 1}, true},
                                         {"Co-op for 3", {3, 0}, {0, 1}, true},
                                         {"Co-op for 4", {4, 0}, {0, 1}, true}}};

constexpr std::array mode_names{"Skirmish", "Phalanx", "Campaign", "Ostraka"};
constexpr int formats_for_cards = 3;

constexpr std::array skills{std::pair{"Easy", wire::EASY_AI}, std::pair{"Normal", wire::NORMAL_AI},
                            std::pair{"Hard", wire::HARD_AI}};

// Offered; the server says if its content allows less.
constexpr int hero_choices = 6;
constexpr int level_choices = 11;

}  // namespace

std::optional<wire::ClientFrame> MatchForm::draw(Ui& ui, Box box, const Lore& lore) {
  const Box room = titled_panel(ui.canvas, box, "New match");
  const Sheet sheet{ui, room};
  sheet.choose(0, "Mode", mode_names[mode_], mode_, mode_names.size());
  const int choices = mode_ == 3 ? formats_for_cards : static_cast<int>(formats.size());
  format_ %= choices;
  sheet.choose(1, "Sides", formats[format_].name, format_, choices);
  const Format& format = formats[format_];
  // A campaign has its monsters, whoever plays.
  if (format.machines[1] > 0 || mode_ == 2)
    sheet.choose(3, "AI", skills[skill_].first, skill_, skills.size());
  const auto options = mode_ == 0   ? draw_skirmish(sheet, format.monsters, lore)
                       : mode_ == 1 ? draw_phalanx(sheet, lore)
                       : mode_ == 2 ? draw_campaign(sheet, format.monsters, lore)
                                    : draw_cards(sheet, lore);
  if (!options) {
    ui.canvas.text("This server has no ground for that.", room.centre(), {18, {}, Align::centre});
    return std::nullopt;
  }

  const int people = format.people[0] + format.people[1];
  const bool alone = people <= 1;
  const Button go{.label = alone ? "Fight" : "Open the table", .lit = true, .size = 19};
  const Box foot = room.part(0, room.height - 38, 208, 38);
  const wire::Terms terms = draw_terms(ui, foot, people == 1 ? solo_access_ : access_);
  if (!ui.button(foot.across(2, 12), go)) return std::nullopt;
  std::array<std::vector<wire::Player>, 2> sides;
  for (const int side : {0, 1}) {
    sides[side].assign(format.people[side], wire::PERSON);
    sides[side].insert(sides[side].end(), format.machines[side], skills[skill_].second);
  }
  if (wire::is_coop_campaign(*options)) sides[1].clear();
  wire::ClientFrame plan = plan_match(*options, sides, alone);
  *plan.mutable_create_match()->mutable_terms() = terms;
  return plan;
}

wire::Terms MatchForm::draw_terms(Ui& ui, Box first, int& access) {
  constexpr std::array clocks{0, 30, 60, 120, 300, 3600, 86'400, 259'200, 604'800};
  constexpr std::array accesses{"Public", "By invite only", "Public, broadcast"};
  ui.chooser(first, clock_ == 0 ? "No clock" : time_in_words(clocks[clock_]) + " a turn", clock_,
             clocks.size());
  ui.tip(first, "If it runs out, a cautious AI plays that turn.");
  ui.chooser(first.across(1, 12), accesses[access], access, accesses.size());
  ui.tip(first.across(1, 12),
         "In a broadcast, spectators may take either side's view, after a delay.");
  wire::Terms terms;
  terms.set_turn_seconds(clocks[clock_]);
  terms.set_invite_only(access == 1);
  terms.set_broadcast(access == 2);
  return terms;
}

void MatchForm::Sheet::choose(int place, const char* name, const std::string& label, int& value,
                              std::size_t count) const {
  const Box cell = room.part(0, 0, 316, 34).across(place % 2, 16).down(place / 2, 8);
  ui.canvas.text(name, cell.at(0, 17), {16, palette::clay});
  ui.chooser(cell.part(62, 0, 254, 34), label, value, static_cast<int>(count));
}

std::optional<wire::MatchOptions> MatchForm::draw_skirmish(const Sheet& sheet, bool monsters,
                                                           const Lore& lore) {
  std::vector<const wire::MapView*> maps;
  for (const wire::MapView& map : lore.maps()) {
    if (monsters ? map.coop() : map.versus()) maps.push_back(&map);
  }
  if (maps.empty()) return std::nullopt;
  map_ %= static_cast<int>(maps.size());
  sheet.choose(2, "Ground", maps[map_]->ground().name(), map_, maps.size());
  sheet.choose(4, "Heroes", fmt::format("{} a side", heroes_ + 1), heroes_, hero_choices);
  sheet.choose(5, "Level", level_ == 0 ? "The usual" : std::to_string(level_), level_,
               level_choices);
  sheet.choose(6, "Order", order_names[order_], order_, order_names.size());
  if (order_ == 0)
    sheet.choose(7, "Ties", tie_break_names[tie_break_], tie_break_, tie_break_names.size());
  paint_map_card(sheet.ui.canvas, sheet.room.part(0, 172, sheet.room.width, 350), *maps[map_],
                 monsters, lore);

  wire::MatchOptions options;
  wire::SkirmishOptions& skirmish = *options.mutable_skirmish();
  skirmish.set_map(maps[map_]->id());
  skirmish.set_monsters(monsters);
  skirmish.set_order(static_cast<wire::SkirmishOptions::Order>(order_));
  skirmish.set_tie_break(static_cast<wire::SkirmishOptions::TieBreak>(tie_break_));
  skirmish.set_heroes(heroes_ + 1);
  skirmish.set_level(level_);
  return options;
}

std::optional<wire::MatchOptions> MatchForm::draw_phalanx(const Sheet& sheet, const Lore& lore) {
  const auto& pitches = lore.pitches();
  if (pitches.empty()) return std::nullopt;
  pitch_ %= static_cast<int>(pitches.size());
  sheet.choose(2, "Ground", pitches[pitch_].name(), pitch_, pitches.size());
  paint_pitch_card(sheet.ui.canvas, sheet.room.part(0, 110, sheet.room.width, 400),
                   pitches[pitch_]);
  wire::MatchOptions options;
  options.mutable_phalanx()->set_ground(pitches[pitch_].id());
  return options;
}

std::optional<wire::MatchOptions> MatchForm::draw_campaign(const Sheet& sheet, bool coop,
                                                           const Lore& lore) {
  using Options = wire::CampaignOptions;
  if (!coop) sheet.choose(4, "Goal", goal_ == 0 ? "Conquest" : "The hunt", goal_, 2);
  const Options::Goal goal = coop ? Options::COOP : goal_ == 0 ? Options::CONQUEST : Options::HUNT;
  std::vector<const wire::WorldMap*> worlds;
  for (const wire::WorldMap& world : lore.worlds()) {
    if (std::ranges::count(world.goals(), goal) > 0) worlds.push_back(&world);
  }
  if (worlds.empty()) return std::nullopt;
  map_ %= static_cast<int>(worlds.size());
  sheet.choose(2, "World", worlds[map_]->name(), map_, worlds.size());
  paint_world_card(sheet.ui.canvas, sheet.room.part(0, 130, sheet.room.width, 386), *worlds[map_]);
  wire::MatchOptions options;
  options.mutable_campaign()->set_world(worlds[map_]->id());
  options.mutable_campaign()->set_goal(goal);
  options.mutable_campaign()->set_difficulty(
      std::array{Options::EASY, Options::NORMAL, Options::HARD}[skill_]);
  return options;
}

std::optional<wire::MatchOptions> MatchForm::draw_cards(const Sheet& sheet, const Lore& lore) {
  if (lore.cards().empty()) return std::nullopt;
  sheet.choose(2, "Rules", rules_name(rule_set(card_rules_)), card_rules_, rule_sets);
  paint_primer(sheet.ui.canvas, sheet.room.part(0, 100, sheet.room.width, 410),
               rule_set(card_rules_), lore);
  wire::MatchOptions options;
  *options.mutable_cards() = rule_set(card_rules_);
  return options;
}

}  // namespace othismos
