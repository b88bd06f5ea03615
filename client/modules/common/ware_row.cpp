#include "client/modules/common/ware_row.h"

#include "client/modules/common/coins.h"

namespace othismos {
namespace {

// So that no line ends in the middle of "6 → 8".
std::string with_whole_changes(std::string note) {
  const std::string change = " → ";
  for (auto at = note.find(change); at != std::string::npos; at = note.find(change, at))
    note.replace(at, change.size(), "\u00A0→\u2060\u00A0");
  return note;
}

Element gain_mark(int gain) {
  if (gain == 0) return {};
  return painted([gain](Canvas& canvas, Box box) {
           // With a stem, or it would be taken for a copper coin.
           const Colour ink = gain > 0 ? palette::laurel : palette::ember;
           const Box head = box.part(0, box.height / 2, box.width, 0);
           canvas.fill(box.part(box.width / 3, gain > 0 ? box.height / 2 : 0, box.width / 3,
                                box.height / 2),
                       ink);
           canvas.triangle(head.at(0, 0), head.at(box.width, 0),
                           box.at(box.width / 2, gain > 0 ? 0 : box.height), ink);
         })
      .size(0.8_em)
      .tip(gain > 0 ? "Better than what is worn." : "Worse than what is worn.");
}

}  // namespace

Element ware_row(const WareRow& ware, Elements buttons) {
  constexpr Em side = 2.4_em;
  const bool open = ware.closed.empty();
  const Element words =
      column({text(ware.name, {.colour = open ? palette::cream : palette::dust, .bold = true}),
              text(with_whole_changes(spell_coins(ware.note)),
                   {.size = TextSize::small, .colour = palette::clay}),
              ware.closed == ware.note ? Element() : text(spell_coins(ware.closed), style::faint)})
          .gap(Space::none)
          .grow()
          .tip(ware.tip);
  Element line =
      row({(ware.person ? medallion(ware.art, Livery::ours, side) : picture(ware.art, side))
               .tip(ware.tip),
           words, gain_mark(ware.gain),
           ware.price.empty() ? Element()
                              : price_in_coins(ware.price, open ? palette::cream : palette::dust)});
  for (Element& one : buttons) line.add(std::move(one));
  return column({line.gap(Space::tight).grow(), rule()}).gap(Space::tight);
}

Element ware_list(Elements rows, const std::string& otherwise) {
  if (!rows.empty()) return grid(24_em, 2, std::move(rows));
  return column({text(otherwise, {.colour = palette::dust, .align = Align::centre})})
      .pad(Space::wide);
}

}  // namespace othismos
