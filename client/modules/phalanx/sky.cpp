#include "client/modules/phalanx/sky.h"

#include <fmt/core.h>

#include <ranges>

namespace othismos {
namespace {

float sun_side(Box arc) { return std::min(arc.height * 0.72F, arc.width / 5); }

// The words under the sun have the bottom of the box.
Point on_sun_arc(Box arc, float hour) {
  const float sun = sun_side(arc);
  const float width = std::min(arc.width - 1.6F * sun, 12 * sun);
  const float drop = (arc.height - sun) * 0.5F;
  return {arc.centre().x + width * (hour - 0.5F), arc.y + sun / 2 + drop * (1 - swell(hour, 0, 1))};
}

void paint_stars(const PhalanxStage& stage, Box sky) {
  for (int star = 0; star < 60; ++star) {
    const Point at = sky.at(sky.width * scatter(star, 1), sky.height * 0.8F * scatter(star, 2));
    const float twinkle = 0.7F + 0.3F * std::sin(stage.time * 2 + ratio(star, 1));
    stage.stamp("spark", at, 16, Point(1, 1) * (0.4F + 0.6F * scatter(star, 3)),
                palette::cream.faded(twinkle));
  }
}

void paint_birds(const PhalanxStage& stage, Box sky) {
  constexpr float seconds_to_cross = 70;
  const float lead = std::fmod(0.36F + stage.time / seconds_to_cross, 1.F) * 1.3F - 0.15F;
  for (int bird = 0; bird < 3; ++bird) {
    const float own = ratio(bird, 1);
    const Point at =
        sky.at(sky.width * lead, sky.height * 0.56F) +
        stage.offset(-70 * own, 26 * ratio(bird % 2, 1) + 6 * std::sin(stage.time + own));
    const float flap = 0.7F + 0.3F * std::cos(stage.time * (5 + own) + own);
    stage.stamp("phalanx/bird", at, 84, Point(1, flap) * (bird == 1 ? 1 : 0.62F));
  }
}

}  // namespace

Colour Daylight::on(Colour colour) const {
  Colour lit{0, colour.opacity};
  for (const unsigned shift : {16U, 8U, 0U})
    lit.rgb |= (colour.rgb >> shift & 0xFFU) * (tint.rgb >> shift & 0xFFU) / 0xFFU << shift;
  return lit;
}

Daylight daylight_of(const PhalanxView& view, float hour) {
  if (view.clash.phase() == wire::Clash::CAMP) return {{0x111C26}, {0x3A6470}, {0x8890B0}, true};
  constexpr std::array<Daylight, 5> hours{{{{0xC8705A}, {0xFADBA2}, {0xFCF0EC}},
                                           {{0xDE9658}, {0xF8DFAC}, {0xFFFAF4}},
                                           {{0xE9AE62}, {0xFBEBC0}, {0xFFFFFF}},
                                           {{0xC9652F}, {0xF3C98A}, {0xFFF6EA}},
                                           {{0x7A2434}, {0xF5923E}, {0xF0CDBA}}}};
  const float along = std::clamp(hour, 0.F, 0.999F) * 4;
  const Daylight& from = hours.at(static_cast<std::size_t>(along));
  const Daylight& to = hours.at(static_cast<std::size_t>(along) + 1);
  const float share = along - std::floor(along);
  return {mixed(from.zenith, to.zenith, share), mixed(from.horizon, to.horizon, share),
          mixed(from.tint, to.tint, share)};
}

void paint_sky(const PhalanxStage& stage, const Daylight& light, float horizon, Box arc) {
  // Flat bands cover each pixel once, which software drawing needs.
  constexpr int bands = 36;
  const Box sky = stage.box.part(0, 0, stage.box.width, std::max(0.F, horizon - stage.box.y));
  const Canvas::Clip clip(stage.canvas, sky);
  for (int band = 0; band < bands; ++band) {
    stage.canvas.fill(
        sky.part(0, sky.height * ratio(band, bands), sky.width, sky.height / bands + 1),
        mixed(light.zenith, light.horizon, ratio(band, bands - 1)));
  }
  if (light.night) return paint_stars(stage, sky);
  const Point sun = on_sun_arc(arc, stage.march.hour());
  if (arc.width > 0) {
    stage.canvas.place(
        "phalanx/glow", Box::around(sun, 400),
        (Affine::turning(stage.time / 60) * Affine::stretching({1.7F, 1.7F})).about(sun),
        {0xFCE6B0});
  }
  paint_birds(stage, sky);
}

void paint_sun(Canvas& canvas, Box arc, const PhalanxView& view, float hour) {
  const float sun = sun_side(arc);
  if (sun < 1) return;
  const bool night = view.clash.phase() == wire::Clash::CAMP;
  const Colour ink = night || hour > 0.88F ? palette::cream : palette::glaze;
  const Point now = on_sun_arc(arc, hour);
  const float span = on_sun_arc(arc, 1).x - on_sun_arc(arc, 0).x;
  const int dots = std::clamp(static_cast<int>(span / 18), 1, 60);
  for (int dot = 0; dot <= dots; ++dot) {
    const Point at = on_sun_arc(arc, ratio(dot, dots));
    const bool to_come = ratio(dot, dots) > hour;
    canvas.draw("dot", Box::around(at, to_come ? 8 : 5), {ink.faded(to_come ? 1 : 0.55F)});
    if (to_come) canvas.draw("dot", Box::around(at, 5.5F), {palette::cream});
  }
  const Type type{canvas.theme.size(TextSize::small), ink, Align::centre};
  const std::string left = night ? "Night" : fmt::format("{} to sunset", view.clash.fatigue());
  const float room = canvas.measure(left + "reprieve", type).x / 2 + type.size / 2;
  const bool labelled = room < span / 3 && sun + type.size < arc.height;
  for (const int mark : view.pitch.reprieves() | std::views::take(12)) {
    const Point at = on_sun_arc(arc, std::clamp(1 - ratio(mark, view.pitch.fatigue()), 0.F, 1.F));
    canvas.draw("diamond", Box::around(at, sun * 0.34F), {ink});
    if (labelled && std::abs(at.x - now.x) > room)
      canvas.text("reprieve", at + Point(0, sun * 0.17F + type.size * 0.6F), type);
  }
  canvas.draw(night ? "moon" : "sun", Box::around(now, sun));
  if (room < span && sun + type.size < arc.height) {
    const Type bold{type.size, ink, Align::centre, true};
    const float half = canvas.measure(left, bold).x / 2;
    const float middle = std::max(arc.x + half, std::min(now.x, arc.right() - half));
    canvas.text(left, {middle, now.y + sun / 2 + type.size * 0.55F}, bold);
  }
}

}  // namespace othismos
