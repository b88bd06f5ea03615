#include "client/modules/ground/props.h"

#include "client/paint/digest.h"

namespace othismos {
namespace {

constexpr std::int64_t most_tiles_with_props = 4000;
constexpr float verge_shade = 0.42F;

// How one drawing stands on its tile.
struct Stance {
  Point at{0.5F, 0.8F};  // In tiles, from the tile's corner.
  float size = 1;
  float loose = 0;  // How far its place and its size may vary.
  float sway = 0;   // What sways may also be mirrored, as it has no lit side.
};

bool is_door(LandProp prop) { return prop == LandProp::shut_door || prop == LandProp::open_door; }

// Puts props on one tile.
class Planter {
 public:
  Planter(const Landscape& land, const LandPlan& plan, int x, int y, std::vector<PlacedProp>& props)
      : land_(land), plan_(plan), x_(x), y_(y), props_(props) {}

  void plant(const LandTile& tile);
  void lay(const LandTile& tile);

 private:
  float luck() { return plan_.luck(x_, y_, 100 + ++draws_); }
  bool off_map() const { return plan_.distance_off(x_, y_) > 0; }
  LandProp beside(int across) const { return plan_.at(x_ + across, y_).prop; }
  std::string_view one_of(const std::vector<std::string>& families, std::string_view otherwise);
  // Null if there is no such family. It lasts until the next is added.
  PlacedProp* add(std::string_view family, Stance stance);
  void add_pair(std::string_view family, float sway);
  void add_fire(std::string_view holder, Stance stance);
  void add_flame(Stance stance);
  void add_blaze();
  bool in_side_wall() const;
  void add_door(bool open);
  void ripple(const LandTile& tile);
  void add_house();
  void add_ship_end();
  void add_flat(const std::string& drawing);

