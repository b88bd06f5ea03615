#include "client/modules/phalanx/line_up.h"

namespace othismos {
namespace {

// From the middle to just behind the back of a square.
constexpr float square_depth = 4.3F;
// Crests and spears stand out of their cells.
constexpr float headroom = 0.2F;

// While an ally draws them up, our men stand about in any order.
Footholds on_parade(const LineUp& lines) {
  Footholds all;
  const int files = std::max(1, lines.files());
  for (int index = 0; const auto& [id, man] : lines.view.men) {
    if (!lines.ours(id) || man.status() != wire::Hoplite::STANDING) continue;
    all[id] = lines.place(true, index % files, index / files);
    ++index;
  }
  return all;
}

}  // namespace

Box ReserveBench::box() const {
  const float height = part(false).height + part(true).height;
  return {-square_depth - ratio(columns(), 1), -height / 2, columns(), height};
}

Box ReserveBench::part(bool reserve) const {
  const auto height_for = [&](int men) {
    const int rows = (men + columns() - 1) / columns();
    return men == 0 ? 0 : label_height + headroom + ratio(rows, 1);
  };
  const float upper = height_for(queued);
  const float lower = height_for(reserved);
  return {-square_depth - ratio(columns(), 1), (reserve ? upper - lower : -upper - lower) / 2,
          columns(), reserve ? lower : upper};
}

Point ReserveBench::place(bool reserve, int index) const {
  const int line = index / columns();
  return part(reserve).at(columns() - 1 - index % columns(), line) +
         Point(0.5F, 0.5F + label_height + headroom / 2);
}

int LineUp::files() const {
  // The server's word sizes lists and loops.
  constexpr int widest = 16;
  return std::clamp(view.pitch.files(), 0, widest);
}

Point LineUp::seam(int file) const {
  return {side == 0 ? view.shift(file) : -view.shift(file), ratio(2 * file + 1 - files(), 2)};
}

Point LineUp::place(bool of_ours, int file, int rank) const {
  return seam(file) + Point(ratio(2 * rank + 1, of_ours ? -2 : 2), 0);
}

Footholds LineUp::footholds(const std::optional<ReserveBench>& bench) const {
  Footholds all;
  for (const bool of_ours : {true, false}) {
    const wire::BattleOrder& order = wall(of_ours).order();
    for (int file = 0; file < order.files_size(); ++file) {
      for (int rank = 0; const int man : order.files(file).men())
        all[man] = place(of_ours, file, rank++);
    }
  }
  if (!bench)
    return view.clash.phase() == wire::Clash::DEPLOYMENT && all.empty() ? on_parade(*this) : all;
  const wire::BattleOrder& order = wall(true).order();
  for (int index = 0; const int man : order.queue()) all[man] = bench->place(false, index++);
  for (int index = 0; const int man : order.reserve()) all[man] = bench->place(true, index++);
  return all;
}

Footholds LineUp::waiting() const {
  constexpr int most_shown = 12;
  Footholds all;
  for (const bool of_ours : {true, false}) {
    const wire::BattleOrder& order = wall(of_ours).order();
    const int ranks = order.formation() == wire::SQUARE ? 4 : 2;
    for (int index = 0; index < std::min(most_shown, order.queue_size()) && files() > 0; ++index) {
      const float behind = 0.3F + 0.55F * ratio(index / files(), 1);
      all[order.queue(index)] =
          place(of_ours, index % files(), ranks) + Point(of_ours ? -behind : behind, 0);
    }
  }
  return all;
}

std::optional<FilePost> LineUp::post(int man) const {
  const auto& all = wall(ours(man)).order().files();
  for (int file = 0; file < all.size(); ++file) {
    const auto found = std::ranges::find(all[file].men(), man);
    if (found != all[file].men().end())
      return FilePost{file, static_cast<int>(found - all[file].men().begin())};
  }
  return std::nullopt;
}

const wire::ShoveOption* LineUp::shove(bool of_ours, int file) const {
  const auto& shoves = view.lane(file).shoves();
  const auto found = std::ranges::find(shoves, of_ours ? side : 1 - side, &wire::ShoveOption::side);
  return found == shoves.end() ? nullptr : &*found;
}

std::vector<int> LineUp::gauged_files() const {
  std::vector<int> gauged;
  for (int file = 0; file < files(); ++file) {
    const wire::Lane& lane = view.lane(file);
    if (!lane.shoves().empty() || lane.pressure() != 0 || !lane.feature().empty())
      gauged.push_back(file);
  }
  return gauged;
}

std::optional<int> LineUp::gauge_at(Point at) const {
  for (const int file : gauged_files()) {
    if (Box::around(seam(file), 0.2F).holds(at)) return file;
  }
  return std::nullopt;
}

std::optional<int> man_at(const Footholds& footholds, Point at) {
  for (const auto& [man, place] : footholds) {
    if (cell_around(place).holds(at)) return man;
  }
  return std::nullopt;
}

std::optional<int> nearest_towards(const std::vector<Point>& places, Point from, Point way) {
  std::optional<int> nearest;
  float least = 0;
  for (int index = 0; index < std::ssize(places); ++index) {
    const Point offset = places[index] - from;
    const float ahead = offset.x * way.x + offset.y * way.y;
    // What is straight ahead beats what is as near but off to one side.
    const float detour = 3 * offset.length() - 2 * ahead;
    if (ahead < 0.01F || (nearest && detour >= least)) continue;
    nearest = index;
    least = detour;
  }
  return nearest;
}

}  // namespace othismos
