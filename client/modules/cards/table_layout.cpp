#include "client/modules/cards/table_layout.h"

#include "client/modules/cards/card_choice.h"

namespace othismos {
namespace {

// These are in cells.
constexpr Point table_shape(5.1F, 3.4F);
constexpr float paired_table_width = 6.5F;
constexpr float band_width = 3.16F;

}  // namespace

TableLayout::TableLayout(Box stage)
    : stage_(stage),
      paired_(stage.width * table_shape.y >= stage.height * paired_table_width),
      pitch_(std::min(stage.width / table_shape.x, stage.height / table_shape.y)) {}

Box TableLayout::band() const {
  const float width = band_width * pitch_;
  return {stage_.centre().x - width / 2, stage_.y, width, stage_.height};
}

Box TableLayout::cell(int index) const {
  const int across = index % 3;
  const int down = index / 3;
  return cells().part(0, 0, pitch_, pitch_).across(across).down(down).inset(pitch_ / 56);
}

Box TableLayout::held(Livery livery, int place) const {
  const float margin = band().x - stage_.x;
  const float way = livery == Livery::ours ? -1 : 1;
  const Point middle = stage_.centre() + Point(way * (band().width + margin) / 2, 0);
  const auto from_middle = static_cast<float>(place - 2);
  if (!paired_) {
    const float side = std::min(stage_.height / 5.15F, 0.8F * margin);
    return Box::around(middle + Point(0, from_middle * side), side);
  }
  const float side = std::min(pitch_, margin / 2.1F);
  return Box::around(middle + Point(way * (place % 2 == 0 ? 0.5F : -0.5F), from_middle / 2) * side,
                     side);
}

Box TableLayout::extent() const {
  const Point size = table_shape * pitch_;
  const Point corner = stage_.centre() - size * 0.5F;
  return {corner.x, corner.y, size.x, size.y};
}

std::optional<int> TableLayout::cell_at(Point point) const {
  for (int index = 0; index < cells_on_table; ++index) {
    if (cell(index).holds(point)) return index;
  }
  return std::nullopt;
}

std::optional<int> TableLayout::held_at(Point point, int count) const {
  for (int place = 0; place < std::min(count, cards_in_hand); ++place) {
    if (held(Livery::ours, place).holds(point)) return place;
  }
  return std::nullopt;
}

}  // namespace othismos
