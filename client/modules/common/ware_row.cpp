#include "client/modules/common/ware_row.h"

#include "client/modules/common/coins.h"

namespace othismos {
namespace {

Element gain_mark(int gain) {
  if (gain == 0) return {};
  return painted([gain](Canvas& canvas, Box box) {
           const Box arrow = box.fitted({5, 4});
           const float base = gain > 0 ? arrow.height : 0;
           canvas.triangle(arrow.at(0, base), arrow.at(arrow.width, base),
                           arrow.at(arrow.width / 2, arrow.height - base),
                           gain > 0 ? palette::laurel : palette::ember);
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
              text(spell_coins(ware.note), {.size = TextSize::small, .colour = palette::clay}),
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
