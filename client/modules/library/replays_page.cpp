#include <fmt/format.h>

#include "client/link/plans.h"
#include "client/modules/common/words.h"
#include "client/modules/library/replays_model.h"
#include "client/modules/library/screens.h"
#include "client/state/saved_replays.h"

namespace othismos {
namespace {

const char* figure_for_mode(const wire::MatchOptions& options) {
  if (options.has_phalanx()) return "figures/hoplite-shove";
  if (options.has_cards()) return "figures/hoplite-rest";
  return options.has_campaign() ? "figures/hoplite-javelin" : "figures/hoplite-sword";
}

Element replay_row(const Element& emblem, const std::string& title, const std::string& note,
                   const Element& watch) {
  return column({row({emblem,
                      column({text(title, {.bold = true, .one_line = true}),
                              text(note, {.size = TextSize::small, .colour = palette::clay})})
                          .gap(Space::none)
                          .grow(),
                      watch}),
                 rule()})
      .gap(Space::tight);
}

Element no_replays(const std::string& words) {
  return column({picture("wreath", 5_em, {palette::umber}),
                 text(words, {.colour = palette::dust, .align = Align::centre})})
      .align(Anchor::centre, Anchor::centre)
      .grow();
}

class ReplaysModule : public Module {
 public:
  explicit ReplaysModule(const Services& services) : services_(services) {}

  void hear(const wire::ServerFrame& frame) override { model_.hear(frame); }

  void appear() override {
    model_.refresh(replay_folder());
    services_.client.send(listing_frame(true));
  }

  Page page(const View& view) override {
    const Element foot =
        row({button("back", {"Back", Action::back}, [this] { services_.navigation.back(); }),
             text(replay_folder().string(),
                  {TextSize::small, palette::dust, false, Align::right, false, true})
                 .grow()});
    // With large text the tabs have the titles.
    const auto pane = [&](const char* title, const Element& list, Em width) {
      return Pane{title, view.cramped() ? panel(list) : panel(title, list), width};
    };
    const Element lists = panes(view, "replays", pane_,
                                {pane("Your finished matches", finished(), 28_em),
                                 pane("Saved on this machine", saved(), 21_em)});
    return {.title = "Replays",
            .subtitle = "Every step, from either side",
            .body = column({lists, foot})};
  }

 private:
  Element finished() {
    Client& client = services_.client;
    if (model_.finished().empty())
      return no_replays(client.ready() ? "None yet on this server." : "You are on no server.");
    Element list = column().gap(Space::tight);
    for (int at = 0; const wire::Table& table : model_.finished()) {
      Element watch =
          button(fmt::format("finished:{}", at), {.label = "Watch"},
                 [&client, match = table.match()] { client.send(replay_frame(match)); });
      if (at++ == 0) watch.first_focus();
      list.add(replay_row(medallion(figure_for_mode(table.options()), Livery::ours, 2.5_em),
                          side_name(table, 0) + " against " + side_name(table, 1),
                          ReplaysModel::summary(table), watch));
    }
    return scroll("finished-list", list).grow();
  }

  Element saved() {
    if (model_.saved().empty()) return no_replays("Each replay that you watch is saved here.");
    Element list = column().gap(Space::tight);
    for (int at = 0; const std::filesystem::path& file : model_.saved())
      list.add(replay_row(
          picture("sherd-back", 2.5_em), file.stem(), "Opens with no server",
          button(fmt::format("saved:{}", at++), {.label = "Watch"}, [this, file] { open(file); })));
    return scroll("saved-list", list).grow();
  }

  void open(const std::filesystem::path& file) {
    Client& client = services_.client;
    client.open_replay(file);
    if (!client.matches().empty() && client.projector(client.matches().front()))
      services_.navigation.resume();
  }

  Services services_;
  ReplaysModel model_;
  int pane_ = 0;
};

}  // namespace

std::unique_ptr<Module> make_replays(const Services& services) {
  return std::make_unique<ReplaysModule>(services);
}

}  // namespace othismos
