#include "client/modules/club/career_card.h"

#include <fmt/format.h>

#include "client/modules/club/parts.h"

namespace othismos {
namespace {

// Match by match, between round numbers that hold all of it.
void paint_history(Canvas& canvas, Box box, const wire::List<wire::Career::Point>& history) {
  constexpr float step = 50;
  const auto [least, most] = std::ranges::minmax_element(history, {}, &wire::Career::Point::points);
  const float low = step * std::floor(ratio(least->points(), step) - 0.2F);
  const float high = step * std::ceil(ratio(most->points(), step) + 0.2F);
  const Type label{0.8F * canvas.theme.size(TextSize::small), palette::dust, Align::right};
  const float margin = canvas.measure("0000 ", label).x;
  const Box plot(box.x + margin + 4, box.y + label.size / 2, box.width - margin - 10,
                 box.height - label.size);
  for (const float share : {0.F, 0.5F, 1.F}) {
    const float y = plot.bottom() - share * plot.height;
    canvas.fill(Box(plot.x, y, plot.width, 1), palette::umber);
    canvas.text(fmt::format("{:.0f}", std::lerp(low, high, share)), {box.x + margin, y}, label);
  }
  const auto place = [&](int index) {
    return plot.at(plot.width * (history.size() == 1 ? 1 : ratio(index, history.size() - 1)),
                   plot.height * (high - ratio(history[index].points(), 1)) / (high - low));
  };
  for (int index = 1; index < history.size(); ++index) {
    const Point from = place(index - 1);
    const Point to = place(index);
    canvas.triangle(from, to, {to.x, plot.bottom()}, palette::terracotta.faded(0.25F));
    canvas.triangle(from, {to.x, plot.bottom()}, {from.x, plot.bottom()},
                    palette::terracotta.faded(0.25F));
    canvas.line(from, to, palette::clay, 2);
  }
  canvas.draw("dot", Box::around(place(history.size() - 1), 9), {palette::gold});
}

}  // namespace

Element career_card(const wire::Career& career) {
  const DuelMode& mode = duel_mode(career.mode());
  std::string record =
      fmt::format("{} won · {} drawn · {} lost", career.wins(), career.draws(), career.losses());
  if (career.place() > 0) record += fmt::format(" · place {}", career.place());
  const Element head = row(
      {medallion(mode.figure, Livery::ours, 2.4_em),
       column({text(mode.name, style::strong), text(record, style::faint)}).gap(Space::none).grow(),
       text(rating_in_words(career.rating()), {TextSize::title, palette::gold, true})});
  Element card = column({head}).gap(Space::hair).name("career:" + career.mode()).focusable();
  if (career.history().empty()) return card;
  const auto& history = career.history();
  return card
      .add(painted([history](Canvas& canvas, Box box) { paint_history(canvas, box, history); })
               .least_height(4.4_em)
               .grow())
      .tip(fmt::format("After each of the last {}, since {}.",
                       history.size() == 1 ? "match" : fmt::format("{} matches", history.size()),
                       when_in_words(history[0].at())))
      .grow();
}

}  // namespace othismos
