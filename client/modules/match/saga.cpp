#include <fmt/core.h>

#include "client/modules/match/verdict.h"

namespace othismos {
namespace {

// How far ahead one side was at each moment, and where the losses came.
struct TideChart {
  struct Loss {
    std::size_t moment = 0;
    bool ours = false;
    std::string words;
  };

  std::vector<int> leads;
  std::vector<Loss> losses;

  // The greatest lead nearly fills the box, since most are small.
  std::vector<Point> shore(Box box) const {
    int greatest = 1;
    for (const int lead : leads) greatest = std::max(greatest, std::abs(lead));
    std::vector<Point> points;
    points.reserve(leads.size());
    for (const int lead : leads)
      points.push_back(box.at(box.width * ratio(points.size(), leads.size() - 1),
                              box.height * (0.5F - 0.36F * ratio(lead, greatest))));
    return points;
  }

  // Our clay against their glaze.
  void paint(Canvas& canvas, Box whole) const {
    const float mark_side = std::min(canvas.theme.size(TextSize::small), whole.height / 4);
    const Box box = whole.part(0, 0, whole.width - mark_side / 2, whole.height);
    const std::vector<Point> points = shore(box);
    canvas.fill(box, palette::glaze);
    for (std::size_t moment = 1; moment < points.size(); ++moment) {
      const Point from = points[moment - 1];
      const Point to = points[moment];
      canvas.triangle(from, to, {from.x, box.bottom()}, palette::clay);
      canvas.triangle(to, {to.x, box.bottom()}, {from.x, box.bottom()}, palette::clay);
      canvas.line(from, to, palette::cream, 2);
    }
    canvas.fill(box.part(0, box.height / 2, box.width, 1), palette::wine);
    canvas.frame(box, palette::terracotta, 1);
    for (const Loss& loss : losses) {
      const Box mark = Box::around(points.at(loss.moment), mark_side);
      canvas.draw(loss.ours ? "disc" : "octagon", mark);
      if (!loss.ours) canvas.frame(mark.inset(mark_side / 5), palette::cream, 1);
    }
  }
};

// The tip names the losses in the order of their marks, so that it serves any device.
Element tide_figure(TideChart chart, std::string tip) {
  for (const TideChart::Loss& loss : chart.losses) tip += " " + loss.words;
  const TextStyle label{TextSize::small, palette::clay, true, Align::right};
  Element plot =
      painted([chart = std::move(chart)](Canvas& canvas, Box box) { chart.paint(canvas, box); });
  return row({column({text("Ahead", label), spacer(), text("Behind", label)}),
              plot.grow().name("tide").tip(std::move(tip)).focusable()})
      .align(Anchor::stretch)
      .least_height(4_em)
      .most_height(14_em)
      .grow();
}

}  // namespace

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

Element Saga::told(const wire::Table& table) const {
  const int ours = our_side(table) == 0 ? 0 : 1;
  TideChart chart;
  // In thousandths of the most that the side had, so that a small one is not behind from the start.
  const auto share_of = [&](int side) {
    int most = 1;
    for (const auto& health : tide_) most = std::max(most, health.at(side));
    return [=](const std::array<int, 2>& health) { return 1000 * health.at(side) / most; };
  };
  const auto our_share = share_of(ours);
  const auto their_share = share_of(1 - ours);
  for (const auto& health : tide_) chart.leads.push_back(our_share(health) - their_share(health));
  for (const Loss& loss : losses_)
    chart.losses.push_back({loss.moment, loss.side == ours, loss.words});
  const std::string tip = fmt::format(
      "The tide for {}{}, by the share of its health that each side has left. Each mark is a loss: "
      "a disc for its own.",
      side_name(table, ours), whole_ ? "" : " since you came");
  return column({tide_.size() > 1 ? tide_figure(std::move(chart), tip) : Element(),
                 text(first_blood_ + hardest_blow_ + last_fall_,
                      {TextSize::small, palette::clay, false, Align::centre})})
      .gap(Space::tight)
      .pad(Space::loose, Space::none)
      .align(Anchor::stretch, Anchor::centre)
      .name("saga");
}

}  // namespace othismos
