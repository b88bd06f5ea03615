#include "client/modules/sherds/sherd.h"

namespace othismos {

void paint_sherd(Canvas& canvas, const wire::Card& card, Livery livery, Box box, float opacity) {
  const bool ours = livery == Livery::ours;
  const Look look{Colour{}.faded(opacity)};
  const auto at = [&](float across, float down) {
    return box.at(across * box.width, down * box.height);
  };
  canvas.draw(ours ? "sherd-ours" : "sherd-theirs", box, look);
  const Point corner = at(0.2F, 0.19F);
  canvas.draw(ours ? card.art() : red_figure(card.art()),
              {corner.x, corner.y, 0.58F * box.width, 0.58F * box.height}, look);
  if (box.width < 0.8F * box.height) return;

  const std::array spots{at(0.49F, 0.13F), at(0.85F, 0.48F), at(0.49F, 0.84F), at(0.13F, 0.48F)};
  // The ranks are what is played by, so a small card gives them more of its face.
  const float least = std::min(canvas.theme.size(TextSize::body), box.height / 5);
  const float size = std::round(std::max(least, box.height / 6));
  for (int side = 0; side < std::min(4, card.ranks_size()); ++side) {
    const std::string rank = std::to_string(card.ranks(side));
    canvas.draw("dot", Box::around(spots.at(side), size * 1.3F),
                {(ours ? palette::cream : palette::wine).faded(opacity)});
    canvas.text(rank, spots.at(side),
                {rank.size() > 1 ? std::round(0.8F * size) : size,
                 (ours ? palette::glaze : palette::cream).faded(opacity), Align::centre, true});
  }
}

}  // namespace othismos
