#include "client/modules/phalanx/march.h"

#include "client/modules/phalanx/field_camera.h"

namespace othismos {
namespace {

constexpr float seconds_to_change_clip = 0.22F;
constexpr std::size_t most_fallen = 48;

// At a run while it is far, and slowing at the last.
Point walked_towards(Point from, Point to, float seconds) {
  const float distance = (to - from).length();
  const float step = seconds * std::max(1.F, std::min(6 * distance, 2 + distance));
  return step >= distance ? to : between(from, to, step / distance);
}

const char* standing_clip(const LineUp& lines, int id) {
  const wire::Hoplite& man = lines.view.man(id);
  const std::optional<FilePost> post = lines.post(id);
  if (!post) return "rest";
  if (man.open()) return man.acted() ? "open-rest" : "open";
  if (lines.view.clash.phase() != wire::Clash::FIGHTING) return "idle";
  if (man.acted()) return "rest";
  if (lines.view.man(id).wavering()) return "waver";
  return post->rank < 3 ? "ready" : "idle";
}

}  // namespace

void LineMarch::advance(const LineUp& lines, const std::optional<ReserveBench>& bench,
                        float seconds, bool still) {
  constexpr float ample = 1000;
  const float elapsed = still ? ample : seconds;
  lay_out_fallen(lines);
  move_men(lines, bench, elapsed);
  seams_.resize(lines.files());
  for (int file = 0; float& seam : seams_)
    seam = walked_towards({seam, 0}, {lines.seam(file++).x, 0}, elapsed).x;

  // Each comes to rest, so that a drawing is not made afresh for a hair's difference.
  const auto towards = [stride = 1 - std::exp(-6 * elapsed)](float from, float to) {
    return std::abs(to - from) < 0.002F ? to : std::lerp(from, to, stride);
  };
  if (lines.files() == 0) return;
  const float daylight = ratio(lines.view.clash.fatigue(), lines.view.pitch.fatigue());
  const float hour = std::clamp(1 - daylight, 0.F, 1.F);
  // Neither glides in from a view that had no ground yet.
  hour_ = extent_ ? towards(hour_, hour) : hour;
  const Box to = field_extent(lines, bench);
  const Box from = extent_.value_or(to);
  extent_ = Box(towards(from.x, to.x), towards(from.y, to.y), towards(from.width, to.width),
                towards(from.height, to.height));
}

void LineMarch::lay_out_fallen(const LineUp& lines) {
  std::erase_if(fallen_, [&](const auto& body) {
    return lines.view.man(body.first).status() != wire::Hoplite::FALLEN;
  });
  for (const auto& [id, man] : lines.view.men) {
    if (man.status() != wire::Hoplite::FALLEN || fallen_.size() >= most_fallen) continue;
    // One who fell before we came lies somewhere near his own front.
    const int file = static_cast<int>(scatter(id, 1) * ratio(lines.files(), 1));
    const Point unseen((lines.ours(id) ? -1.F : 1.F) * (0.5F + scatter(id, 2)), lines.seam(file).y);
    fallen_.emplace(id, men_.contains(id) ? men_.at(id) : unseen);
  }
}

void LineMarch::move_men(const LineUp& lines, const std::optional<ReserveBench>& bench,
                         float seconds) {
  Footholds men = lines.footholds(bench);
  men.merge(lines.waiting());
  for (auto& [man, place] : men) {
    const float forward = lines.ours(man) ? 1 : -1;
    const Point goal = place;
    // Newcomers march on from behind their own line.
    place = walked_towards(men_.contains(man) ? men_.at(man) : goal - Point(4 * forward, 0), goal,
                           seconds);
    const char* upright = place == goal ? standing_clip(lines, man) : "walk";
    const char* clip = lines.view.man(man).prone() ? "prone" : upright;
    HopliteBearing& bearing = bearings_[man];
    if (bearing.clip != clip) bearing = {clip, bearing.clip, 1, (goal.x - place.x) * forward < 0};
    bearing.lingering = std::max(0.F, bearing.lingering - seconds / seconds_to_change_clip);
  }
  men_ = std::move(men);
  std::erase_if(bearings_, [&](const auto& bearing) { return !men_.contains(bearing.first); });
}

Point LineMarch::spot(int man) const {
  if (men_.contains(man)) return men_.at(man);
  return fallen_.contains(man) ? fallen_.at(man) : Point(0, -100);
}

HopliteBearing LineMarch::bearing(int man) const {
  return bearings_.contains(man) ? bearings_.at(man) : HopliteBearing{"idle"};
}

}  // namespace othismos
