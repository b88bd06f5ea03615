#include "client/modules/world/map_layout.h"

namespace othismos {
namespace {

constexpr float token_in_markers = 1.3F;
constexpr float half_turn = std::numbers::pi_v<float>;

}  // namespace

float area_shared(Box one, Box other) {
  const Box shared = one.within(other);
  return shared.width * shared.height;
}

MapLayout::MapLayout(const WorldView& world, const MapProjection& projection,
                     const std::map<int, Point>& lags)
    : world_(world),
      projection_(projection),
      marker_(world_shape.x / 32 * std::min(projection.scale(), std::sqrt(projection.scale()))) {
  std::map<std::pair<float, float>, std::vector<int>> together;
  for (const auto& [id, force] : world.forces) {
    const Point point = point_of(world, force.spot());
    together[{point.x, point.y}].push_back(id);
  }
  for (const auto& [point, forces] : together)
    stand_round(world.forces.at(forces.front()).spot(), forces);
  for (auto& [id, token] : tokens_) {
    if (const Point* lag = entry_in(lags, id)) token = token.moved(*lag * projection.scale());
  }
}

void MapLayout::stand_round(const wire::Spot& spot, const std::vector<int>& forces) {
  const float side = marker_ * token_in_markers;
  const auto total = static_cast<float>(forces.size());
  if (spot.length() > 0 && forces.size() == 1) {
    tokens_[forces.front()] = Box::around(at(spot), side);
    return;
  }
  // Far enough out to clear the marker, and for all of them to fit in one ring.
  const float ring = side / 2 / std::sin(half_turn / std::max(total, 2.F));
  const float radius = std::max(spot.length() > 0 ? 0 : (marker_ + side) / 2, ring);
  const float apart = 2 * std::asin(std::min(1.F, side / 2 / radius));
  const auto token = [&](float middle, std::size_t nth) {
    const float angle = middle + apart * (static_cast<float>(nth) - (total - 1) / 2);
    return Box::around(at(spot) + heading(angle) * radius, side);
  };
  const auto trouble = [&](float middle) {
    float sum = 0;
    for (std::size_t nth = 0; nth < forces.size(); ++nth) sum += crowding(token(middle, nth));
    return std::round(sum);
  };
  // Above it, unless a neighbour is in the way.
  constexpr std::array turns{-0.5F, -0.25F, -0.75F, 0.F, 1.F, 0.25F, 0.75F, 0.5F};
  const float turn =
      std::ranges::min(turns, {}, [&](float one) { return trouble(one * half_turn); });
  for (std::size_t nth = 0; nth < forces.size(); ++nth)
    tokens_[forces[nth]] = token(turn * half_turn, nth);
}

// How deep it stands in other things, all of which are round, or beyond the map's edge.
float MapLayout::crowding(Box token) const {
  const auto depth = [&](Box other) {
    const float distance = (other.centre() - token.centre()).length();
    return std::max(0.F, (other.width + token.width) / 2 - distance);
  };
  float sum = token.width - area_shared(token, projection_.extent) / token.height;
  for (int place = 0; place < world_.map.places_size(); ++place) sum += depth(place_box(place));
  for (const auto& [id, other] : tokens_) sum += depth(other);
  return sum;
}

MapTarget MapLayout::target_at(Point on_screen) const {
  MapTarget target;
  if (!projection_.stage.holds(on_screen)) return target;
  float nearest = 0.8F * marker_;
  for (int place = 0; place < world_.map.places_size(); ++place) {
    const float distance = (at(place) - on_screen).length();
    if (distance < std::exchange(nearest, std::min(nearest, distance))) target.place = place;
  }
  // A marker's middle is always its place's, even under a force that is passing.
  if (nearest < 0.3F * marker_) return target;
  for (const auto& [id, token] : tokens_) {
    if ((token.centre() - on_screen).length() > token.width / 2) continue;
    const wire::Spot& spot = world_.forces.at(id).spot();
    return {spot.length() == 0 ? std::optional(spot.to()) : std::nullopt, id};
  }
  for (std::size_t index = 0; index < world_.routes.size() && !target.place; ++index) {
    const Point from = at(world_.routes[index].from());
    const Point way = at(world_.routes[index].to()) - from;
    const Point offset = on_screen - from;
    const float along = ratio(offset.x * way.x + offset.y * way.y, way.x * way.x + way.y * way.y);
    if ((offset - way * std::clamp(along, 0.F, 1.F)).length() < marker_ / 4) target.route = index;
  }
  return target;
}

std::pair<Box, float> LabelRoom::best_beside(Box anchor, Point size, bool rather_above) const {
  const float middle = anchor.centre().x - size.x / 2;
  const float level = anchor.centre().y - size.y / 2;
  const float first = rather_above ? anchor.y - size.y : anchor.bottom();
  const float second = rather_above ? anchor.bottom() : anchor.y - size.y;
  const float leftwards = anchor.right() - size.x;
  const std::array corners{Point(middle, first),
                           Point(anchor.right(), level),
                           Point(anchor.x - size.x, level),
                           Point(middle, second),
                           Point(anchor.x, first),
                           Point(leftwards, first),
                           Point(anchor.x, second),
                           Point(leftwards, second),
                           Point(anchor.right(), anchor.centre().y),
                           Point(anchor.x - size.x, anchor.centre().y),
                           Point(anchor.right(), anchor.centre().y - size.y),
                           Point(anchor.x - size.x, anchor.centre().y - size.y)};
  std::pair best(Box(), std::numeric_limits<float>::max());
  for (const Point corner : corners) {
    const Box box(corner.x, corner.y, size.x, size.y);
    float covered = size.x * size.y - area_shared(box, bounds_);
    for (const Box other : taken_) covered += area_shared(box, other);
    // Less is only the rounding of boxes that touch.
    if (covered < 1) return {box, 0};
    if (covered < best.second) best = {box, covered};
  }
  return best;
}

std::optional<Box> LabelRoom::claim(Box anchor, Point size, bool rather_above) {
  const auto [box, covered] = best_beside(anchor, size, rather_above);
  if (covered > 0) return std::nullopt;
  return taken_.emplace_back(box);
}

Box LabelRoom::insist(Box anchor, Point size, bool rather_above) {
  return taken_.emplace_back(best_beside(anchor, size, rather_above).first);
}

}  // namespace othismos
