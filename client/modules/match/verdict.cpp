#include "client/modules/match/verdict.h"

#include <fmt/core.h>

#include "client/modules/match/scroll.h"

namespace othismos {

std::string cause_in_words(const std::array<const char*, 4>& causes, int cause,
                           const wire::Table& table, std::optional<int> winner) {
  return fmt::format(fmt::runtime(name_in(causes, cause)),
                     winner ? side_name(table, *winner) : "Nobody",
                     winner ? side_name(table, 1 - *winner) : "Both sides");
}

Box paint_verdict(Canvas& canvas, const wire::Table& table, std::optional<int> winner,
                  const std::string& cause) {
  const std::string verdict =
      verdict_of(table, winner, our_side(table), side_name(table, winner.value_or(0)));
  canvas.fill(board_window, palette::glaze.faded(0.5F));
  panel(canvas, result_box);
  for (const float x : {84.F, result_box.width - 84}) {
    const bool crowned = winner && verdict != "Defeat";
    canvas.draw(crowned ? "wreath" : "palmette",
                Box::around(result_box.at(x, 56), crowned ? 100 : 64));
  }
  canvas.text(capitals(verdict), result_box.at(358, 44),
              {48, palette::gold, Align::centre, true, 4, 420});
  canvas.text(cause, result_box.at(358, 86), {18, palette::cream, Align::centre, false, 0, 420});
  meander(canvas, result_box.part(2, 110, result_box.width - 4, 20), palette::terracotta);
  return result_box.part(28, 140, 310, 340);
}

void paint_aftermath(Canvas& canvas, const std::vector<std::string>& news) {
  if (news.empty()) return;
  Box room = scroll_card(canvas, forecast_box, "What came of it");
  room.take(4);
  for (const std::string& line : news)
    room.take(4 + canvas.paragraph(line, room, {16, palette::glaze}));
}

void Saga::note_blow(const std::string& striker, const std::string& target, int damage) {
  if (!whole_ || damage <= hardest_) return;
  if (std::exchange(hardest_, damage) == 0) first_blood_ = striker + " drew first blood. ";
  hardest_blow_ =
      fmt::format("{} {} to {} was the hardest blow. ", possessive(striker), damage, target);
}

void Saga::note_health(std::array<int, 2> health) {
  if (tide_.empty() || tide_.back() != health) tide_.push_back(health);
}

void Saga::note_loss(int side, const std::string& name, bool fled) {
  if (!fled) last_fall_ = name + " was the last to fall.";
  if (!tide_.empty())
    losses_.push_back({tide_.size() - 1, side, name + (fled ? " flees." : " falls.")});
}

void Saga::draw(Ui& ui, const wire::Table& table) const {
  if (tide_.size() > 1) draw_tide(ui, result_box.part(84, 374, 604, 78), table);
  ui.canvas.text(first_blood_ + hardest_blow_ + last_fall_, result_box.at(358, 470),
                 {16, palette::clay, Align::centre, false, 0, 690});
}

// Our clay against their glaze. The greatest lead nearly fills the box, since most are small.
void Saga::draw_tide(Ui& ui, Box box, const wire::Table& table) const {
  Canvas& canvas = ui.canvas;
  const int ours = our_side(table) == 0 ? 0 : 1;
  const auto lead = [&](const std::array<int, 2>& health) {
    return health[ours] - health[1 - ours];
  };
  int greatest = 1;
  for (const auto& health : tide_) greatest = std::max(greatest, std::abs(lead(health)));
  const auto shore = [&](std::size_t moment) {
    return box.at(box.width * ratio(moment, tide_.size() - 1),
                  box.height * (0.5F - 0.36F * ratio(lead(tide_[moment]), greatest)));
  };
  canvas.fill(box, palette::glaze);
  for (std::size_t moment = 1; moment < tide_.size(); ++moment) {
    const Point from = shore(moment - 1);
    const Point to = shore(moment);
    canvas.triangle(from, to, {from.x, box.bottom()}, palette::clay);
    canvas.triangle(to, {to.x, box.bottom()}, {from.x, box.bottom()}, palette::clay);
    canvas.line(from, to, palette::cream, 2);
  }
  canvas.fill(box.part(0, box.height / 2, box.width, 1), palette::wine);
  canvas.frame(box, palette::terracotta, 1);
  const Type name{15, palette::clay, Align::right, true};
  canvas.text("Ahead", box.at(-8, 12), name);
  canvas.text("Behind", box.at(-8, box.height - 12), name);
  ui.tip(box, fmt::format("The tide for {}{}, by the health on the field. Each mark is a loss.",
                          side_name(table, ours), whole_ ? "" : " since you came"));

  for (const Loss& loss : losses_) {
    const Box mark = Box::around(shore(loss.moment), 16);
    canvas.draw(loss.side == ours ? "disc" : "octagon", mark);
    if (loss.side != ours) canvas.frame(mark.inset(3), palette::cream, 1);
    ui.tip(mark, loss.words);
  }
}

}  // namespace othismos
