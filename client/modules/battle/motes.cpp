#include "client/modules/battle/motes.h"

#include "client/modules/ground/board.h"

namespace othismos {
namespace {

using EffectMove = EffectLayer::Move;
using EffectPlace = EffectLayer::Place;

constexpr float whole_turn = 2 * std::numbers::pi_v<float>;
// In tiles.
constexpr float sky_height = 4.5F;
constexpr float waist_height = 0.55F;
constexpr int most_beam_links = 40;

float slowing(float share) { return 1 - (1 - share) * (1 - share); }

// Up from nothing to a little too large, and back to 1.
float popping(float share) {
  return slowing(std::min(1.F, share * 6)) + 0.2F * swell(share, 0.08F, 0.4F);
}

float dwindling(float share) { return eased((1 - share) / 0.3F); }

Point both_ways(float scale) { return {scale, scale}; }

// One layer, at one instant.
struct Sprinkle {
  const EffectLayer& layer;
  const EffectPlaces& places;

  float ahead() const { return places.aim.x < places.user.x ? -1 : 1; }
  float height() const { return layer.height * places.tile; }
  bool low() const {
    return layer.low || layer.move == EffectMove::grow || layer.move == EffectMove::spread;
  }
  Point raised(Point ground) const {
    return ground - Point(0, low() ? 0 : waist_height * places.tile);
  }
  float reach_to(Point point) const { return (point - places.user).length(); }
  Point farthest() const {
    const auto found =
        std::ranges::max_element(places.area, {}, [&](Point one) { return reach_to(one); });
    return found == places.area.end() ? places.aim : *found;
  }

  // The sky is over `under`, and to the user's side of it by the layer's height.
  Point spot(EffectPlace place, Point under) const {
    switch (place) {
      case EffectPlace::user: return low() ? places.user : places.hand;
      case EffectPlace::end: return raised(farthest());
      case EffectPlace::sky: return under - Point(ahead() * height(), sky_height * places.tile);
      case EffectPlace::aim:
      case EffectPlace::area: break;
    }
    return low() ? places.aim : places.heart;
  }

  std::vector<Point> spots() const {
    if (layer.at != EffectPlace::area || places.area.empty()) return {spot(layer.at, places.aim)};
    std::vector<Point> all;
    const int most = most_motes / layer.count;
    for (const Point ground : places.area) {
      if (std::ssize(all) < most) all.push_back(raised(ground));
    }
    return all;
  }

  Mote fly(Point to, float share) const {
    const Point from = spot(layer.from, to);
    const bool falls = layer.from == EffectPlace::sky;
    const float arc = falls ? 0 : height();
    const float along = falls ? share * (0.4F + 0.6F * share) : share;
    // One that outlasts the landing has nothing to hide its going.
    const float scale =
        (0.35F + 0.65F * eased(share * 3)) * (layer.during[1] > 0 ? eased((1 - share) / 0.15F) : 1);
    Mote mote{along_arc(from, to, arc, along), both_ways(scale)};
    const float way = to.x < from.x ? -1 : 1;
    if (layer.upright || layer.spin != 0) {
      mote.stretch.x *= way;
      mote.angle = way * layer.spin * whole_turn * share;
    } else {
      mote.stretch.y *= way;
      mote.angle = angle_along_arc(from, to, arc, along);
    }
    return mote;
  }

  void beam(Point to, float share, std::vector<Mote>& motes) const {
    const Point from = spot(layer.from, to);
    const float length = ratio((to - from).length(), layer.size * places.tile);
    const int links =
        static_cast<int>(std::clamp(std::round(length), 1.F, ratio(most_beam_links, 1)));
    const float grown = std::min(1.F, share / 0.3F) * static_cast<float>(links);
    for (int link = 0; static_cast<float>(link) < grown && std::ssize(motes) < most_motes; ++link) {
      const float part = std::min(1.F, grown - static_cast<float>(link));
      const bool flipped = layer.flicker && scatter(link, static_cast<int>(share * 9)) < 0.5F;
      motes.push_back(
          {between(from, to, ratio(static_cast<float>(link) + part / 2, links)),
           {1.02F * part * ratio(length, links), (flipped ? -1.F : 1.F) * dwindling(share)},
           (to - from).angle()});
    }
  }

