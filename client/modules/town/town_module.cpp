#include <fmt/core.h>

#include "client/modules/common/talents.h"
#include "client/modules/common/town_words.h"
#include "client/modules/match/match_module.h"
#include "client/modules/town/counter_page.h"
#include "client/modules/town/screens.h"
#include "client/modules/town/town_page.h"

namespace othismos {
namespace {

// A village, castle or cave, or a building in it, walked tile by tile.
class TownModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  const Feed* feed() const override { return joined().feed(); }
  void reset() override {
    model_ = {};
    streets_.reset();
  }
  bool caught_up() const override { return !model_.footstep(joined().company()); }

  std::string board_name() const override {
    return fmt::format("town:{}{}", model_.place().value_or(-1),
                       model_.indoors().empty() ? "" : ":in");
  }

  Box board_extent(Box stage) const override {
    const auto shown = town();
    return shown ? shown->placed(stage).extent() : stage;
  }

  std::optional<Point> pointed_at(Box stage) const override {
    const auto shown = town();
    if (!shown) return std::nullopt;
    return shown->placed(stage).centre(model_.pointed().value_or(shown->here()));
  }

  void take(const wire::ServerFrame& frame) override {
    const wire::Stay* stay = joined().town_stay();
    const bool through_a_door =
        stay && stay->place() == model_.place() && stay->indoors() != model_.indoors();
    if (!stay || stay->place() != model_.place() || through_a_door) streets_.reset();
    model_.be_at(stay ? std::optional(stay->place()) : std::nullopt, stay ? stay->indoors() : "");
    // The walk up to it was on the other side.
    if (!stay || through_a_door) return;
    for (const wire::Cue& cue : frame.update().cues()) {
      const wire::CampaignCue& told = cue.campaign();
      const wire::Stay* theirs =
          told.has_force() ? entry_in(joined().world().stays, told.force()) : nullptr;
      if (!theirs || theirs->place() != stay->place() || theirs->indoors() != stay->indoors())
        continue;
      model_.witness(told, told.force() == joined().company());
      record({{told.force(), told.text()}}, [&](int) { return our_side(feed()->table); });
    }
    if (still()) model_.arrive();
    if (const auto visit = visit_of(joined().world(), joined().company()))
      model_.counter.follow(*visit);
  }

  void advance(float seconds) override {
    still() ? model_.arrive() : model_.advance(seconds);
    const wire::Stay* stay = joined().town_stay();
    const Lore* lore = joined().lore();
    if (stay && lore && !streets_)
      streets_.emplace(*stay, lore->ground(joined().world().streets_of(*stay)), *lore);
    const auto shown = town();
    if (!shown) return;
    for (const auto& [id, force] : shown->world.forces) {
      if (shown->in_streets(force))
        model_.muster(id, force.cell(), shown->stay, shown->streets.ground);
    }
    model_.look_towards(shown->interest(), seconds, still());
  }

  MatchPage match_page(const View& view) override {
    const auto shown = town(view.time);
    if (!shown) return {.title = "Town"};
    const WorldView& world = joined().world();
    const wire::WorldMap::Place& place = world.place(shown->stay.place());
    const GoToCell go = shown->own ? GoToCell([this](int cell) { go_to(cell); }) : nullptr;
    return {.title = shown->stay.name(),
            .subtitle = place.name() + (place.region().empty() ? "" : ", " + place.region()),
            .status = fmt::format("Day {}", world.almanac.day()),
            .score = world.almanac.progress(),
            .stage = town_stage(*shown, model_, go).add(counter(view)),
            .card = town_card(view, *shown),
            .forecast = town_notes(*shown),
            .orders = ways_out(view),
            .floating = true,
            .advice = town_hint(view, *shown)};
  }

  Elements ways_out(const View& view) {
    return {
        order_button(view, "to-map", "orders/to-map",
                     {.label = "To the map", .action = Action::leave_town, .lit = true},
                     [this] { navigation().open(Screen::world); }),
        nudged_to_camp(order_button(view, "camp", "orders/camp",
                                    {.label = "Camp",
                                     .action = Action::town_camp,
                                     .closed = joined().company() ? "" : "You lead no company."},
                                    [this] { navigation().open(Screen::camp); }),
                       entry_in(joined().world().camps, joined().company()))};
  }

  std::optional<TownBoard> town(float time = 0) const {
    const wire::Stay* stay = joined().town_stay();
    const Lore* lore = joined().lore();
    if (!stay || !lore || !streets_) return std::nullopt;
    const WorldView& world = joined().world();
    return TownBoard{model_,
                     world,
                     *stay,
                     *streets_,
                     *lore,
                     feed()->table,
                     joined().company(),
                     [this](Box stage) { return between_panels(stage); },
                     time,
                     still()};
  }

  Element counter(const View& view) {
    const auto visit = visit_of(joined().world(), joined().company());
    if (!visit || !model_.counter.open() || !caught_up()) return {};
    // One who follows the camp is met there.
    if (!has_counter(visit->host) || !visit->host.has_cell()) return {};
    return counter_page({view, model_.counter, *visit, *joined().lore(),
                         [this](const wire::TownCommand& command) { joined().command(command); }},
                        "Back to the street");
  }

  void go_to(int cell) {
    const wire::Stay* stay = joined().town_stay();
    const auto command = stay ? way_to(*stay, cell) : std::nullopt;
    if (!command) return;
    const wire::Fixture* fixture = fixture_on(*stay, cell);
    if (!fixture || fixture->kind() != wire::Fixture::FOE) return joined().command(*command);
    navigation().ask({.title = "To arms?",
                      .text = fmt::format("{}. {}\nThe fight is here and now.", fixture->name(),
                                          fixture->note()),
                      .agree = "Fight",
                      .then = [this, place = stay->place(), visit = *command] {
                        if (model_.place() == place) joined().command(visit);
                      }});
  }

  Box between_panels(Box stage) const {
    const Box clear = clear_part(stage);
    const float reach = side_panels_reach(last_view());
    return clear.part(reach, 0, clear.width - 2 * reach, clear.height);
  }

  TownModel model_;
  std::optional<Streets> streets_;
};

}  // namespace

std::unique_ptr<Module> make_town(const Services& services, JoinedMatch& joined) {
  return std::make_unique<TownModule>(services, joined);
}

}  // namespace othismos
