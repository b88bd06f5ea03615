#include <climits>

#include "tests/client/ground/drawn_map.h"
#include "tests/player/blank_canvas.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Notes what is put on it.
class LandRecord : public BlankCanvas {
 public:
  struct Placing {
    Box box;
    Point top;  // Where the pose takes the middle of its top edge.
    float opacity = 1;

    bool operator==(const Placing&) const = default;
  };

  LandRecord() : BlankCanvas(shared_typesetter()) {}

  void fill(Box box, Colour /*colour*/) override { fills.push_back(box); }
  void draw(const std::string& drawing, Box /*box*/, const Look& /*look*/) override {
    names.insert(drawing);
  }
  void place(const std::string& drawing, Box /*box*/, const Affine& /*pose*/,
             Colour /*tint*/) override {
    names.insert(drawing);
  }
  void place(const Made& made, Box box, const Affine& pose, Colour tint) override {
    if (keys.insert(made.key).second && made.svg) made.svg();
    placings.push_back({box, pose(box.at(box.width / 2, 0)), tint.opacity});
  }
  bool prepare(const Made& made, Point /*size*/) override {
    if (ready) prepared.insert(made.key);
    return prepared.contains(made.key);
  }

  bool ready = true;  // To draw any that it has not drawn yet.
  std::set<std::uint64_t> prepared;
  std::vector<Box> fills;
  std::vector<Placing> placings;
  std::set<std::string> names;
  std::set<std::uint64_t> keys;

 private:
  static Typesetter& shared_typesetter() {
    static Typesetter one;
    return one;
  }
};

constexpr Box land_window{0, 0, 1280, 720};

// A column in a hall that is too large for the land beyond it to be seen.
struct ColumnInHall {
  ColumnInHall() {
    std::vector<std::string> rows(41, std::string(41, '_'));
    rows[20][20] = 'I';
    ground = drawn_map(rows, "crete");
    board = Board::fitted(ground, land_window, 64, {20, 20});
  }

  Upright man_at(Point tiles, std::function<void(float)> paint) const {
    const Point feet = board.at(tiles + Point(0.5F, 0.5F));
    return {
        feet, {feet.x - 22, feet.y - board.stature(), 44, board.stature()}, true, std::move(paint)};
  }
  float column_opacity(const Upright& upright) const {
    LandRecord canvas;
    paint_uprights(canvas, {board, ground, lore}, {upright});
    REQUIRE(canvas.placings.size() == 1);
    return canvas.placings[0].opacity;
  }

  Lore lore = lore_with_art();
  wire::Ground ground;
  Board board;
};

}  // namespace

TEST_CASE_METHOD(ColumnInHall, "Uprights and props are painted from the far to the near") {
  LandRecord canvas;
  std::vector<std::pair<char, std::size_t>> order;
  const auto noting = [&](char name) {
    return [&, name](float /*opacity*/) { order.emplace_back(name, canvas.placings.size()); };
  };
  paint_uprights(canvas, {board, ground, lore},
                 {man_at({20, 21}, noting('s')), man_at({20, 19}, noting('n'))});
  CHECK(order == decltype(order){{'n', 0}, {'s', 1}});
}

TEST_CASE_METHOD(ColumnInHall, "A prop fades only while it hides one who must be seen") {
  const auto unseen = [](float /*opacity*/) {};
  // A column is about as tall as a man. It hides over a quarter of one who is three quarters of a
  // tile behind its foot, and only the shins of one who is a whole tile behind.
  const float faintest = column_opacity(man_at({20, 19.55}, unseen));
  CHECK(faintest < 0.5F);
  CHECK(column_opacity(man_at({20, 19.3}, unseen)) > faintest);
  CHECK(column_opacity(man_at({20, 19.3}, unseen)) < 1);
  CHECK(column_opacity(man_at({20, 21}, unseen)) == 1);
  CHECK(column_opacity(man_at({21, 19.55}, unseen)) == 1);
  Upright bystander = man_at({20, 19.55}, unseen);
  bystander.must_be_seen = false;
  CHECK(column_opacity(bystander) == 1);

  const auto tile = [&](int cell) { return Upright{board.centre(cell), board.box(cell)}; };
  CHECK(column_opacity(tile(19 * 41 + 20)) < 0.5F);
  CHECK(column_opacity(tile(20 * 41 + 20)) == 1);
}

TEST_CASE_METHOD(ColumnInHall, "A giant fades before a man, but a man in a file does not") {
  float opacity = 0;
  Upright front = man_at({16, 21}, [&](float given) { opacity = given; });
  const Upright behind = man_at({16, 20}, [](float /*opacity*/) {});
  LandRecord canvas;
  paint_uprights(canvas, {board, ground, lore}, {front, behind});
  CHECK(opacity == 1);
  front.body = front.body.inset(-board.tile);
  paint_uprights(canvas, {board, ground, lore}, {front, behind});
  CHECK(opacity < 0.6F);
}

