#include "client/modules/ground/ground.h"

#include "client/modules/ground/chunk.h"
#include "client/modules/ground/props.h"
#include "client/paint/digest.h"

namespace othismos {
namespace {

// How the land is cut up. Where it would take more chunks, it is shown in plain colours.
struct ChunkGrade {
  int span;
  bool fine;
  int most;
};

constexpr ChunkGrade field_grade{4, true, 200};
constexpr ChunkGrade picture_grade{8, false, 20};

// The key with which each chunk was last ready, to stand in while it is baked again.
class ReadyChunks {
 public:
  explicit ReadyChunks(const ArtFiles& /*files*/) {}

  std::uint64_t& key(const LandChunk& chunk, const LandPlan& plan) {
    constexpr std::size_t most_kept = 4000;
    if (keys_.size() > most_kept) keys_.clear();
    return keys_[digest(chunk.left, chunk.top, chunk.span, plan.seed, plan.columns, plan.rows)];
  }

 private:
  std::map<std::uint64_t, std::uint64_t> keys_;
};

std::vector<LandChunk> chunks_over(TileSpan seen, ChunkGrade grade) {
  std::vector<LandChunk> chunks;
  if (seen.count() > std::int64_t{grade.most} * grade.span * grade.span) return chunks;
  // They begin a tile off the map, or its thin border alone would take a row and a column of them.
  const auto first = [&](int tile) {
    return static_cast<int>(std::floor(ratio(tile + 1, grade.span))) * grade.span - 1;
  };
  for (int top = first(seen.top); top < seen.bottom; top += grade.span) {
    for (int left = first(seen.left); left < seen.right; left += grade.span)
      chunks.push_back({left, top, grade.span, grade.fine});
  }
  return chunks;
}

TileSpan tiles_of_chunk(const LandChunk& chunk) {
  return {chunk.left, chunk.top, chunk.left + chunk.span, chunk.top + chunk.span};
}

Box box_of_tiles(const Board& board, int x, int y, int span = 1) {
  const Point corner = board.at({x, y});
  return {corner.x, corner.y, board.tile * ratio(span, 1), board.depth() * ratio(span, 1)};
}

Box box_of_chunk(const Board& board, const LandChunk& chunk) {
  const Box view = chunk.view();
  const float unit = board.tile / drawn_tile.x;
  return Box(view.x * unit, view.y * unit, view.width * unit, view.height * unit)
      .moved(board.origin);
}

Made made_of(const LandChunk& chunk, const LandPlan& plan) {
  return {chunk.key(plan), [&] { return chunk.svg(plan); }};
}

void paint_plain(Canvas& canvas, const Board& board, const LandPlan& plan, TileSpan span) {
  constexpr int most_across = 64;
  const int stride = 1 + std::max(span.right - span.left, span.bottom - span.top) / most_across;
  for (int y = span.top; y < span.bottom; y += stride) {
    for (int x = span.left; x < span.right; x += stride) {
      const Colour colour = plain_colour(plan.at(x, y), plan.region().colours);
      canvas.fill(box_of_tiles(board, x, y, stride),
                  darker(colour.rgb, plan.distance_off(x, y) > 0 ? 0.45F : 0));
    }
  }
}

// They show through holes in the chunks. A hole may reach into the next tile, so that has one too.
void paint_flat_floors(Canvas& canvas, const Board& board, const LandPlan& plan) {
  const TileSpan span = tiles_in_sight(board, 1);
  std::map<std::pair<int, int>, const std::string*> floors;
  for (int y = span.top; y < span.bottom; ++y) {
    for (int x = span.left; x < span.right; ++x) {
      const LandTile tile = plan.at(x, y);
      if (tile.floor != LandFloor::flat) continue;
      floors[{x, y}] = &tile.terrain->floor();
      for (int near = 0; near < 9; ++near)
        floors.try_emplace({x + near % 3 - 1, y + near / 3 - 1}, &tile.terrain->floor());
    }
  }
  for (const auto& [place, floor] : floors)
    canvas.draw(*floor, box_of_tiles(board, place.first, place.second));
}

// Returns whether it is up to date.
bool paint_chunk(Canvas& canvas, const Landscape& land, const LandPlan& plan,
                 const LandChunk& chunk) {
  const Made made = made_of(chunk, plan);
  const Box box = box_of_chunk(land.board, chunk);
  std::uint64_t& ready_key = land.lore.read_as<ReadyChunks>().key(chunk, plan);
  if (canvas.prepare(made, box.size())) {
    ready_key = made.key;
    canvas.place(made, box, {}, {});
    return true;
  }
  if (const Made last{ready_key}; ready_key != 0 && canvas.prepare(last, box.size())) {
    canvas.place(last, box, {}, {});
  } else {
    paint_plain(canvas, land.board, plan, tiles_of_chunk(chunk));
  }
  return false;
}

// Returns whether all are up to date.
bool paint_chunks(Canvas& canvas, const Landscape& land, const LandPlan& plan, ChunkGrade grade) {
  const Canvas::Clip clip(canvas, land.board.window);
  const std::vector<LandChunk> chunks = chunks_over(tiles_in_sight(land.board), grade);
  if (chunks.empty()) {
    paint_plain(canvas, land.board, plan, tiles_in_sight(land.board));
    return false;
  }
  paint_flat_floors(canvas, land.board, plan);
  bool ready = true;
  for (const LandChunk& chunk : chunks) ready = paint_chunk(canvas, land, plan, chunk) && ready;
  for (const PlacedProp& prop : flat_props_in_sight(land, plan)) paint_prop(canvas, prop, plan, 1);
  return ready;
}

// Those that a pan would come to next, one at a time. No camera goes far beyond the map.
void prepare_ring(Canvas& canvas, const Board& board, const LandPlan& plan) {
  const int span = field_grade.span;
  const TileSpan seen = tiles_in_sight(board);
  const TileSpan reachable{-span, -span, plan.columns + span, plan.rows + span};
  for (const LandChunk& chunk : chunks_over(tiles_in_sight(board, span), field_grade)) {
    const TileSpan tiles = tiles_of_chunk(chunk);
    if (tiles.meets(seen) || !tiles.meets(reachable)) continue;
    if (!canvas.prepare(made_of(chunk, plan), box_of_chunk(board, chunk).size())) return;
  }
}

// Something fades by degrees, as it hides more of another, so that nothing blinks as figures walk.
struct Fading {
  float nearer_by;  // In tiles. What is not so far in front hides nothing.
  float from;       // The shares of the other's body at which it begins to fade, and is faintest.
  float to;
  float faintest;
};

constexpr Fading prop_fading{0, 0.08F, 0.22F, 0.34F};
// Figures in a column always overlap a little, and must not all be ghosts.
constexpr Fading figure_fading{0.5F, 0.5F, 0.75F, 0.55F};

float opacity_before(const std::vector<Upright>& others, Point feet, Box body, const Board& board,
                     Fading fading) {
  float hidden = 0;
  for (const Upright& other : others) {
    if (!other.must_be_seen || feet.y <= other.feet.y + fading.nearer_by * board.depth()) continue;
    // What stands on a tile that asks to be seen is a part of what there is to see.
    if (!other.paint && other.body.holds(feet)) continue;
    const Box both = body.within(other.body);
    hidden =
        std::max(hidden, ratio(both.width * both.height, other.body.width * other.body.height));
  }
  return 1 - (1 - fading.faintest) * eased((hidden - fading.from) / (fading.to - fading.from));
}

}  // namespace

bool prepare_land(Canvas& canvas, const Landscape& land) {
  const LandPlan plan(land.ground, land.lore);
  bool ready = true;
  for (const LandChunk& chunk : chunks_over(tiles_in_sight(land.board), field_grade))
    ready = canvas.prepare(made_of(chunk, plan), box_of_chunk(land.board, chunk).size()) && ready;
  for (const PlacedProp& prop : props_in_sight(land, plan))
    ready = prepare_prop(canvas, prop, plan) && ready;
  return ready;
}

void paint_land(Canvas& canvas, const Landscape& land) {
  const LandPlan plan(land.ground, land.lore);
  if (paint_chunks(canvas, land, plan, field_grade)) prepare_ring(canvas, land.board, plan);
}

void paint_uprights(Canvas& canvas, const Landscape& land, std::vector<Upright> uprights) {
  const LandPlan plan(land.ground, land.lore);
  std::vector<PlacedProp> props = props_in_sight(land, plan);
  for (const int cell : land.ground.exits())
    uprights.push_back({land.board.centre(cell), land.board.box(cell)});
  std::ranges::stable_sort(props, {}, [](const PlacedProp& one) { return one.feet.y; });
  std::ranges::stable_sort(uprights, {}, [](const Upright& one) { return one.feet.y; });
  auto prop = props.begin();
  const auto paint_props_to = [&](float y) {
    const Canvas::Clip clip(canvas, land.board.window);
    for (; prop != props.end() && prop->feet.y <= y; ++prop) {
      paint_prop(canvas, *prop, plan,
                 opacity_before(uprights, prop->feet, prop->body, land.board, prop_fading));
    }
  };
  for (const Upright& one : uprights) {
    paint_props_to(one.feet.y);
    if (one.paint)
      one.paint(opacity_before(uprights, one.feet, one.body, land.board, figure_fading));
  }
  paint_props_to(std::numeric_limits<float>::infinity());
}

void paint_map_picture(Canvas& canvas, Box box, const wire::Ground& ground, const Lore& lore) {
  const Canvas::Clip clip(canvas, box);
  const Board board = Board::fitted(ground, box);
  paint_chunks(canvas, {board, ground, lore}, LandPlan(ground, lore), picture_grade);
  paint_goals(canvas, board, ground);
  paint_uprights(canvas, {board, ground, lore}, {});
}

}  // namespace othismos
