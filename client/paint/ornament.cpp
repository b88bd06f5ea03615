#include "client/paint/ornament.h"

namespace othismos {

void meander(Canvas& canvas, Box box, Colour colour) {
  const int keys = static_cast<int>(box.width / box.height);
  const Box first = box.part(std::fmod(box.width, box.height) / 2, 0, box.height, box.height);
  for (int key = 0; key < keys; ++key) canvas.draw("meander", first.across(key), {colour});
}

void frieze(Canvas& canvas, Box band, float apart) {
  constexpr Point wall_shape(640, 260);
  const Canvas::Clip clip(canvas, band);
  const float border = band.height / 14;
  canvas.fill(band, palette::clay);
  for (const float y : {band.y, band.bottom() - border}) {
    canvas.fill({band.x, y, band.width, border}, palette::terracotta);
    meander(canvas, Box(band.x, y, band.width, border).inset(1), palette::glaze);
  }
  const float height = band.height - 2 * border;
  const Box wall(band.centre().x, band.y + border, height * wall_shape.x / wall_shape.y, height);
  const Point step(apart * band.width / 2, 0);
  canvas.draw("wall-left", wall.across(-1).moved(step * -1));
  canvas.draw("wall-right", wall.moved(step));
  // On a wide band, palmettes fill what the walls leave bare.
  const float pitch = height * 0.6F;
  for (int count = 0; wall.width + pitch * ratio(count + 1, 1) <= band.width / 2; ++count) {
    const Point out(wall.width + pitch * (ratio(count, 1) + 0.5F) + step.x, 0);
    for (const float way : {-1.F, 1.F})
      canvas.draw("palmette", Box::around(band.centre() + out * way, pitch * 0.8F),
                  {palette::glaze});
  }
}

void medallion_ground(Canvas& canvas, Livery livery, Box box, Colour tint) {
  canvas.draw(livery == Livery::ours ? "disc" : "octagon", box, {tint});
}

void medallion(Canvas& canvas, const std::string& figure, Livery livery, Box box,
               const Look& look) {
  medallion_ground(canvas, livery, box, look.tint);
  canvas.draw(livery == Livery::ours ? figure : red_figure(figure), box.inset(box.width * 5 / 64),
              look);
}

void portrait(Canvas& canvas, Livery livery, Box box, const std::function<void(Box)>& paint) {
  const bool ours = livery == Livery::ours;
  const float border = box.height / 9;
  const float side = std::min(box.width * 1.1F, box.height - border);
  canvas.fill(box, ours ? palette::clay : palette::glaze);
  const Canvas::Clip clip(canvas, box);
  paint(Box::around(box.at(box.width / 2, box.height - 0.7F * border - side / 2), side));
  meander(canvas, box.part(0, box.height - border, box.width, border).inset(1),
          ours ? palette::glaze : palette::clay);
}

void portrait(Canvas& canvas, const std::string& figure, Livery livery, Box box) {
  const bool ours = livery == Livery::ours;
  portrait(canvas, livery, box, [&](Box square) {
    canvas.draw(ours ? figure : red_figure(figure), square, {.mirrored = !ours});
  });
}

void gauge(Canvas& canvas, Box box, int value, int most, Colour colour) {
  canvas.fill(box, palette::glaze);
  const Box inside = box.inset(1);
  canvas.fill(inside, palette::umber);
  const float filled = inside.width * std::clamp(ratio(value, most), 0.F, 1.F);
  canvas.fill(inside.part(0, 0, std::ceil(filled), inside.height), colour);
  const int notches = std::min(most, box.width > 80 ? 10 : 5);
  for (int notch = 1; notch < notches; ++notch) {
    canvas.fill(inside.part(inside.width * ratio(notch, notches), 0, 1, inside.height),
                palette::glaze);
  }
}

void pennant(Canvas& canvas, Point tip, const std::string& words, Colour colour) {
  const Type type{canvas.theme.size(TextSize::small), palette::cream, Align::centre, true, 0.5F};
  const Point size = canvas.measure(words, type) + Point(18, 4);
  const Box flag(std::max(4.F, tip.x - size.x / 2), tip.y - 7 - size.y, size.x, size.y);
  canvas.fill(flag, colour);
  canvas.frame(flag, palette::cream, 1);
  canvas.triangle(tip, tip + Point(-8, -8), tip + Point(8, -8), colour);
  canvas.text(words, flag.centre(), type);
}

void quest_badge(Canvas& canvas, Point at, bool main) {
  canvas.draw("dot", Box::around(at, main ? 24 : 20), {main ? palette::wine : palette::sea});
  canvas.draw(main ? "spark" : "diamond", Box::around(at, main ? 22 : 16),
              {main ? palette::gold : palette::cream});
}

void outlined(Canvas& canvas, const std::string& words, Point at, const Type& type) {
  Type edge = type;
  edge.colour = palette::glaze.faded(type.colour.opacity);
  for (int way = 0; way < 8; ++way) {
    canvas.text(words, at + heading(static_cast<float>(way) * 0.785F) * 2, edge);
  }
  canvas.text(words, at, type);
}

}  // namespace othismos
