#include "client/modules/cards/parlour.h"

#include "client/link/plans.h"
#include "client/modules/cards/primer.h"
#include "client/modules/match/words.h"
#include "client/ui/ornament.h"

namespace othismos {

std::optional<Screen> Parlour::draw(Ui& ui) {
  constexpr std::array skills{"Easy", "Normal", "Hard"};
  masthead(ui.canvas, "Ostraka", "Cards, scratched on potsherds");
  const Box game = titled_panel(ui.canvas, {16, 100, 760, 606}, "A quick game");
  paint_primer(ui.canvas, game.part(0, 10, game.width, 400), rule_set(rules_),
               *client_.home_lore());
  const Box row = game.part(60, 440, 300, 38);
  ui.chooser(row, "Rules: " + rules_name(rule_set(rules_)), rules_, rule_sets);
  ui.chooser(row.across(1, 12), std::string("AI: ") + skills[skill_], skill_, skills.size());
  if (ui.button(game.part(166, 500, 400, 44), {"Play the AI", "", true, Key::Num1, "1", "", 21}))
    ask_for_game(wire::Player(wire::EASY_AI + skill_));
  draw_tables(ui, titled_panel(ui.canvas, {788, 100, 476, 606}, "With another player"));
  if (!ui.pressed(Key::Escape)) return std::nullopt;
  return client_.matches().empty() ? Screen::menu : Screen::resume;
}

void Parlour::draw_tables(Ui& ui, Box room) {
  constexpr int rows = 8;
  std::vector<wire::Table> tables;
  std::ranges::copy_if(listing_.tables(), std::back_inserter(tables), [](const wire::Table& table) {
    return table.options().has_cards() && table.status() == wire::Table::OPEN &&
           !table.has_your_seat();
  });
  const wire::Table* own = client_.open_table();
  if (own && !own->options().has_cards()) own = nullptr;
  if (tables.empty()) {
    ui.canvas.draw("props/tavern", Box::around(room.at(room.width / 2, 180), 64));
    ui.canvas.paragraph(
        own ? "Your table is open. Go back to your match: a banner will call you."
            : "Nobody is waiting. Open a table, and anyone on this server can sit down.",
        room.part(50, 230, room.width - 100, 80), {18, palette::dust, Align::centre});
  }
  for (int index = 0; index < std::min(rows, static_cast<int>(tables.size())); ++index) {
    const wire::Table& table = tables[index];
    const Box row = room.part(0, 0, room.width, 57).down(index);
    ui.canvas.text(seat_name(table, 0) + seat_name(table, 1), row.at(0, 17),
                   {.size = 18, .bold = true, .fit = 320});
    ui.canvas.text(rules_name(table.options().cards()), row.at(0, 39), {15, palette::clay});
    if (!ui.button(row.part(row.width - 110, 12, 110, 32), {.label = "Sit down", .lit = true}))
      continue;
    client_.enter(join_frame(table.match()), true);
  }
  if (!ui.button(room.part(24, 500, 400, 44),
                 {own ? "Close your table" : "Open a table", "", false, Key::Num2, "2", "", 21}))
    return;
  own ? client_.leave(own->match()) : ask_for_game(wire::PERSON);
}

void Parlour::ask_for_game(wire::Player opponent) {
  wire::MatchOptions options;
  *options.mutable_cards() = rule_set(rules_);
  client_.enter(opponent == wire::PERSON ? plan_match(options, {{{wire::PERSON}, {opponent}}}, true)
                                         : plan_solo_match(options, {opponent}));
}

}  // namespace othismos
