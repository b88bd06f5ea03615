#include <fmt/core.h>

#include "client/modules/common/likeness.h"
#include "client/modules/dungeon/dungeon_board.h"
#include "client/modules/dungeon/gloom.h"
#include "client/modules/dungeon/screens.h"
#include "client/modules/match/forecast_card.h"
#include "client/modules/match/match_module.h"

namespace othismos {
namespace {

using Step = wire::DelveCommand;

Element measure(const char* name, int value, int most, Colour colour) {
  return row({card_text(name).width(3_em), gauge(value, std::max(1, most), colour).grow(),
              card_text(std::to_string(value), palette::glaze, true)})
      .gap(Space::tight);
}

// A dungeon, explored in the dark.
class DungeonModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  const Feed* feed() const override { return joined().feed(); }
  void reset() override { model_ = {}; }
  bool caught_up() const override { return !joined().delve() || !model_.walking(); }
  std::string board_name() const override {
    const wire::Delve* delve = joined().delve();
    return fmt::format("dungeon:{}", delve ? delve->floor() : 0);
  }

  Box board_extent(Box stage) const override {
    return joined().delve() ? board().placed(stage).extent() : stage;
  }

  std::optional<Point> pointed_at(Box stage) const override {
    const wire::Delve* delve = joined().delve();
    if (!delve) return std::nullopt;
    return board().placed(stage).centre(model_.pointed.value_or(delve->cell()));
  }

  void take(const wire::ServerFrame& frame) override {
    const wire::Delve* delve = joined().delve();
    if (!delve) return reset();
    for (const wire::Cue& cue : frame.update().cues()) {
      const wire::CampaignCue& told = cue.campaign();
      const wire::Force* force = entry_in(joined().world().forces, told.force());
      if (told.has_force() && (!force || force->spot().to() != delve->place())) continue;
      model_.witness(told);
      record({{.text = told.text()}}, {});
    }
    model_.follow(*delve);
  }

  void advance(float seconds) override {
    if (const wire::Delve* delve = joined().delve()) model_.advance(*delve, seconds, still());
  }

  MatchPage match_page(const View& view) override {
    const wire::Delve* delve = joined().delve();
    if (!delve || !joined().lore()) return {.title = "Dungeon"};
    const wire::Almanac& almanac = joined().world().almanac;
    return {.title = delve->name(),
            .subtitle = fmt::format("Floor {} · {}", delve->floor(), delve->aim()),
            .status = fmt::format("Day {}", almanac.day()),
            .score = almanac.progress(),
            .stage = stage(view),
            .card = card(*delve),
            .forecast = notes(*delve),
            .orders = orders(view, *delve),
            .floating = true,
            .advice = advice(view, *delve)};
  }

  std::vector<const wire::Camp::Companion*> heroes_below() const {
    std::vector<const wire::Camp::Companion*> heroes;
    for (const auto& [id, camp] : joined().world().camps) {
      const wire::Force* force = entry_in(joined().world().forces, id);
      if (!force || force->spot().length() > 0 || force->spot().to() != joined().delve()->place())
        continue;
      for (const auto& one : camp.heroes()) heroes.push_back(&one);
    }
    return heroes;
  }

  DungeonBoard board(float time = 0) const {
    constexpr std::size_t longest_file = 6;
    DungeonBoard shown{model_, *joined().delve(), *joined().lore(), {}, time};
    for (const auto* one : heroes_below()) {
      if (one->health() > 0 && shown.heroes.size() < longest_file)
        shown.heroes.push_back(figure_of(one->hero().sheet(), shown.lore));
    }
    return shown;
  }

  Element stage(const View& view) {
    const DungeonBoard shown = board(view.time);
    Element made =
        painted([shown](Canvas& canvas, Box box) { shown.paint(canvas, box); })
            .name("board")
            .board([shown](Box box) { return shown.spots(box); })
            .on_pointer([this, shown](const Pointer& pointer) { follow(shown, pointer); })
            .grow();
    constexpr std::array arrows{Action::up, Action::right, Action::down, Action::left};
    constexpr std::array walks{Action::walk_north, Action::walk_east, Action::walk_south,
                               Action::walk_west};
    for (const wire::Facing way : all_facings) {
      const Callback step = [this, shown, way] {
        model_.pointed.reset();
        // A held key must not run far ahead of the figure.
        if (model_.file().steps_left() < 2) go_to(shown.placed({}).beside(shown.delve.cell(), way));
      };
      made.while_focused(arrows.at(way), step).on(walks.at(way), step);
    }
    return layers({made});
  }

