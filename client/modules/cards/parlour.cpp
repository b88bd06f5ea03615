// Starts a quick game of cards, with the AI or with whoever else waits. Any other match goes on.
#include "client/modules/cards/parlour_model.h"
#include "client/modules/cards/screens.h"
#include "client/modules/common/listing.h"
#include "client/modules/common/words.h"
#include "client/modules/sherds/primer.h"

namespace othismos {
namespace {

class Parlour : public Module {
 public:
  explicit Parlour(const Services& services) : client_(services.client) {}

  void hear(const wire::ServerFrame& frame) override { listing_.hear(frame); }
  void appear() override { listing_.refresh_soon(); }
  void update(float seconds) override { listing_.update(seconds, client_); }
  Page page(const View& view) override;

 private:
  Element quick_game(const View& view);
  Element with_another(const View& view);
  Element waiting_player(const wire::Table& table);

  Client& client_;
  Listing listing_;
  ParlourModel model_;
  int pane_ = 0;
};

// When cramped, a pane's tab is its heading.
Element parlour_panel(const View& view, std::string title, Element content) {
  return view.cramped() ? panel(content.grow()) : panel(std::move(title), content.grow());
}

Element centred_line(Elements parts) {
  return row(std::move(parts)).align(Anchor::centre, Anchor::centre);
}

Page Parlour::page(const View& view) {
  return {.title = "Ostraka",
          .subtitle = "Cards, scratched on potsherds",
          .body = panes(view, "pane", pane_,
                        {{"A quick game", quick_game(view), 31_em},
                         {"With another player", with_another(view), 19_em}})};
}

Element Parlour::quick_game(const View& view) {
  std::vector<std::string> rules;
  rules.reserve(rule_sets);
  for (int index = 0; index < rule_sets; ++index)
    rules.push_back("Rules: " + rules_name(rule_set(index)));
  const Lore* lore = client_.home_lore();
  Element play = button(
      "play-ai",
      {.label = "Play the AI", .action = Action::choice_1, .lit = true, .size = TextSize::heading},
      [this] { client_.enter(model_.game_with_ai()); });
  return parlour_panel(
      view, "A quick game",
      column({scroll("primer", lore ? primer(rule_set(model_.rules), *lore) : column()).grow(),
              centred_line({chooser("rules", rules, model_.rules).width(16_em),
                            chooser("skill", {"AI: Easy", "AI: Normal", "AI: Hard"}, model_.skill)
                                .width(11_em)}),
              centred_line({play.first_focus().width(16_em)})}));
}

Element Parlour::with_another(const View& view) {
  const wire::Table* own = client_.open_table();
  if (own && !own->options().has_cards()) own = nullptr;
  const std::vector<wire::Table> tables = card_tables_in(listing_.tables());
  Element list = column();
  for (const wire::Table& table : tables) list.add(waiting_player(table)).add(rule());
  if (tables.empty()) {
    list.add(centred_line({picture("props/tavern", 4_em)}))
        .add(text(own ? "Your table is open. Go back to your match: a banner will call you."
                      : "Nobody is waiting. Open a table, and anyone on this server can sit down.",
                  {.colour = palette::dust, .align = Align::centre}))
        .align(Anchor::stretch, Anchor::centre)
        .pad(Space::loose, Space::none);
  }
  Element own_table =
      button("own-table",
             {.label = own ? "Close your table" : "Open a table",
              .action = Action::choice_2,
              .size = TextSize::heading},
             [this, match = own ? own->match() : ""] {
               match.empty() ? client_.enter(model_.open_table()) : client_.leave(match);
             });
  return parlour_panel(
      view, "With another player",
      column({scroll("tables", list).grow(), centred_line({own_table.width(16_em)})}));
}

Element Parlour::waiting_player(const wire::Table& table) {
  return row(
      {column({text(seat_name(table, 0) + seat_name(table, 1), {.bold = true, .one_line = true}),
               text(rules_name(table.options().cards()), {TextSize::small, palette::clay})})
           .gap(Space::none)
           .grow(),
       button("sit:" + table.match(), {.label = "Sit down", .lit = true},
              [this, match = table.match()] { client_.enter(join_frame(match), true); })});
}

}  // namespace

std::unique_ptr<Module> make_parlour(const Services& services) {
  return std::make_unique<Parlour>(services);
}

}  // namespace othismos
