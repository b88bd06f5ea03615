#include "client/modules/cards/cards_page.h"
#include "client/modules/cards/table_layout.h"
#include "client/modules/sherds/sherd.h"

namespace othismos {
namespace {

void paint_hand(Canvas& canvas, const TableLayout& layout, const CardsSight& sight, int side) {
  const wire::CardTable::Hand& hand = sight.table.hands(side);
  const Livery livery = sight.livery_of(side);
  for (int place = 0; place < std::min(cards_in_hand, hand.size()); ++place) {
    const Box box = layout.held(livery, place);
    if (place >= hand.cards_size()) {
      canvas.draw("sherd-back", box);
      continue;
    }
    const bool ours = livery == Livery::ours;
    if (ours && place == sight.chosen) {
      canvas.fill(box, palette::gold.faded(0.35F));
    }
    paint_sherd(canvas, sight.lore->card(hand.cards(place)), livery, box);
    if (!ours) continue;
    if (place == sight.chosen) canvas.frame(box.inset(-2), palette::gold, 4);
    const float size = std::min(canvas.theme.size(TextSize::small), box.height / 4);
    outlined(canvas, sight.card_controls.at(place), box.at(size / 4, 0.7F * size),
             {size, palette::foam, Align::left, true});
  }
}

void paint_cell(Canvas& canvas, Box box, const CardsSight& sight, int index) {
  const wire::CardTable::Cell& held = sight.table.cells(index);
  canvas.fill(box, palette::umber);
  if (index == sight.cursor) canvas.frame(box.inset(-box.width / 56), palette::gold, 4);
  if (held.card().empty())
    return canvas.draw("palmette", Box::around(box.centre(), 0.38F * box.width),
                       {Colour{}.faded(0.2F)});
  if (sight.beat && std::ranges::count(sight.beat->cue.captured().cells(), index) > 0) {
    const float width = box.width * std::abs(1 - 2 * eased(sight.beat->share()));
    box = box.part((box.width - width) / 2, 0, width, box.height);
  }
  paint_sherd(canvas, sight.lore->card(held.card()), sight.livery_of(held.side()), box);
}

void paint_planned_move(Canvas& canvas, const TableLayout& layout, const Lore& lore,
                        const CardChoice::Move& plan) {
  paint_sherd(canvas, lore.card(plan.command().card()), Livery::ours,
              layout.cell(plan.command().cell()), 0.75F);
  for (const wire::Capture& capture : plan.captures()) {
    const std::string cause = capture.cause() == wire::Capture::RANK ? "Taken" : cause_of(capture);
    for (const int index : capture.cells()) {
      const Box box = layout.cell(index);
      canvas.frame(box, palette::cream, 3);
      pennant(canvas, box.at(box.width / 2, 0.62F * box.height), capitals(cause), palette::sea);
    }
  }
}

void paint_cards_beat(Canvas& canvas, const TableLayout& layout, const CardsSight& sight,
                      const Scene<CardsScript>::Beat& beat) {
  const wire::CardsCue& cue = beat.cue;
  if (cue.has_placed() && !beat.landed) {
    const Livery livery = sight.livery_of(cue.side());
    const float share = eased(beat.share() / beat.timing.landing);
    const Box from = layout.held(livery, 2);
    const Box to = layout.cell(cue.placed().cell());
    paint_sherd(canvas, sight.lore->card(cue.placed().card()), livery,
                Box::around(between(from.centre(), to.centre(), share),
                            std::lerp(from.width, to.width, share)));
  }
  if (cue.captured().cause() == wire::Capture::RANK) return;
  outlined(canvas, capitals(cause_of(cue.captured())), layout.cells().centre(),
           {canvas.theme.size(TextSize::display), palette::gold.faded(4 - 4 * beat.share()),
            Align::centre, true, 6});
}

}  // namespace

void paint_card_table(Canvas& canvas, Box stage, const CardsSight& sight) {
  const TableLayout layout(stage);
  const Box band = layout.band();
  canvas.fill(stage, palette::sea);
  canvas.fill(band, palette::terracotta);
  const float trim = 0.12F * layout.pitch();
  for (const float top : {layout.cells().y - 1.35F * trim, layout.cells().bottom() + 0.35F * trim})
    meander(canvas, {band.x, top, band.width, trim}, palette::glaze);
  for (const int side : {0, 1}) paint_hand(canvas, layout, sight, side);
  for (int index = 0; index < cells_on_table; ++index)
    paint_cell(canvas, layout.cell(index), sight, index);
  if (sight.plan) paint_planned_move(canvas, layout, *sight.lore, *sight.plan);
  if (sight.beat) paint_cards_beat(canvas, layout, sight, *sight.beat);
}

std::vector<Spot> card_table_spots(Box stage, int held) {
  const TableLayout layout(stage);
  std::vector<Spot> spots;
  spots.reserve(cells_on_table + cards_in_hand);
  for (int index = 0; index < cells_on_table; ++index)
    spots.push_back({"cell:" + std::to_string(index), layout.cell(index)});
  for (int place = 0; place < std::min(held, cards_in_hand); ++place)
    spots.push_back({"card:" + std::to_string(place), layout.held(Livery::ours, place)});
  return spots;
}

}  // namespace othismos