  void follow(const DungeonBoard& shown, const Pointer& pointer) {
    using Kind = Pointer::Kind;
    if (pointer.kind == Kind::leave) model_.pointed.reset();
    if (pointer.kind != Kind::move && pointer.kind != Kind::press) return;
    model_.pointed = shown.cell_at(pointer.box, pointer.at);
    if (pointer.kind == Kind::press) go_to(std::exchange(model_.pointed, std::nullopt));
  }

  void go_to(std::optional<int> cell) {
    const wire::Delve* delve = joined().delve();
    if (!cell || !delve || !why_no_steps(*delve).empty()) return;
    if (const auto step = walk_to(*delve, *cell)) give(*step);
  }

  void give(const Step& step) {
    wire::CampaignCommand command;
    *command.mutable_delve() = step;
    joined().command(command);
  }

  std::string why_no_steps(const wire::Delve& delve) const {
    if (!joined().company() || joined().projector()) return "You lead no company.";
    return delve.steps_left() == 0 ? "The day is spent, and your allies have yet to end theirs."
                                   : "";
  }

  Elements orders(const View& view, const wire::Delve& delve) {
    const auto does = [this](Step::Kind kind) {
      return [this, kind] {
        Step step;
        step.set_kind(kind);
        give(step);
      };
    };
    const std::string tired = why_no_steps(delve);
    const char* leaderless = joined().company() ? "" : "You lead no company.";
    return {
        order_button(view, "to-map", "orders/to-map",
                     {.label = "To the map", .action = Action::leave_town},
                     [this] { navigation().open(Screen::world); }),
        order_button(view, "camp", "orders/camp", {"Camp", Action::town_camp, leaderless},
                     [this] { navigation().open(Screen::camp); }),
        order_button(view, "explore", "orders/explore",
                     {"Explore", Action::explore, tired, true, "Walk on until something happens."},
                     does(Step::EXPLORE)),
        order_button(view, "search", "orders/search",
                     {"Search", Action::search_walls, tired, false,
                      "Look for pits and secret doors nearby. It costs time and torch."},
                     does(Step::SEARCH)),
        order_button(view, "climb-out", "orders/climb-out",
                     {"Climb out", Action::climb_out, leaderless, false,
                      "Follow the thread back. You can return to this floor."},
                     does(Step::CLIMB_OUT))};
  }

  Element card(const wire::Delve& delve) const {
    if (const wire::Delve::Thing* thing = thing_on(delve, model_.pointed))
      return panel(column({text(thing->name(), style::heading), text(thing->text(), style::small)})
                       .gap(Space::hair))
          .name("thing");
    Element heroes = flow().gap(Space::tight);
    for (const auto* one : heroes_below()) {
      const wire::Sheet& sheet = one->hero().sheet();
      heroes.add(column({bust_medallion(figure_of(sheet, *joined().lore()), Livery::ours, 2.2_em,
                                        one->health() > 0 ? 1 : 0.3F),
                         gauge(one->health(), sheet.max_health(), palette::gold)})
                     .width(2.2_em)
                     .gap(Space::hair));
    }
    return panel(heroes).name("company");
  }

  std::string at_the_entrance(const wire::Delve& delve) const {
    const WorldView& world = joined().world();
    if (!feed()->prompt || feed()->prompt->campaign().pursuits().empty()) return "";
    const wire::Pursuit& pursuit = feed()->prompt->campaign().pursuits(0);
    const wire::Force* hunter = entry_in(world.forces, pursuit.force());
    if (!hunter) return "";
    if (hunter->spot().length() == 0 && hunter->spot().to() == delve.place())
      return "Waiting at the entrance: " + hunter->name() + ".";
    return fmt::format("At the entrance by the end of day {}: {}.", pursuit.day(), hunter->name());
  }

  Element notes(const wire::Delve& delve) const {
    const Element plan = painted([&delve](Canvas& canvas, Box box) {
                           paint_floor_plan(canvas, box, delve);
                         }).height(6_em);
    return forecast_card(
        fmt::format("{} steps left today", delve.steps_left()),
        column({plan, measure("Torch", delve.torch(), delve.fresh_torch(), palette::gold),
                card_text(delve.key() ? "You have the key." : ""),
                card_text(at_the_entrance(delve), palette::wine, true).name("pursuit")})
            .gap(Space::tight),
        palette::umber);
  }

  std::string advice(const View& view, const wire::Delve& delve) const {
    if (!model_.news().empty() && !model_.walking()) return model_.news();
    if (const std::string why = why_no_steps(delve); !why.empty())
      return joined().company() ? why : "";
    return view.device == Device::mouse ? "Click a tile to walk there, or a thing to use it."
                                        : "Walk into a thing to use it.";
  }

  DungeonModel model_;
};

}  // namespace

std::unique_ptr<Module> make_dungeon(const Services& services, JoinedMatch& joined) {
  return std::make_unique<DungeonModule>(services, joined);
}

}  // namespace othismos
