// The lists that open from Spells and Bag.
#include <fmt/core.h>

#include "client/modules/battle/orders.h"

namespace othismos {
namespace {

constexpr int most_list_rows = 10;
constexpr int list_row_height = 50;

void paint_entry(const Field& field, Box row, const Lore::Entry& entry, int left, bool open) {
  const float shade = open ? 1 : 0.45F;
  const float width = row.width - 56;
  field.canvas.draw(entry.art(), Box::around(row.at(25, row.height / 2), 40),
                    {Colour{}.faded(shade)});
  field.canvas.text(left > 0 ? fmt::format("{}  ×{}", entry.name(), left) : entry.name(),
                    row.at(52, 14), {17, palette::cream.faded(shade), Align::left, true, 0, width});
  field.canvas.text(entry.figures(), row.at(52, 34),
                    {.size = 14, .colour = palette::clay.faded(shade), .fit = width});
}

}  // namespace

Order Orders::draw_list(const Field& field) {
  const bool fresh = std::exchange(fresh_list_, false);
  if (fresh) field.ui.drop_focus();
  if (!listing()) return std::nullopt;
  const bool of_spells = mode_ == Mode::spells;
  const int total = of_spells ? prompt_.spells_size() : prompt_.bag_size();
  const int shown = std::min(total, most_list_rows);
  const int height = shown * list_row_height + 44;
  const Box box(230, 680 - height, 560, height);
  const Box room = titled_panel(field.canvas, box, of_spells ? "Spells" : "Bag");
  field.ui.scroll(room.part(0, 0, room.width + 10, room.height), first_row_, shown, total);
  bool wants_focus = fresh && !field.ui.over(box.part(0, height, box.width, 50));

  Order order;
  const int first = first_row_;
  for (int index = first; index < first + shown; ++index) {
    const Box row = room.part(0, 0, room.width, list_row_height - 3).down(index - first, 3);
    if ((!of_spells || prompt_.spells(index).closed().empty()) && std::exchange(wants_focus, false))
      field.ui.focus_next();
    if (of_spells) {
      draw_spell(field, row, index);
    } else if (Order equip = draw_thing(field, row, index)) {
      order = std::move(equip);
    }
  }
  if (!field.ui.clicked(box) && field.ui.clicked(field.board.window)) enter(Mode::move);
  return order;
}

void Orders::draw_spell(const Field& field, Box row, int index) {
  const wire::PowerOption& spell = prompt_.spells(index);
  const Lore::Entry& entry = field.lore.spell(spell.id());
  if (field.ui.button(row, {.closed = spell.closed(), .tip = entry.text(), .in_a_list = true}))
    enter(Mode::cast, index);
  paint_entry(field, row, entry, spell.left(), spell.closed().empty());
}

Order Orders::draw_thing(const Field& field, Box row, int index) {
  const wire::BagOption& thing = prompt_.bag(index);
  const Lore::Entry& entry = field.lore.ware(thing.ware());
  const Box words = row.part(0, 0, row.width - 196, row.height);
  paint_entry(field, words, entry, thing.use().left(), true);
  field.ui.tip(words, entry.text());

  const Box first = row.part(row.width - 194, 8, 62, 30);
  int place = 0;
  Order order;
  if (thing.has_use() && field.ui.button(first.across(place++, 4), {"Use", thing.use().closed()})) {
    enter(Mode::use, index);
  }
  for (int way = 0; way < thing.equip_in_size(); ++way) {
    if (!field.ui.button(first.across(place++, 4), {equip_word(thing.equip_in(way))})) continue;
    auto& equip = *order.emplace().mutable_equip();
    equip.set_ware(thing.ware());
    equip.set_slot(thing.equip_in(way));
  }
  const Button give{"Give", thing.give_to().empty() ? "No ally stands next to this tile." : ""};
  if (field.ui.button(first.across(2, 4), give)) enter(Mode::give, index);
  return order;
}

}  // namespace othismos