TEST_CASE("Leaves, waves and flames move with the time, and nothing is baked again for it") {
  const Lore lore = lore_with_art();
  const std::string row(40, GENERATE('F', '"', '~', 'S'));
  const wire::Ground ground = drawn_map(std::vector(40, row), "attica");
  const Board board = Board::fitted(ground, {0, 0, 200, 200}, 64, {20, 20});
  const auto painted_at = [&](float time) {
    LandRecord canvas;
    paint_land(canvas, {board, ground, lore, time});
    paint_uprights(canvas, {board, ground, lore, time}, {});
    return std::pair(canvas.placings, canvas.keys);
  };
  CHECK(painted_at(1) == painted_at(1));
  CHECK(painted_at(1).first != painted_at(2).first);
  CHECK(painted_at(1).second == painted_at(2).second);
}

TEST_CASE("The land fills the window, in plain colours until it is baked") {
  const Lore lore = lore_with_art();
  const wire::Ground ground = drawn_map({"...", ".=.", "..."}, "attica");
  const Board board = Board::fitted(ground, land_window);
  LandRecord canvas;
  canvas.ready = GENERATE(false, true);
  CHECK(prepare_land(canvas, {board, ground, lore}) == canvas.ready);
  paint_land(canvas, {board, ground, lore});
  CHECK(canvas.fills.empty() == canvas.ready);
  std::vector<Box> covered = canvas.fills;
  for (const auto& placing : canvas.placings) covered.push_back(placing.box);
  for (int at = 0; at < 17 * 17; ++at) {
    const Point point(0.5F + 79.9F * ratio(at % 17, 1), 0.5F + 44.9F * std::floor(ratio(at, 17)));
    CHECK(std::ranges::any_of(covered, [&](Box box) { return box.holds(point); }));
  }
}

TEST_CASE("Land that has changed is shown as it was until it is baked again") {
  const Lore lore = lore_with_art();
  const wire::Ground before = drawn_map({"...", ".=.", "..."}, "attica");
  const wire::Ground after = drawn_map({"...", ".:.", "..."}, "attica");
  const Board board = Board::fitted(before, {0, 0, 300, 200});
  LandRecord canvas;
  paint_land(canvas, {board, before, lore});
  const auto shown = std::exchange(canvas.keys, {});
  canvas.ready = false;
  paint_land(canvas, {board, after, lore});
  CHECK(canvas.fills.empty());
  CHECK(canvas.keys == shown);
  canvas.ready = true;
  paint_land(canvas, {board, after, lore});
  CHECK(canvas.keys.size() > shown.size());
}

TEST_CASE("The land just out of sight is baked before a pan comes to it") {
  const Lore lore = lore_with_art();
  const wire::Ground ground = drawn_map(std::vector(40, std::string(40, '.')), "attica");
  const Box window(0, 0, 300, 200);
  LandRecord canvas;
  paint_land(canvas, {Board::fitted(ground, window, 64, {20, 20}), ground, lore});
  canvas.ready = false;
  paint_land(canvas, {Board::fitted(ground, window, 64, {23, 17}), ground, lore});
  CHECK(canvas.fills.empty());
  paint_land(canvas, {Board::fitted(ground, window, 64, {32, 20}), ground, lore});
  CHECK_FALSE(canvas.fills.empty());
}

TEST_CASE("A large map costs only what is seen of it") {
  const Lore lore = lore_with_art();
  const wire::Ground ground = drawn_map(std::vector(256, std::string(256, '.')), "attica");
  LandRecord field;
  paint_land(field, {Board::fitted(ground, land_window, 64, {100, 100}), ground, lore});
  // The window touches up to 21 x 16 tiles, and so up to 6 x 5 chunks.
  CHECK(field.keys.size() <= 30);
  LandRecord poster;
  paint_map_picture(poster, {0, 0, 300, 200}, ground, lore);
  CHECK(poster.keys.empty());
  CHECK(poster.fills.size() <= std::size_t{64} * 64);
}

TEST_CASE("A maker's own floor and prop are painted by their names") {
  const Lore lore = lore_with_art({{"terrain/sand", "<svg/>"}, {"terrain/forest", "<svg/>"}});
  const wire::Ground ground = drawn_map({"....", ".:F.", "...."}, "attica");
  LandRecord canvas;
  paint_map_picture(canvas, {0, 0, 300, 200}, ground, lore);
  CHECK(canvas.names == std::set<std::string>{"terrain/forest", "terrain/sand"});
}

TEST_CASE("A ground that makes no sense is painted, at a bounded cost") {
  const Lore lore = lore_with_art();
  wire::Ground ground = drawn_map({"F~#X"}, "../nowhere");
  ground.set_width(GENERATE(-3, 0, 9, INT_MAX));
  ground.set_height(GENERATE(0, 7, INT_MAX));
  ground.set_cells(0, -1);
  ground.set_cells(1, INT_MAX);
  for (const int cell : {-5, INT_MAX}) {
    ground.add_exits(cell);
    ground.add_shrines(cell);
  }
  LandRecord canvas;
  paint_map_picture(canvas, {0, 0, 300, 200}, ground, lore);
  CHECK(canvas.fills.size() + canvas.placings.size() > 0);
  CHECK(canvas.fills.size() + canvas.placings.size() < 10000);
}

}  // namespace othismos
