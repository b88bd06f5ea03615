#include <fmt/format.h>

#include "client/link/plans.h"
#include "client/modules/common/likeness.h"
#include "client/modules/match/match_module.h"
#include "client/modules/world/campaign_ends.h"
#include "client/modules/world/gazetteer.h"
#include "client/modules/world/map_board.h"
#include "client/modules/world/map_orders.h"
#include "client/modules/world/roll_call.h"
#include "client/modules/world/schemes.h"
#include "client/modules/world/screens.h"

namespace othismos {
namespace {

class WorldModule : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  const Feed* feed() const override { return joined().feed(); }
  std::string board_name() const override { return "map"; }
  void reset() override { model_ = {}; }
  bool caught_up() const override { return model_.caught_up(); }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  MatchPage match_page(const View& view) override;
  Box board_extent(Box stage) const override { return model_.layout(stage).projection().extent; }
  std::optional<Point> pointed_at(Box stage) const override;

  Outlook outlook() const { return {model_.world(), feed()->table, prompt_}; }
  void copy_prompt();
  void carry_out(const MapModel::Choice& choice);
  std::string advice(const View& view, const MapTarget& target) const;
  Elements order_buttons(const View& view);
  void order(wire::DayOrder::Kind kind);
  Element follow_dialog();
  void watch_battle();
  bool opening() const;

