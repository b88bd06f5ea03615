#include <fmt/format.h>

#include "client/modules/settings/rebinding_model.h"
#include "client/modules/settings/screens.h"
#include "client/modules/settings/settings_model.h"

namespace othismos {
namespace {

class SettingsScreen : public Module {
 public:
  SettingsScreen(const Services& services, PreferencesFile& file)
      : services_(services), file_(file), rebinding_(file.chosen.bindings) {}

  void appear() override { rebinding_.cancel(); }
  void update(float seconds) override { rebinding_.update(seconds); }

  Page page(const View& view) override {
    const Element done = button("done", {.label = "Done", .action = Action::back, .lit = true},
                                [this] { services_.navigation.back(); });
    const Element choices =
        panel("Sight and sound", column({scroll("choices", senses()).grow(), done}));
    return {.title = "Settings",
            .subtitle = "Kept as you change them",
            .body = column(
                {panes(view, "pane", pane_,
                       {{"Sight and sound", choices, 21_em}, {"Controls", controls(view), 39_em}}),
                 prompt(view)})};
  }

 private:
  Element senses() {
    Preferences& chosen = file_.chosen;
    Element form = column({text(file_.trouble(), style::warning).name("trouble")});
    for (const PercentSetting& setting : percent_settings()) {
      const auto step = [this, &setting](int way) {
        setting.step(file_.chosen, way);
        if (setting.value == &Preferences::effects) services_.sounds.play(Noise{{"chime"}});
      };
      form.add(
          labelled(setting.label, chooser(setting.name, setting.shown(chosen), step), setting.tip));
    }
    for (const FlagSetting& setting : flag_settings()) {
      bool& flag = chosen.*setting.value;
      form.add(labelled(
          setting.label,
          chooser(setting.name, flag ? setting.on : setting.off, [&flag](int) { flag = !flag; }),
          setting.tip));
    }
    return form;
  }

  Element controls(const View& view) {
    std::vector<std::string> titles;
    for (const ActionGroup& group : action_groups()) titles.emplace_back(group.title);
    Element rows = grid(27_em, 2).gap(Space::tight);
    for (const Action action : action_groups()[group_].actions) {
      rows.add(row({text(entry_of(action).label).grow(), binding(view, action, Device::keyboard),
                    binding(view, action, Device::gamepad)})
                   .gap(Space::tight)
                   .pad(Space::tight, Space::none));
    }
    const Element restore = button(
        "usual-controls",
        {.label = "The usual controls",
         .closed = rebinding_.as_usual() ? "These are the usual ones." : ""},
        [this] {
          services_.navigation.ask({"The usual controls",
                                    "All the keys and buttons that you have changed go back.",
                                    "Put them back", [this] { rebinding_.restore_usual(); }});
        });
    return panel("Keys and gamepad",
                 column({row({chooser("group", titles, group_).grow(), restore}),
                         scroll("controls:" + std::to_string(group_), rows).grow()}));
  }

  Element binding(const View& view, Action action, Device device) {
    const bool pad = device == Device::gamepad;
    const std::string controls = rebinding_.controls_of(action, device, view.lettering);
    return button(fmt::format("{}:{}", pad ? "pad" : "keys", entry_of(action).id),
                  {.label = controls.empty() ? "—" : controls, .size = TextSize::small},
                  [this, action, device] { rebinding_.begin(action, device); })
        .least_width(pad ? 5_em : 8.5_em);
  }

  Element prompt(const View& view) {
    if (!rebinding_.awaited()) return {};
    const auto [action, device, seconds_left] = *rebinding_.awaited();
    const Callback cancel = [this] { rebinding_.cancel(); };
    const bool bound = !rebinding_.controls_of(action, device, view.lettering).empty();
    const Element body = column(
        {text(device == Device::gamepad ? "Press its new button on the gamepad."
                                        : "Press its new key, or a button of the mouse."),
         text(bound && rebinding_.can_unbind() ? "Press its present one to unbind it." : "",
              style::faint),
         text(fmt::format("Go back, or wait {} s, to leave it as it is.", std::ceil(seconds_left)),
              style::faint)});
    const Element none =
        button("unbind",
               {.label = "None",
                .closed = rebinding_.can_unbind() ? "" : "The game can't be played without it."},
               [this] { rebinding_.unbind(); });
    return dialog("rebind", entry_of(action).label, body,
                  {Element(none).unfocusable(),
                   button("leave-binding", {.label = "Leave it"}, cancel).unfocusable()},
                  cancel)
        .on_control([this, lettering = view.lettering](const Control& control) {
          report(rebinding_.take(control, lettering));
        });
  }

  void report(const Rebinding::Outcome& outcome) {
    Navigation& navigation = services_.navigation;
    if (outcome.proposed) {
      navigation.ask({"Take it from the others?", outcome.words, "Take it",
                      [this, bindings = *outcome.proposed] { file_.chosen.bindings = bindings; }});
    } else if (!outcome.words.empty()) {
      navigation.tell(outcome.words, outcome.refused ? Tone::trouble : Tone::news);
    }
  }

  Services services_;
  PreferencesFile& file_;
  Rebinding rebinding_;
  int pane_ = 0;
  int group_ = 0;
};

}  // namespace

std::unique_ptr<Module> make_settings(const Services& services, PreferencesFile& file) {
  return std::make_unique<SettingsScreen>(services, file);
}

}  // namespace othismos
