// The card game's input, and what it hears. Its painting is in paint.cpp.
#include "client/modules/cards/cards.h"

#include "client/modules/cards/layout.h"
#include "client/modules/cards/primer.h"

namespace othismos {

void CardGame::take(const wire::ServerFrame& frame) {
  if (!frame.has_update()) return;
  if (feed()->table.options().has_cards()) return now_.scene.push(frame.update());
  const auto is_ours = [&](auto& entity) {
    return entity.has_wager() && entity.wager().company() == joined().company();
  };
  if (!wager() || std::ranges::none_of(frame.update().entities(), is_ours)) return;

  // A wager is made to look like a match of its own.
  wire::Update update;
  *update.add_entities()->mutable_card_table() = wager()->table();
  if (wager()->number() != now_.wager) {
    now_ = {.wager = wager()->number()};
    return now_.scene.push(update);
  }
  for (const wire::Cue& cue : frame.update().cues()) {
    if (cue.campaign().has_cards()) *update.add_cues()->mutable_cards() = cue.campaign().cards();
  }
  now_.scene.push(update);
}

void CardGame::advance(float seconds) {
  now_.scene.advance(seconds, [&](const wire::CardsCue& cue) {
    if (cue.has_ended()) return;
    play(Sounds::Noise::clack);
    const std::string deed = cue.has_placed()
                                 ? "plays " + joined().lore()->card(cue.placed().card()).name()
                                 : "takes " + capture_in_words(cue.captured());
    record({{cue.side(), name_of(cue.side()) + " " + deed + "."}},
           [&](int side) { return side == near_side() ? our_side(feed()->table) : -1; });
  });
}

void CardGame::draw_match(Ui& ui, const wire::Table&) {
  const wire::CardTable& table = now_.scene.view().table;
  const bool ended = caught_up() && table.has_result();
  steer(ui);
  const Move* plan = planned();
  masthead(ui.canvas, "Ostraka",
           wager() && !table.has_result() && !wager()->table().has_result()
               ? wager()->stakes()
               : rules_name(table.rules()));
  const bool ours = table.turn() == near_side() && feed()->table.has_your_seat();
  paint_status(ui.canvas,
               ended  ? "The end"
               : ours ? "Your turn"
                      : possessive(name_of(table.turn())) + " turn",
               "");
  const std::string in_hand = paint_hands(ui);
  const std::string on_board = paint_board(ui, plan);
  paint_beat(ui.canvas);
  paint_cards(ui.canvas, in_hand + on_board, plan);
  draw_foot(ui);
  if (plan &&
      (ui.clicked(cell_box(plan->command().cell())) || (!ui.has_focus() && ui.pressed(Key::Enter))))
    send(plan->command());
  if (ended) draw_result(ui);
}

const wire::Wager* CardGame::wager() const {
  return entry_in(joined().world().wagers, joined().company());
}

std::string CardGame::name_of(int side) const {
  if (!wager()) return side_name(feed()->table, side);
  return side == 0 ? seat_name(feed()->table, feed()->table.your_seat()) : "The house";
}

const wire::List<CardGame::Move>& CardGame::moves() const {
  if (!caught_up() || feed()->pending) return wire::CardsPrompt::default_instance().moves();
  if (wager()) return wager()->moves().moves();
  return (feed()->prompt ? *feed()->prompt : wire::Prompt::default_instance()).cards().moves();
}

// A card can be chosen, and a cell tried, while the other player thinks.
void CardGame::steer(Ui& ui) {
  const int held = now_.scene.view().table.hands(near_side()).cards_size();
  for (int card = 0; card < held; ++card) {
    if (ui.clicked(hand_box(Livery::ours, card)) || ui.pressed(static_cast<Key>(Key::Num1 + card)))
      now_.chosen = card;
  }
  if (ui.over(board_window)) now_.chosen += ui.input().wheel;
  now_.chosen = std::clamp(now_.chosen, 0, std::max(0, held - 1));

  if (ui.input().moved || ui.input().click) now_.cursor.reset();
  for (int cell = 0; cell < 9 && (ui.input().moved || ui.input().click); ++cell) {
    if (ui.over(cell_box(cell))) now_.cursor = cell;
  }
  for (const auto& [key, across, down] :
       {std::tuple{Key::Up, 0, -1}, {Key::Down, 0, 1}, {Key::Left, -1, 0}, {Key::Right, 1, 0}}) {
    if (!ui.pressed(key)) continue;
    const int from = now_.cursor.value_or(4 - across - 3 * down);
    now_.cursor = std::clamp(from % 3 + across, 0, 2) + 3 * std::clamp(from / 3 + down, 0, 2);
    ui.drop_focus();
  }
}

const CardGame::Move* CardGame::planned() const {
  const auto& hand = now_.scene.view().table.hands(near_side()).cards();
  for (const Move& move : moves()) {
    if (!hand.empty() && move.command().card() == hand[now_.chosen] &&
        move.command().cell() == now_.cursor)
      return &move;
  }
  return nullptr;
}

void CardGame::send(const wire::CardsCommand& move) {
  wire::Command command;
  *(wager() ? command.mutable_campaign()->mutable_town()->mutable_card()
            : command.mutable_cards()) = move;
  joined().command(command);
}

void CardGame::draw_foot(Ui& ui) {
  ui.canvas.text(moves().empty() ? "" : "Choose a card (1–5), then a cell (arrows, Enter).",
                 {20, 702}, {16});
  if (!wager() || wager()->table().has_result()) return;
  if (!ui.button_twice({701, 688, 220, 27}, {"Give up the game"}, "Lose the stake? Press again",
                       now_.forfeiting))
    return;
  wire::TownCommand command;
  command.mutable_forfeit();
  joined().command(command);
}

// Beside the board, which is the story of the game.
void CardGame::draw_result(Ui& ui) {
  const wire::CardTable& table = now_.scene.view().table;
  const wire::CardsResult& result = table.result();
  const std::string verdict =
      verdict_of(feed()->table, winner_in(result), near_side(), name_of(result.winner()));
  const std::string score = fmt::format("{} to {}.", table.hands(near_side()).score(),
                                        table.hands(1 - near_side()).score());
  panel(ui.canvas, card_box);
  ui.canvas.draw(result.has_winner() && verdict != "Defeat" ? "wreath" : "palmette",
                 Box::around(card_box.at(165, 62), 104));
  ui.canvas.text(capitals(verdict), card_box.at(165, 144),
                 {38, palette::gold, Align::centre, true, 4, 300});
  ui.canvas.paragraph(
      (result.conceded() ? "Conceded." : score) + (wager() ? " " + wager()->stakes() : ""),
      card_box.part(14, 176, 302, 66), {18, palette::cream, Align::centre});
  if (wager() && ui.button(way_back_box(), {"Leave the table", "", true, Key::Enter}))
    go_to(Screen::town);
}

}  // namespace othismos
