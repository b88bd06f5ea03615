#include "client/modules/match/verdict.h"

#include <fmt/core.h>
#include "client/modules/common/club_words.h"

namespace othismos {
namespace {

// Beside a scene its emblem is over it, and otherwise on either side.
Element verdict_head(const wire::Table& table, const Ending& ending, bool beside_scene) {
  const std::optional<int> winner = ending.winner;
  const std::string words =
      ending.headline.empty()
          ? verdict_of(table, winner, our_side(table), side_name(table, winner.value_or(0)))
          : ending.headline;
  const auto emblem = [&](Em side) {
    return picture(is_crowned(table, winner) ? "wreath" : "palmette", side);
  };
  // A winner's name can be far longer than "Victory".
  const TextSize size = table.has_your_seat() || !winner ? TextSize::display : TextSize::title;
  Element head =
      column({text(words, {size, palette::gold, true, Align::centre, true}),
              text(ending.cause, {.align = Align::centre}),
              text(ratings_after(table), {TextSize::body, palette::gold, true, Align::centre})});
  head.gap(Space::none).name("verdict");
  if (beside_scene)
    return column({emblem(6_em).anchor(Anchor::centre, Anchor::start), head}).width(16_em);
  return row({emblem(3.6_em), head.grow(), emblem(3.6_em)}).pad(Space::wide, Space::none);
}

}  // namespace

std::string cause_in_words(const std::array<const char*, 4>& causes, int cause,
                           const wire::Table& table, std::optional<int> winner) {
  if (std::string words = off_the_board(table); !words.empty()) return words;
  return fmt::format(fmt::runtime(name_in(causes, cause)),
                     winner ? side_name(table, *winner) : "Nobody",
                     winner ? side_name(table, 1 - *winner) : "Both sides");
}

std::string scene_of_ending(const wire::Table& table, const Ending& ending) {
  if (!ending.winner) return "scenes/draw";
  return is_crowned(table, ending.winner) ? ending.scene_of_victory : "scenes/defeat";
}

Element verdict(const View& view, const Lore& lore, const wire::Table& table, Ending ending,
                Element ours, Element theirs, Element foot) {
  const Em height = scene_height(view, 0.38F);
  Element top;
  if (height.count > 0) {
    Tableau scene{scene_of_ending(table, ending), std::move(ending.victors)};
    top =
        row({tableau(view, lore, std::move(scene)).anchor(Anchor::stretch, Anchor::stretch).grow(),
             verdict_head(table, ending, true)})
            .least_height(height);
  } else {
    Element band =
        painted([](Canvas& canvas, Box box) { meander(canvas, box, palette::terracotta); });
    top = column({verdict_head(table, ending, false), band.height(1_em)});
  }
  Element sides = grid(19_em, 2, {std::move(ours), std::move(theirs)}).gap(Space::wide);
  return panel(column({top, sides.pad(Space::loose, Space::none), foot.grow()}));
}

}  // namespace othismos
