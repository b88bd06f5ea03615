#include "client/modules/story/tale_band.h"

#include "client/paint/ornament.h"

namespace othismos {

void paint_tale_band(Canvas& canvas, Box band, const wire::Camp* camp, const std::string& art,
                     float arrival) {
  const Canvas::Clip clip(canvas, band);
  const float border = band.height / 11;
  const Box foot = band.part(0, band.height - border, band.width, border);
  canvas.fill(band, palette::clay);
  canvas.fill(foot, palette::terracotta);
  meander(canvas, foot.inset(1), palette::glaze);
  const float side = std::min(0.85F * band.height, band.width / 4);
  const auto standing = [&](float x, float size) {
    return Box(x - size / 2, foot.y - 0.97F * size, size, size);
  };
  std::vector<const std::string*> figures;
  for (const auto& one : (camp ? *camp : wire::Camp::default_instance()).heroes()) {
    if (one.health() > 0) figures.push_back(&one.hero().sheet().art());
  }
  const float pitch = std::min(0.7F * side, ratio(0.5F * band.width, figures.size()));
  const float span = pitch * ratio(std::max<std::size_t>(figures.size(), 1) - 1, 1) + 1.4F * side;
  const float met = band.centre().x + span / 2;
  for (float x = met - side * (2.2F - 0.8F * eased(arrival)); const std::string* figure : figures) {
    canvas.draw(*figure, standing(x, side));
    x -= pitch;
  }
  const bool figure = art.starts_with("figures/");
  canvas.draw(art, standing(met, figure ? side : 0.75F * side), {.mirrored = figure});
  // Palmettes fill what the scene leaves bare.
  const float step = 0.6F * side;
  for (int count = 0; step * ratio(count + 1, 1) < (band.width - span) / 2 - 0.7F * side; ++count) {
    const float in = step * (ratio(count, 1) + 0.5F);
    for (const float x : {band.x + in, band.right() - in})
      canvas.draw("palmette", standing(x, 0.4F * side), {palette::glaze});
  }
}

}  // namespace othismos
