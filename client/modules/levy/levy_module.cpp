#include "client/modules/levy/levy_parts.h"
#include "client/modules/levy/levy_picker.h"
#include "client/modules/levy/screens.h"
#include "client/paint/unicode.h"

namespace othismos {
namespace {

// The account's levies: raising them, and choosing which to bring.
class LevyModule : public Module {
 public:
  explicit LevyModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override { model_.hear(frame); }
  void appear() override { model_.levies.refresh_soon(); }
  void update(float seconds) override {
    if (services_.client.ready() && has_cities(services_.client.home_lore()))
      model_.levies.update(seconds);
  }

  Page page(const View& view) override {
    const Lore* lore = services_.client.home_lore();
    if (!has_cities(lore) || !model_.levies.known()) {
      const char* why = lore && !has_cities(lore)
                            ? "This server has no cities. Its phalanxes are rolled by the dice."
                            : "Waiting for the server.";
      return {.title = "Levy",
              .body = panel(column({text(why, {.colour = palette::dust, .align = Align::centre})})
                                .align(Anchor::stretch, Anchor::centre))};
    }
    const wire::LevyView* brought = model_.levies.brought();
    return {.title = "Levy",
            .subtitle = brought ? "You bring " + isolated(brought->levy().name())
                                : "Your city is dealt by lot",
            .body = body({view, model_, *lore, services_.navigation})};
  }

 private:
  Element body(const LevyProps& props) {
    // With the gaps that panes() allows for, these come to `three_panes`.
    constexpr Em list_width = 13.2_em;
    constexpr Em muster_width = 34_em;
    constexpr Em recruit_width = 20_em;
    std::vector<Pane> all{{"Levies", levy_list(props), list_width}};
    if (const wire::LevyView* levy = model_.shown()) {
      all.push_back({"The men", muster_page(props, *levy), muster_width});
      all.push_back({"One man", recruit_page(props, *levy), recruit_width});
    } else {
      all.push_back({"Cities", cities_page(props), {muster_width.count + recruit_width.count}});
    }
    return column({panes(props.view, "levy-pane", model_.pane, std::move(all)).grow(),
                   levy_dialog(props)})
        .on(Action::next, [this] { model_.step_man(1); })
        .on(Action::previous, [this] { model_.step_man(-1); });
  }

  Services services_;
  LevyModel model_{[this](const wire::ClientFrame& frame) { services_.client.send(frame); }};
};

}  // namespace

std::unique_ptr<Module> make_levy(const Services& services) {
  return std::make_unique<LevyModule>(services);
}

}  // namespace othismos
