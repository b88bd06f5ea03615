#include "client/modules/match/verdict.h"

#include <fmt/core.h>

namespace othismos {

std::string cause_in_words(const std::array<const char*, 4>& causes, int cause,
                           const wire::Table& table, std::optional<int> winner) {
  return fmt::format(fmt::runtime(name_in(causes, cause)),
                     winner ? side_name(table, *winner) : "Nobody",
                     winner ? side_name(table, 1 - *winner) : "Both sides");
}

Element verdict(const wire::Table& table, std::optional<int> winner, const std::string& cause,
                Element ours, Element theirs, Element foot) {
  const std::string words =
      verdict_of(table, winner, our_side(table), side_name(table, winner.value_or(0)));
  const bool crowned = winner && (!table.has_your_seat() || winner == our_side(table));
  const auto emblem = [crowned] {
    return crowned ? picture("wreath", 4.5_em) : picture("palmette", 3.2_em);
  };
  // A winner's name can be far longer than "Victory".
  const TextSize size = table.has_your_seat() || !winner ? TextSize::display : TextSize::title;
  Element head = column({text(words, {size, palette::gold, true, Align::centre, true}),
                         text(cause, {.align = Align::centre})});
  Element band =
      painted([](Canvas& canvas, Box box) { meander(canvas, box, palette::terracotta); });
  Element sides = grid(19_em, 2, {std::move(ours), std::move(theirs)}).gap(Space::wide);
  return panel(column({row({emblem(), head.gap(Space::none).name("verdict").grow(), emblem()})
                           .pad(Space::wide, Space::none),
                       band.height(1_em), sides.pad(Space::loose, Space::none), foot.grow()}));
}

}  // namespace othismos
