#include "client/modules/match/pings.h"

namespace othismos {
namespace {

// What a Mark's x and y count up to, across any board.
constexpr Point mark_span(896, 576);
constexpr float ping_seconds = 4;

std::string kind_of_board(const std::string& board) {
  return board.substr(0, board.find_first_not_of("abcdefghijklmnopqrstuvwxyz"));
}

}  // namespace

std::optional<wire::Mark> mark_at(Point point, Box extent, const std::string& board) {
  if (!extent.holds(point)) return std::nullopt;
  wire::Mark mark;
  mark.set_board(kind_of_board(board));
  mark.set_which(board.substr(mark.board().size()));
  mark.set_x(static_cast<int>(std::round((point.x - extent.x) / extent.width * mark_span.x)));
  mark.set_y(static_cast<int>(std::round((point.y - extent.y) / extent.height * mark_span.y)));
  return mark;
}

bool Ping::hear(const wire::Mark& mark, const std::string& board) {
  // An earlier client or server tells only the kind.
  const std::string compared = mark.which().empty() ? kind_of_board(board) : board;
  if (mark.board() + mark.which() != compared) return false;
  mark_ = mark;
  board_ = board;
  seconds_left_ = ping_seconds;
  return true;
}

std::optional<Point> Ping::place(const std::string& board, Box extent, Box stage) const {
  if (seconds_left_ <= 0 || board != board_) return std::nullopt;
  const Point marked = extent.at(ratio(mark_.x(), mark_span.x) * extent.width,
                                 ratio(mark_.y(), mark_span.y) * extent.height);
  return Point(std::clamp(marked.x, stage.x, stage.right()),
               std::clamp(marked.y, stage.y, stage.bottom()));
}

}  // namespace othismos
