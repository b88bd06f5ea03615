#include "client/modules/town/procession.h"

#include "client/modules/common/walking.h"
#include "client/modules/ground/board.h"

namespace othismos {
namespace {

constexpr float tiles_between_heroes = 0.9F;
constexpr int cells_kept_behind = 6;

}  // namespace

Procession::Procession(const std::vector<int>& cells)
    : way_(cells.begin(), cells.end()), along_(ratio(cells.size() - 1, 1)) {}

void Procession::walk(const google::protobuf::RepeatedField<int>& path) {
  if (!path.empty()) way_.insert(way_.end(), path.begin() + 1, path.end());
}

void Procession::advance(float tiles) {
  const float last = ratio(way_.size() - 1, 1);
  rested_ = along_ + tiles < last ? 0 : std::min(1.F, rested_ + along_ + tiles - last);
  walked_ = along_ + tiles < last ? walked_ + tiles : 0;
  for (along_ = std::min(along_ + tiles, last); along_ >= cells_kept_behind + 1; --along_)
    way_.pop_front();
}

std::optional<Footstep> Procession::footstep() const {
  if (steps_left() == 0) return std::nullopt;
  const auto from = static_cast<std::size_t>(along_);
  return Footstep{way_[from], way_[from + 1], along_ - std::floor(along_)};
}

Marcher Procession::marcher(int place_in_file, int columns) const {
  const int last = static_cast<int>(way_.size()) - 1;
  const auto point = [&](int index) {
    return middle_of_cell(way_[std::clamp(index, 0, last)], columns);
  };
  const float wanted = along_ - tiles_between_heroes * ratio(place_in_file, 1);
  const float along = std::max(0.F, wanted);
  const int from = static_cast<int>(along);
  Marcher one{between(point(from), point(from + 1), along - std::floor(along))};
  // Off the line by turns, or a file that goes north would be one heap. Those for whom the way is
  // too short stand closer.
  const float aside = place_in_file == 0 ? 0.F : place_in_file % 2 == 1 ? -1.F : 1.F;
  one.at = one.at + Point(0.2F, 0.1F) * aside + Point(0.3F * (wanted - along), 0);
  // It faces as it last went east or west.
  for (int step = std::min(static_cast<int>(std::ceil(along)), last); step > 0; --step) {
    if (point(step).x == point(step - 1).x) continue;
    one.leftward = point(step).x < point(step - 1).x;
    return one;
  }
  one.leftward = 2 * one.at.x > ratio(columns, 1);
  return one;
}

std::vector<int> way_up_to(int cell, const wire::Stay& stay, const wire::Ground& ground) {
  const Board board = Board::fitted(ground, {});
  const Point middle = Point(board.columns - 1, board.rows - 1) * 0.5F;
  std::vector<int> way{cell};
  while (way.size() < 4) {
    std::vector<int> open;
    for (const wire::Facing side : all_facings) {
      const int next = board.beside(way.front(), side).value_or(-1);
      if (std::ranges::count(stay.walks(), next) > 0 && std::ranges::count(way, next) == 0)
        open.push_back(next);
    }
    if (open.empty()) break;
    way.insert(way.begin(), std::ranges::max(open, {}, [&](int one) {
                 return (board.place(one) - middle).length();
               }));
  }
  return way;
}

}  // namespace othismos
