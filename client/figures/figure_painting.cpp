#include "client/figures/figure_painting.h"

#include <fmt/format.h>

#include "client/paint/digest.h"
#include "client/paint/repaint.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

// In a rig's units.
constexpr float outline_width = 2.7F;
constexpr Colour light_outline{0xF6D9A8};

float scale_of(const Stance& stance) { return stance.stature / mans_height; }

Box scaled(Box box, float scale) {
  return {box.x * scale, box.y * scale, box.width * scale, box.height * scale};
}

std::string dyed(std::string_view svg, const Figure& figure) {
  return repainted(svg, std::array{Repainting{cloth_as_drawn, figure.dye}});
}

std::string inked(std::string_view svg, const Figure& figure, Ink ink) {
  return ink == Ink::red ? as_red_figure(dyed(svg, figure)) : dyed(svg, figure);
}

std::string drawing_of(const Figure& figure, const Limb& limb) {
  return limb.rig ? limb.rig->drawing_of(*limb.part) : figure.flat_drawing;
}

// Small enough for a Made to refer to without allocating.
struct LimbInInk {
  const Figure& figure;
  const Limb& limb;
  Ink ink = Ink::black;

  Made body() const {
    return {digest(limb.key, figure.dye, ink),
            [this] { return inked(drawing_of(figure, limb), figure, ink); }, 0, limb.source};
  }
  Made silhouette() const {
    return {digest(limb.key), [this] { return drawing_of(figure, limb); },
            outline_width / limb.view.width, limb.source};
  }
};

Made blazon_of(const Figure& figure) {
  return {digest(figure.blazon_drawing, figure.dye),
          [&figure] { return dyed(figure.blazon_drawing, figure); }};
}

std::optional<Box> blazon_box(const Figure& figure, const Limb& limb) {
  if (!limb.part || figure.blazon_drawing.empty()) return std::nullopt;
  const auto& spot = limb.part->blazon;
  if (!spot) return std::nullopt;
  return Box::around({(*spot)[0], (*spot)[1]}, 2 * (*spot)[2]);
}

// From design units about the feet of a figure that faces right, to the screen.
Affine stage_of(const Stance& stance) {
  return Affine::moving(stance.feet) * stance.pose *
         Affine::stretching({stance.leftward ? -1 : 1, 1});
}

// A whole drawing as an element of another.
std::string nested(std::string_view svg, Box box) {
  const std::size_t tag = std::min(svg.find("<svg"), svg.size());
  return fmt::format(R"(<svg x="{}" y="{}" width="{}" height="{}">{}</svg>)", box.x, box.y,
                     box.width, box.height, svg.substr(tag));
}

std::string bust_drawing(const Figure& figure, Ink ink, BustShape shape) {
  std::string limbs;
  for (const Limb& limb : figure.limbs) {
    if (limb.part->hidden) continue;
    limbs += nested(inked(drawing_of(figure, limb), figure, ink), limb.view);
    if (const auto box = blazon_box(figure, limb))
      limbs += nested(dyed(figure.blazon_drawing, figure), *box);
  }
  const Box& view = figure.bust;
  return fmt::format(
      R"svg(<svg xmlns="http://www.w3.org/2000/svg" viewBox="{0} {1} {2} {3}"><clipPath id="bust-edge">)svg"
      R"svg(<rect x="{0}" y="{1}" width="{2}" height="{3}" rx="{4}"/></clipPath>)svg"
      R"svg(<g clip-path="url(#bust-edge)">{5}</g></svg>)svg",
      view.x, view.y, view.width, view.height, shape == BustShape::round ? view.width / 2 : 0,
      limbs);
}

}  // namespace

bool prepare_figure(Canvas& canvas, const Figure& figure, const Stance& stance) {
  bool ready = true;
  for (const Limb& limb : figure.limbs) {
    const LimbInInk inked_limb{figure, limb, stance.ink};
    const Point size = limb.view.size() * scale_of(stance);
    ready = canvas.prepare(inked_limb.body(), size) && ready;
    ready = canvas.prepare(inked_limb.silhouette(), size) && ready;
  }
  return ready;
}

void paint_figure(Canvas& canvas, const Figure& figure, const Posture& posture,
                  const Stance& stance) {
  if (!prepare_figure(canvas, figure, stance)) return;
  const float scale = scale_of(stance);
  const Affine stage = stage_of(stance);
  std::vector<PosedLimb> limbs = posed(figure, posture);
  for (PosedLimb& limb : limbs) {
    limb.pose.shift = limb.pose.shift * scale;
    limb.pose = stage * limb.pose;
  }
  const auto paint_silhouette = [&](Colour colour) {
    for (std::size_t at = 0; at < limbs.size() && colour.opacity > 0; ++at) {
      const LimbInInk one{figure, figure.limbs[at]};
      canvas.place(one.silhouette(), scaled(one.limb.view, scale), limbs[at].pose,
                   colour.faded(limbs[at].opacity));
    }
  };
  const Colour line =
      stance.outline.value_or(stance.ink == Ink::red ? palette::glaze : light_outline);
  // It lies under the whole figure, and would show through one that fades.
  paint_silhouette(line.faded(std::pow(stance.tint.opacity, 4.F)));
  for (std::size_t at = 0; at < limbs.size(); ++at) {
    const LimbInInk one{figure, figure.limbs[at], stance.ink};
    const Colour tint = stance.tint.faded(limbs[at].opacity);
    canvas.place(one.body(), scaled(one.limb.view, scale), limbs[at].pose, tint);
    if (const auto box = blazon_box(figure, one.limb))
      canvas.place(blazon_of(figure), scaled(*box, scale), limbs[at].pose, tint);
  }
  paint_silhouette(stance.flash);
}

Box box_of(const Figure& figure, const Stance& stance) {
  Box box = scaled(figure.view, scale_of(stance));
  if (stance.leftward) box.x = -box.right();
  return box.moved(stance.feet);
}

Point joint_of(const Figure& figure, const Posture& posture, const Stance& stance,
               const std::string& part) {
  const auto limb = std::ranges::find(figure.limbs, part, &Limb::name);
  if (limb == figure.limbs.end()) return box_of(figure, stance).centre();
  const auto blazon = blazon_box(figure, *limb);
  const Affine pose = posed(figure, posture)[limb - figure.limbs.begin()].pose;
  return stage_of(stance)(pose(blazon ? blazon->centre() : limb->pivot) * scale_of(stance));
}

void paint_bust(Canvas& canvas, const Figure& figure, Ink ink, Box box, BustShape shape,
                const Look& look) {
  if (figure.limbs.empty()) return;
  const Affine pose = look.pose_about(box.centre());
  if (!figure.flat_drawing.empty()) {
    const LimbInInk whole{figure, figure.limbs.front(), ink};
    return canvas.place(whole.body(), box.inset(box.width / 20), pose, look.tint);
  }
  const std::string_view source = figure.limbs.front().source;
  canvas.place(
      {digest(figure.key, ink, shape), [&] { return bust_drawing(figure, ink, shape); }, 0, source},
      box, pose, look.tint);
}

Stance stance_showing(Box part, Box box, bool leftward) {
  const float scale = std::min(ratio(box.width, part.width), ratio(box.height, part.height));
  const Point middle(leftward ? -part.centre().x : part.centre().x, part.centre().y);
  return {
      .feet = box.centre() - middle * scale, .stature = scale * mans_height, .leftward = leftward};
}

}  // namespace othismos