  // `turn` is its own place in a circle, and `luck` is from 0 to 1.
  Mote one(Point at, float share, float turn, float luck) const {
    const float radius = layer.radius * places.tile;
    const auto around = [&](float angle) {
      return Point(std::cos(angle), std::sin(angle) * (low() ? tile_depth * 0.7F : tile_depth));
    };
    const Point aside = around(turn) * (radius * std::sqrt(luck));
    const float own = layer.count > 1 || layer.at == EffectPlace::area ? 0.75F + 0.4F * luck : 1;
    const float spun = layer.spin * whole_turn * share;
    const float size = own * popping(share) * dwindling(share);
    switch (layer.move) {
      case EffectMove::fly: return fly(at + aside, share);
      case EffectMove::rise:
        return {
            at + aside + Point(0.06F * places.tile * std::sin(turn + 7 * share), -height() * share),
            {ahead() * size, size},
            spun};
      case EffectMove::scatter:
        return {at + around(turn) * (radius * (0.6F + 0.4F * luck) * slowing(share)) -
                    Point(0, height() * swell(share, 0, 1)),
                both_ways(size), layer.upright ? 0 : turn + spun};
      case EffectMove::whirl:
        return {at + Point(std::cos(turn + spun), 0.4F * std::sin(turn + spun)) * radius -
                    Point(0, height() * share),
                both_ways(size), layer.upright ? 0 : 0.5F * std::sin(turn + spun)};
      case EffectMove::grow: {
        const float sway = layer.flicker ? 1 + 0.12F * std::sin(turn + 30 * share) : 1;
        const float tall = size * sway;
        return {at + aside - Point(0, 0.42F * layer.size * places.tile * tall),
                {(luck < 0.5F ? -1.F : 1.F) * std::sqrt(size * own), tall}};
      }
      case EffectMove::spread: {
        const float wide =
            0.15F + 0.85F * slowing(layer.upright ? std::min(1.F, 4 * share) : share);
        return {at + aside, {wide, wide * tile_depth}, 0, dwindling(share)};
      }
      case EffectMove::beam:
      case EffectMove::show: break;
    }
    const float shown = own * popping(share) * (0.7F + 0.3F * dwindling(share));
    return {at + aside - Point(0, height()), {ahead() * shown, shown}, spun, dwindling(share)};
  }
};

}  // namespace

std::vector<Mote> motes_of(const EffectLayer& layer, const EffectPlaces& places, float time) {
  const float share = ratio(time - layer.during[0], layer.during[1] - layer.during[0]);
  if (share < 0 || share >= 1) return {};
  const Sprinkle sprinkle{layer, places};
  const float widest = sprinkle.reach_to(sprinkle.farthest());
  std::vector<Mote> motes;
  int index = 0;
  for (const Point at : sprinkle.spots()) {
    const float first_turn = scatter(places.seed, ++index);
    for (int copy = 0; copy < layer.count; ++copy) {
      const float luck = scatter(places.seed, index, copy + 1);
      // Over an area, they begin near the user and pass outward.
      const float order =
          layer.at == EffectPlace::area && layer.move != EffectMove::fly
              ? std::min(1.F, 0.7F * ratio(sprinkle.reach_to(at), widest) + 0.3F * luck)
          : layer.at == EffectPlace::area ? luck
                                          : ratio(copy, layer.count - 1);
      const float own = (share - layer.stagger * order) / (1 - layer.stagger);
      if (own < 0 || own >= 1) continue;
      if (layer.move == EffectMove::beam) {
        sprinkle.beam(at, own, motes);
      } else {
        const float turn = whole_turn * (first_turn + ratio(copy, layer.count));
        motes.push_back(sprinkle.one(at, own, turn, luck));
      }
    }
  }
  if (layer.move != EffectMove::beam)
    std::ranges::stable_sort(motes, {}, [](const Mote& mote) { return mote.at.y; });
  return motes;
}

Point along_arc(Point from, Point to, float height, float share) {
  return between(from, to, share) - Point(0, 4 * height * share * (1 - share));
}

float angle_along_arc(Point from, Point to, float height, float share) {
  return (to - from - Point(0, 4 * height * (1 - 2 * share))).angle();
}

}  // namespace othismos
