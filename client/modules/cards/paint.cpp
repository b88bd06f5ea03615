// The painting of the card table.
#include <fmt/format.h>

#include "client/modules/cards/cards.h"
#include "client/modules/cards/layout.h"
#include "client/modules/cards/primer.h"
#include "client/modules/cards/sherd.h"
#include "client/modules/match/scroll.h"

namespace othismos {

std::string CardGame::paint_hands(Ui& ui) const {
  Canvas& canvas = ui.canvas;
  const wire::CardTable& table = now_.scene.view().table;
  canvas.fill(board_window, palette::sea);
  std::string pointed;
  for (const int side : {0, 1}) {
    const wire::CardTable::Hand& hand = table.hands(side);
    const Livery livery = livery_of(side);
    const Box plate = Box(livery == Livery::ours ? 380 : 646, 10, 254, 48);
    canvas.fill(plate, livery == Livery::ours ? palette::cream : palette::glaze);
    const Colour ink = livery == Livery::ours ? palette::glaze : palette::clay;
    canvas.text(name_of(side), plate.at(12, 24), {19, ink, Align::left, true, 0, 190});
    canvas.text(std::to_string(hand.score()), plate.at(240, 24), {34, ink, Align::right, true});
    for (int card = 0; card < std::min(5, hand.size()); ++card) {
      Box box = hand_box(livery, card);
      if (card >= hand.cards_size()) {
        canvas.draw("sherd-back", box);
        continue;
      }
      if (ui.over(box)) pointed = hand.cards(card);
      if (card == now_.chosen) {
        box = box.moved({20, 0});
        canvas.frame(box, palette::gold, 3);
      }
      paint_sherd(canvas, joined().lore()->card(hand.cards(card)), livery, box);
      canvas.text(std::to_string(card + 1), {32, box.centre().y},
                  {15, palette::foam, Align::centre, true});
    }
  }
  return pointed;
}

std::string CardGame::paint_board(Ui& ui, const Move* plan) const {
  Canvas& canvas = ui.canvas;
  const Lore& lore = *joined().lore();
  const Box board = board_window.part(180, 0, 536, 576);
  canvas.fill(board, palette::terracotta);
  for (const float y : {2.F, 554.F})
    meander(canvas, board.part(0, y, board.width, 20), palette::glaze);
  const auto beat = motion_in(now_.scene);
  std::string pointed;
  for (int cell = 0; cell < 9; ++cell) {
    const auto& held = now_.scene.view().table.cells(cell);
    Box box = cell_box(cell);
    canvas.fill(box, palette::umber);
    if (held.card().empty())
      canvas.draw("palmette", Box::around(box.centre(), 64), {Colour{}.faded(0.2F)});
    if (cell == now_.cursor) {
      canvas.frame(box.inset(-3), palette::gold, 3);
      pointed = ui.over(hand_box(Livery::ours, now_.chosen)) ? "" : held.card();
    }
    if (beat && std::ranges::count(beat->cue.captured().cells(), cell) > 0) {
      const float width = box.width * std::abs(1 - 2 * eased(beat->share()));
      box = box.part((box.width - width) / 2, 0, width, box.height);
    }
    if (!held.card().empty())
      paint_sherd(canvas, lore.card(held.card()), livery_of(held.side()), box);
  }
  if (!plan) return pointed;
  paint_sherd(canvas, lore.card(plan->command().card()), Livery::ours,
              cell_box(plan->command().cell()), 0.75F);
  for (const wire::Capture& capture : plan->captures()) {
    for (const int cell : capture.cells()) {
      canvas.frame(cell_box(cell), palette::cream, 3);
      pennant(canvas, cell_box(cell).centre() + Point(0, 19),
              capture.cause() == wire::Capture::RANK
                  ? "TAKEN"
                  : capitals(name_in(capture_names, capture.cause())),
              palette::sea);
    }
  }
  return pointed;
}

void CardGame::paint_beat(Canvas& canvas) const {
  const auto beat = motion_in(now_.scene);
  if (!beat) return;
  const wire::CardsCue& cue = beat->cue;
  if (cue.has_placed() && !beat->landed) {
    const float share = eased(beat->share() / beat->timing.landing);
    const Point spot = between(hand_box(livery_of(cue.side()), 2).centre(),
                               cell_box(cue.placed().cell()).centre(), share);
    paint_sherd(canvas, joined().lore()->card(cue.placed().card()), livery_of(cue.side()),
                Box::around(spot, 168));
  }
  if (cue.captured().cause() == wire::Capture::RANK) return;
  outlined(canvas, capitals(name_in(capture_names, cue.captured().cause())), board_window.centre(),
           {64, palette::gold.faded(4 - 4 * beat->share()), Align::centre, true, 6});
}

void CardGame::paint_cards(Canvas& canvas, const std::string& subject, const Move* plan) const {
  const wire::CardTable& table = now_.scene.view().table;
  const auto& hand = table.hands(near_side()).cards();
  const wire::Card& card =
      joined().lore()->card(subject.empty() && !hand.empty() ? hand[now_.chosen] : subject);
  panel(canvas, card_box);
  if (card.id().empty()) {
    canvas.draw("sherd-back", Box::around(card_box.centre(), 176));
  } else {
    portrait(canvas, card.art(), Livery::ours, card_box.part(2, 2, 160, 242));
    Box room = card_box.part(174, 12, 146, 226);
    room.take(canvas.paragraph(card.name(), room, {21, palette::cream, Align::left, true}) + 2);
    room.take(canvas.paragraph(fmt::format("Tier {}", card.tier()), room, {15, palette::clay}) + 8);
    canvas.paragraph(card.text(), room, {16});
  }

  std::vector<std::string> taken;
  for (const wire::Capture& capture : (plan ? *plan : Move::default_instance()).captures())
    taken.push_back(capture_in_words(capture));
  const std::string title = !plan           ? "The rules"
                            : taken.empty() ? "Takes nothing"
                                            : fmt::format("Takes {}", fmt::join(taken, ", "));
  Box room =
      scroll_card(canvas, forecast_box, title, taken.empty() ? palette::umber : palette::wine);
  room.take(4);
  for (const std::string& line : rules_in_words(table.rules()))
    room.take(3 + canvas.paragraph(line, room, {15, palette::glaze}));
}

}  // namespace othismos