  MapModel model_;
  Schemes schemes_;
  wire::CampaignPrompt prompt_;  // A copy, since giving an order withdraws the feed's.
  Device device_ = Device::mouse;
  std::size_t looks_ = 0;  // At others' battles.
  bool roll_call_listed_ = false;
  bool choosing_leader_ = false;
  bool set_out_ = false;
};

void WorldModule::take(const wire::ServerFrame& frame) {
  if (frame.has_update() && feed()->table.options().has_campaign()) model_.take(frame.update());
}

void WorldModule::advance(float seconds) {
  model_.advance(seconds, still(), feed()->table, [&](const wire::CampaignCue& cue) {
    // In a replay nobody stops to think, so each day is given a moment to be seen.
    if (joined().projector() && !joined().projector()->rushing()) model_.dwell();
    const auto force = cue.has_force() ? std::optional(cue.force()) : std::nullopt;
    record({{force, cue.text(), roll_under(cue.check())}},
           [&](int) { return our_side(feed()->table); });
  });
  copy_prompt();
  const auto [order, stopped] = model_.go_on(outlook());
  if (stopped) record({{.text = "The company halts: there is danger in sight."}}, {});
  if (order) joined().command(*order);
  if (order) copy_prompt();
}

void WorldModule::copy_prompt() {
  const bool asked = caught_up() && feed()->prompt && !feed()->prompt->campaign().orders().empty();
  prompt_ = asked ? feed()->prompt->campaign() : wire::CampaignPrompt();
  if (!asked) choosing_leader_ = false;
}

void WorldModule::carry_out(const MapModel::Choice& choice) {
  using Door = MapModel::Choice::Door;
  if (choice.order) joined().command(*choice.order);
  if (choice.door != Door::none)
    navigation().open(choice.door == Door::town ? Screen::town : Screen::camp);
}

std::optional<Point> WorldModule::pointed_at(Box stage) const {
  if (!model_.cursor() && device_ != Device::gamepad) return model_.mouse();
  const auto point = point_of(model_.world(), target_on_map(model_, outlook(), device_));
  return point ? std::optional(model_.layout(stage).projection().to_screen(*point)) : std::nullopt;
}

std::string WorldModule::advice(const View& view, const MapTarget& target) const {
  if (!outlook().asked()) return waiting_hint(view);
  const bool by_mouse = !model_.cursor() && view.device != Device::gamepad;
  const std::string choose = by_mouse ? "Click" : "Press " + view.hint(Action::confirm);
  if (const auto ruse = model_.ruse()) return ruse_advice(*ruse, choose);
  return map_advice(outlook(), model_.orders(), target, choose);
}

bool WorldModule::opening() const {
  // It is among these for a player who has left it, or had it before this visit to the server.
  const bool returning = std::ranges::count(joined().client().unfinished(), joined().match()) > 0;
  return !set_out_ && !returning && model_.world().almanac.day() == 1 && outlook().own() &&
         !over() && !joined().lesson() && !joined().projector();
}

MatchPage WorldModule::match_page(const View& view) {
  const Lore& lore = *joined().lore();
  device_ = view.device;
  const WorldView& world = model_.world();
  const MapTarget target = target_on_map(model_, outlook(), view.device);
  const auto hand_over = [this](int seat) {
    joined().client().send(hand_over_frame(joined().match(), seat));
  };
  const MapControls controls{model_, outlook(), [this](auto& choice) { carry_out(choice); }};
  return {
      .title = world.map.name(),
      .subtitle = world.almanac.aim(),
      .middle =
          roll_call_boxes(view, roll_call(feed()->table, feed()->awaited, world.almanac.fighting()),
                          roll_call_listed_, hand_over),
      .status = fmt::format("Day {}", world.almanac.day()),
      .score = world.almanac.progress(),
      .stage = (opening()
                    ? layers({campaign_opening(view, outlook(), lore, [this] { set_out_ = true; })})
                    : map_board(view, lore, controls))
                   .add(follow_dialog())
                   .add(schemes_.chooser(outlook(), model_,
                                         [this](auto& command) { joined().command(command); })),
      .card = gazetteer(view, outlook(), lore, target),
      .forecast = company_card(outlook(), lore, advice(view, target)),
      .orders = over() ? Elements() : order_buttons(view),
      .result = over() ? campaign_result(view, outlook(), lore) : Element()};
}

Elements WorldModule::order_buttons(const View& view) {
  return map_orders({view, outlook(), model_, joined(), navigation(), schemes_.opener(outlook()),
                     [this](wire::DayOrder::Kind kind) { order(kind); },
                     [this] { carry_out({model_.wait(outlook())}); }, [this] { watch_battle(); }});
}

void WorldModule::order(wire::DayOrder::Kind kind) {
  if (kind == wire::DayOrder::FOLLOW && outlook().targets(kind).size() > 1)
    choosing_leader_ = true;
  else
    carry_out({model_.give(outlook(), kind)});
}

Element WorldModule::follow_dialog() {
  if (!choosing_leader_) return {};
  const Callback close = [this] { choosing_leader_ = false; };
  Element allies = column().gap(Space::tight);
  for (const int id : outlook().targets(wire::DayOrder::FOLLOW)) {
    const wire::Force* force = entry_in(model_.world().forces, id);
    if (!force) continue;
    allies.add(list_item(
        fmt::format("leader:{}", id),
        row({bust_medallion(figure_of(*force, *joined().lore()), Livery::ours, 2.2_em),
             column(
                 {text(seat_name(feed()->table, force->seat()), {.bold = true, .one_line = true}),
                  text(force->name(), style::faint)})
                 .gap(Space::none)
                 .grow()}),
        false, [this, id] {
          choosing_leader_ = false;
          carry_out({model_.give(outlook(), wire::DayOrder::FOLLOW, id)});
        }));
  }
  return dialog("leaders", "Whom to follow", allies,
                {button("close", {"Nobody", Action::back}, close)}, close);
}

void WorldModule::watch_battle() {
  const std::vector<std::uint32_t> battles = unfinished_battles(feed()->view);
  const std::uint32_t own = own_battle(*feed());
  if (battles.empty()) return;
  joined().look_in_on(own != 0 ? own : battles[looks_++ % battles.size()]);
  navigation().open(Screen::battle);
}

}  // namespace

std::unique_ptr<Module> make_world(const Services& services, JoinedMatch& joined) {
  return std::make_unique<WorldModule>(services, joined);
}

}  // namespace othismos