  const Landscape& land_;
  const LandPlan& plan_;
  int x_;
  int y_;
  std::vector<PlacedProp>& props_;
  int draws_ = 0;
};

std::string_view Planter::one_of(const std::vector<std::string>& families,
                                 std::string_view otherwise) {
  if (families.empty()) return otherwise;
  const std::string& family =
      families[static_cast<std::size_t>(luck() * ratio(families.size(), 1))];
  return plan_.art.prop(family, 0) ? family : otherwise;
}

PlacedProp* Planter::add(std::string_view family, Stance stance) {
  const PropDrawing* drawing = plan_.art.prop(family, luck());
  if (!drawing) return nullptr;
  const auto vary = [&] { return (2 * luck() - 1) * stance.loose; };
  const float across = vary();
  const Point feet = land_.board.at(Point(x_, y_) + stance.at + Point(across, vary() / 2));
  const float size = stance.size * (1 + vary());
  const float unit = land_.board.tile / drawn_tile.x;
  const Box view = drawing->view;
  const Box box = Box(view.x * unit, view.y * unit, view.width * unit, view.height * unit);
  // A gust crosses the map from the west.
  const float phase = land_.time * 1.3F - ratio(x_, 2) + 2 * luck();
  const float lean = stance.sway * (std::sin(phase) + 0.4F * std::sin(phase * 2.3F));
  const bool mirrored = stance.sway > 0 && luck() < 0.5F;
  const Affine pose = Affine::leaning(lean) * Affine::stretching({mirrored ? -size : size, size});
  const Box body(box.x * size * 0.8F, box.y * size * 0.92F, box.width * size * 0.8F,
                 -box.y * size * 0.92F);
  props_.push_back({.drawing = drawing,
                    .feet = feet,
                    .box = box.moved(feet),
                    .pose = pose.about(feet),
                    .body = body.moved(feet),
                    .shade = off_map() ? verge_shade : 0});
  return &props_.back();
}

// On either side of where a unit would stand.
void Planter::add_pair(std::string_view family, float sway) {
  const float side = luck() < 0.5F ? -0.2F : 0.2F;
  add(family, {{0.5F - side, 0.44F}, 1, 0.1F, sway});
  add(family, {{0.5F + side, 0.8F}, 0.8F, 0.1F, sway});
}

void Planter::add_fire(std::string_view holder, Stance stance) {
  if (add(holder, stance)) add_flame(stance);
}

void Planter::add_flame(Stance stance) {
  PlacedProp* flame = add("flame", stance);
  if (!flame) return;
  const float phase = land_.time * 7 + 9 * luck();
  const Point root = flame->box.at(flame->box.width / 2, flame->box.height);
  const Point stretch(1 - 0.07F * std::sin(phase * 1.3F), 1 + 0.13F * std::sin(phase * 1.3F));
  flame->pose =
      flame->pose *
      (Affine::leaning(0.12F * std::sin(phase)) * Affine::stretching(stretch)).about(root);
}

// Round where a unit would stand, and lower in front.
void Planter::add_blaze() {
  constexpr std::array<std::pair<Point, float>, 5> flames{{{{0.5F, 0.36F}, 1.6F},
                                                           {{0.2F, 0.52F}, 1.15F},
                                                           {{0.8F, 0.56F}, 1.25F},
                                                           {{0.36F, 0.84F}, 0.7F},
                                                           {{0.66F, 0.88F}, 0.6F}}};
  for (const auto& [at, size] : flames) {
    const std::size_t before = props_.size();
    add_flame({at, size, 0.05F});
    if (props_.size() == before) return;
    // A flame is drawn as high as a tripod holds it, and here it has none.
    PlacedProp& flame = props_.back();
    const Point root = flame.pose(flame.box.at(flame.box.width / 2, flame.box.height));
    flame.pose = Affine::moving(flame.feet - root) * flame.pose;
    flame.body = {};
  }
}

// Whether the wall that a door here is in runs from north to south.
bool Planter::in_side_wall() const {
  const auto walled = [&](int x, int y) {
    const LandTile next = plan_.at(x_ + x, y_ + y);
    return static_cast<int>(next.floor == LandFloor::wall || next.floor == LandFloor::cliff ||
                            next.prop == LandProp::house || is_door(next.prop));
  };
  return walled(0, -1) + walled(0, 1) > walled(-1, 0) + walled(1, 0);
}

void Planter::add_door(bool open) {
  const bool sideways = in_side_wall();
  Stance stance{.at = {0.5F, 0.94F}};
  if (sideways && open) {
    // It swings clear of the doorway: to the north, unless it is the second leaf of a gate.
    const bool second = is_door(plan_.at(x_, y_ - 1).prop);
    stance = {{0.5F, second ? 1.4F : 0.08F}, 0.85F};
  }
  add(std::string(sideways ? "side-door-" : "door-") + (open ? "open" : "shut"), stance);
}

// Houses side by side share a roof, and one between columns or shrines is a temple.
void Planter::add_house() {
  const auto holy = [](LandProp prop) {
    return prop == LandProp::column || prop == LandProp::shrine;
  };
  const bool west = beside(-1) == LandProp::house;
  const bool east = beside(1) == LandProp::house;
  std::string_view family = holy(beside(-1)) && holy(beside(1)) ? "temple" : "house";
  if (east) family = "hall-west";
  if (west) family = east ? "hall-middle" : "hall-east";
  add(family, {.at = {0.5F, 0.94F}});
}

void Planter::add_ship_end() {
  const auto wet = [&](int x, int y) { return plan_.at(x_ + x, y_ + y).is_wet(); };
  if (!wet(0, -1) || !wet(0, 1) || wet(-1, 0) == wet(1, 0)) return;
  add(wet(1, 0) ? "prow" : "stern", {.at = {wet(1, 0) ? 0.96F : 0.04F, 0.62F}});
}

void Planter::add_flat(const std::string& drawing) {
  const Board& board = land_.board;
  const Point feet = board.at(Point(x_ + 0.5, y_ + 0.45));
  const Point corner = board.at(Point(x_, y_ + 1)) - Point(0, board.tile);
  const Box box(corner.x, corner.y, board.tile, board.tile);
  props_.push_back({.flat = &drawing, .feet = feet, .box = box, .body = box});
}

void Planter::plant(const LandTile& tile) {
  const Region& region = plan_.region();
  switch (tile.prop) {
    case LandProp::forest: {
      const bool clear_of_play = plan_.distance_off(x_, y_) > (y_ < plan_.rows ? 1 : 2);
      add(one_of(region.trees, "olive"),
          {{0.5F, 0.76F}, clear_of_play ? 1.05F : 0.82F, 0.11F, 0.016F});
      break;
    }
    case LandProp::brush:
      if (off_map()) {
        add("bush", {{0.5F, 0.7F}, 1.15F, 0.26F, 0.03F});
      } else {
        add_pair("bush", 0.03F);
      }
      break;
    case LandProp::reeds: add_pair("reeds", 0.06F); break;
    case LandProp::vines:
      for (const float down : {0.36F, 0.86F}) add("vine", {{0.5F, down}, 1, 0.02F, 0.014F});
      break;
    case LandProp::rubble: add("rubble", {{0.5F, 0.48F}, 1, 0.06F}); break;
    case LandProp::rock: add("rock", {{0.5F, 0.8F}, 1, 0.05F}); break;
    case LandProp::stalagmite: add("stalagmite", {{0.5F, 0.78F}, 1, 0.06F}); break;
    case LandProp::column: add(one_of(region.columns, "column"), {}); break;
    case LandProp::mast: add("mast", {.at = {0.5F, 0.7F}}); break;
    // At the back, as a unit may stand on its tile.
    case LandProp::shrine: add_fire("shrine", {.at = {0.5F, 0.48F}}); break;
    case LandProp::brazier: add_fire("brazier", {{0.5F, 0.76F}, 1.15F}); break;
    case LandProp::stakes: add("stakes", {.at = {0.5F, 0.6F}}); break;
    case LandProp::blaze: add_blaze(); break;
    case LandProp::shut_door:
    case LandProp::open_door: add_door(tile.prop == LandProp::open_door); break;
    case LandProp::house: add_house(); break;
    case LandProp::flat: add_flat(tile.terrain->art()); break;
    case LandProp::none:
      if (plan_.has_torch(x_, y_)) add_fire("torch", {{0.5F, 0.95F}, 0.7F});
      if (region.ships && tile.floor == LandFloor::bridge) add_ship_end();
      break;
    case LandProp::ashes:
    case LandProp::hill: break;
  }
}

void Planter::lay(const LandTile& tile) {
  if (tile.prop == LandProp::ashes) add("ashes", {{0.5F, 0.52F}, 1, 0.05F});
  if (tile.prop == LandProp::blaze) add("embers", {{0.5F, 0.52F}, 1, 0.05F});
  if (is_door(tile.prop)) add(in_side_wall() ? "side-sill" : "sill", {.at = {0.5F, 0.5F}});
  ripple(tile);
}

// Each rises, drifts a little to the east and sinks again.
void Planter::ripple(const LandTile& tile) {
  if (!tile.is_wet() || tile.prop != LandProp::none) return;
  const bool deep = tile.floor == LandFloor::water;
  if (luck() < (deep ? 0.15F : 0.6F)) return;
  const float cycle = land_.time / (deep ? 7.F : 3.5F) + luck();
  const float share = cycle - std::floor(cycle);
  PlacedProp* wave = add(deep ? "wave" : "glint", {{0.5F, 0.62F}, 0.95F, 0.16F});
  if (!wave) return;
  wave->pose = Affine::moving({(share - 0.5F) * land_.board.tile / 6, 0}) * wave->pose;
  wave->opacity = std::min(1.F, 1.8F * swell(share, 0, 1)) * (off_map() ? 0.4F : 0.85F);
  wave->shade = 0;
}

std::vector<PlacedProp> planted(const Landscape& land, const LandPlan& plan, TileSpan span,
                                void (Planter::*put)(const LandTile&)) {
  std::vector<PlacedProp> props;
  if (span.count() > most_tiles_with_props) return props;
  for (int y = span.top; y < span.bottom; ++y) {
    for (int x = span.left; x < span.right; ++x)
      (Planter(land, plan, x, y, props).*put)(plan.at(x, y));
  }
  return props;
}

Made made_of(const PlacedProp& prop, const LandPlan& plan) {
  return {digest(prop.drawing->key, plan.style->key, prop.shade),
          [&] { return prop_svg(*prop.drawing, plan.region().colours, prop.shade); }};
}

}  // namespace

TileSpan tiles_in_sight(const Board& board, int margin) {
  const Point first = board.tiles_at(board.window.at(0, 0));
  const Point last = board.tiles_at({board.window.right(), board.window.bottom()});
  const auto whole = [](float tiles) {
    return std::isnan(tiles) ? 0 : static_cast<int>(std::clamp(std::floor(tiles), -1e4F, 1e4F));
  };
  return {whole(first.x) - margin, whole(first.y) - margin, whole(last.x) + 1 + margin,
          whole(last.y) + 1 + margin};
}

std::vector<PlacedProp> props_in_sight(const Landscape& land, const LandPlan& plan) {
  TileSpan span = tiles_in_sight(land.board, 1);
  ++span.bottom;  // A tree is two tiles tall.
  return planted(land, plan, span, &Planter::plant);
}

std::vector<PlacedProp> flat_props_in_sight(const Landscape& land, const LandPlan& plan) {
  return planted(land, plan, tiles_in_sight(land.board), &Planter::lay);
}

bool prepare_prop(Canvas& canvas, const PlacedProp& prop, const LandPlan& plan) {
  return prop.flat || canvas.prepare(made_of(prop, plan), prop.box.size());
}

void paint_prop(Canvas& canvas, const PlacedProp& prop, const LandPlan& plan, float opacity) {
  const Colour tint{.opacity = prop.opacity * opacity};
  if (prop.flat) {
    canvas.place(*prop.flat, prop.box, prop.pose, tint);
  } else {
    canvas.place(made_of(prop, plan), prop.box, prop.pose, tint);
  }
}

}  // namespace othismos
