#include "server/rules/dungeon/digging.h"

namespace othismos::campaign {
namespace {

// A floor is a grid of plots, each two tiles square with a wall's width between. A room is several.
constexpr int plot_pitch = 3;
constexpr Tile plots{8, 5};
constexpr int extra_ways = 2;
constexpr int litter_tries = 30;

Tile corner_of(Tile plot) { return plot * plot_pitch + Tile{1, 1}; }

// From a plot to the next.
struct Passage {
  Tile from;
  Facing way = wire::NORTH;

  Tile to() const { return from + step(way); }
  std::array<Tile, 2> tiles() const {
    constexpr std::array<Tile, 4> first{{{0, -1}, {2, 0}, {0, 2}, {-1, 0}}};
    const Tile tile = corner_of(from) + first.at(way);
    return {tile, tile + (step(way).x == 0 ? Tile{1, 0} : Tile{0, 1})};
  }
};

struct Chamber {
  Tile first;  // These two are in plots.
  Tile size{1, 1};
  std::optional<Passage> way_in;
  int depth = -1;
  int ways_on = 0;
  bool needed = false;
  bool filled_in = false;

  bool is_room() const { return size.x > 1; }
  Tile corner() const { return corner_of(first); }
  Tile extent() const { return size * plot_pitch - Tile{1, 1}; }
  Tile middle() const { return corner() + Tile{(extent().x - 1) / 2, (extent().y - 1) / 2}; }
};

Tiles block_of(Tile corner, Tile size) {
  Tiles tiles;
  for (int index = 0; index < size.x * size.y; ++index)
    tiles.push_back(corner + Tile{index % size.x, index / size.x});
  return tiles;
}

class Digger {
 public:
  Digger(const Delving& rules, const Dungeon& dungeon, int floor, Dice& dice)
      : rules_(rules),
        dungeon_(dungeon),
        plan_(dungeon.floors[floor]),
        last_(floor + 1 == count(dungeon.floors)),
        dice_(dice) {
    const Tile size = corner_of(plots);
    delve_ = {.dungeon = &dungeon,
              .floor = floor,
              .terrain = {size.x, size.y, dungeon.rock},
              .seen = {size.x, size.y}};
  }

  Delve dig() {
    lay_out();
    wind_from(start, 0);
    delve_.tile = chambers_[start].corner();
    add(Thing::STAIRS_UP, delve_.tile);
    hide_things();
    if (!dungeon_.maze) fill_in_blind_alleys();
    carve();
    furnish_hall();
    let_loose();
    return std::move(delve_);
  }

 private:
  static constexpr int hall = 0;
  static constexpr int start = 1;

  Feature& add(Thing::Kind kind, Tile tile) {
    return delve_.features.emplace_back(Feature{kind, tile});
  }

  void claim(Tile first, Tile size) {
    const Tiles block = block_of(first, size);
    if (std::ranges::any_of(block, [&](Tile plot) { return owners_[plot] >= 0; })) return;
    for (const Tile plot : block) owners_[plot] = count(chambers_);
    chambers_.push_back({first, size});
  }

  void lay_out() {
    const Tile size = last_ ? Tile{4, 3} : Tile{3, 2};
    claim({plots.x - size.x, dice_.pick(plots.y - size.y + 1)}, size);
    claim({0, dice_.pick(plots.y)}, {1, 1});
    for (int tries = 0; tries < 10 * plan_.rooms && count(chambers_) - 2 < plan_.rooms; ++tries)
      claim({dice_.pick(plots.x - 1), dice_.pick(plots.y - 1)}, {2, 2});
    for (const Tile plot : block_of({}, plots)) claim(plot, {1, 1});
  }

  std::vector<Passage> passages_from(int chamber) const {
    std::vector<Passage> passages;
    for (const Tile plot : block_of(chambers_[chamber].first, chambers_[chamber].size)) {
      for (const Facing way : facings) {
        const Passage passage{plot, way};
        if (owners_.contains(passage.to()) && owners_[passage.to()] != chamber)
          passages.push_back(passage);
      }
    }
    return passages;
  }

  // Nothing leads on from the hall, so its one door can be barred.
  void wind_from(int chamber, int depth) {
    chambers_[chamber].depth = depth;
    if (chamber == hall) return;
    for (std::vector<Passage> ways = passages_from(chamber); !ways.empty();) {
      const auto way = ways.begin() + dice_.pick(count(ways));
      if (Chamber& next = chambers_[owners_[way->to()]]; next.depth < 0) {
        next.way_in = *way;
        ++chambers_[chamber].ways_on;
        wind_from(owners_[way->to()], depth + 1);
      }
      ways.erase(way);
    }
  }

  // Dead ends first, the deepest of them first of all; then rooms.
  Chamber& take_hiding_place() {
    Chamber& best = *std::ranges::max_element(
        chambers_.begin() + start + 1, chambers_.end(), {}, [](const Chamber& one) {
          return std::tuple(!one.needed, one.ways_on == 0, one.is_room(), one.depth);
        });
    best.needed = true;
    return best;
  }

  void hide_things() {
    using Bar = Dungeon::Floor::Bar;
    if (plan_.bar != Bar::none)
      add(plan_.bar == Bar::key ? Thing::KEY : Thing::LEVER, take_hiding_place().corner());
    for (const Ware* ware : plan_.wares) {
      const Chamber& chamber = take_hiding_place();
      add(Thing::CHEST, chamber.corner()).ware = ware;
      if (secret_ < 0 && chamber.ways_on == 0) secret_ = owners_[chamber.first];
    }
  }

  void fill_in_blind_alleys() {
    for (int index = start + 1; index < count(chambers_); ++index) {
      for (Chamber* one = &chambers_[index]; one->way_in && one->ways_on == 0 && !one->is_room() &&
                                             !one->needed && !one->filled_in;) {
        one->filled_in = true;
        one = &chambers_[owners_[one->way_in->from]];
        --one->ways_on;
      }
    }
  }

  void open(const Passage& passage) {
    using Bar = Dungeon::Floor::Bar;
    const int to = owners_[passage.to()];
    const auto [first, second] = passage.tiles();
    const bool has_door =
        dungeon_.maze && (chambers_[to].is_room() || chambers_[owners_[passage.from]].is_room());
    if (to == secret_) {
      add(Thing::SECRET_DOOR, first);
    } else if (to == hall && plan_.bar != Bar::none) {
      add(plan_.bar == Bar::key ? Thing::LOCKED_DOOR : Thing::GATE, first);
      delve_.terrain[first] = rules_.barred_door;
    } else if (to == hall || has_door) {
      delve_.terrain[first] = rules_.door;
    } else {
      delve_.terrain[first] = delve_.terrain[second] = dungeon_.paving;
    }
  }

  // Those that can be come to without a key or a search, from that depth on.
  std::vector<int> open_chambers(int least_depth) const {
    std::vector<int> open;
    for (int index = start; index < count(chambers_); ++index) {
      if (index != secret_ && !chambers_[index].filled_in && chambers_[index].depth >= least_depth)
        open.push_back(index);
    }
    return open.empty() ? open_chambers(least_depth - 1) : open;
  }

  void carve() {
    for (const Chamber& chamber : chambers_) {
      if (chamber.filled_in) continue;
      for (const Tile tile : block_of(chamber.corner(), chamber.extent()))
        delve_.terrain[tile] = dungeon_.paving;
      if (chamber.way_in) open(*chamber.way_in);
      if (chamber.is_room() && &chamber != &chambers_[hall]) add(Thing::FIRE, chamber.middle());
    }
    const std::vector<int> joinable = open_chambers(0);
    for (int way = 0; way < extra_ways; ++way) {
      const std::vector<Passage> ways = passages_from(joinable[dice_.pick(count(joinable))]);
      const Passage& passage = ways[dice_.pick(count(ways))];
      if (has(joinable, owners_[passage.to()])) open(passage);
    }
    for (int tries = 0; tries < litter_tries; ++tries) {
      const Tile tile = delve_.terrain.tile(dice_.pick(delve_.terrain.size()));
      if (delve_.terrain[tile] == dungeon_.paving &&
          std::ranges::count(delve_.features, tile, &Feature::tile) == 0)
        delve_.terrain[tile] = dungeon_.litter;
    }
  }

  void furnish_hall() {
    const Chamber& room = chambers_[hall];
    const Tile far = room.extent() - Tile{1, 1};
    delve_.hall = block_of(room.corner(), room.extent());
    for (const Tile tile : delve_.hall) delve_.terrain[tile] = dungeon_.paving;
    add(Thing::FIRE, room.corner() + Tile{far.x / 2, 1});
    // Nothing else is put on this tile of a plot.
    add(Thing::FIND, corner_of(room.way_in.value().from) + Tile{0, 1});
    if (!last_) {
      add(Thing::STAIRS_DOWN, room.corner() + far - Tile{1, 1});
      return;
    }
    for (const Tile tile : {Tile{2, 2}, Tile{far.x - 2, 2}, Tile{2, far.y - 2}, far - Tile{2, 2}})
      delve_.terrain[room.corner() + tile] = dungeon_.pillar;
    add(Thing::CHEST, room.corner() + Tile{far.x, 0});
    add(Thing::MASTER, room.middle() + Tile{1, 1}).breed = dungeon_.master;
  }

  void let_loose() {
    const auto somewhere = [&](int least_depth, Tile offset) {
      const std::vector<int> open = open_chambers(least_depth);
      return chambers_[open[dice_.pick(count(open))]].corner() + offset;
    };
    for (int pit = 0; pit < plan_.pits; ++pit) add(Thing::PIT, somewhere(2, {1, 1}));
    for (const Breed* breed : plan_.prowlers)
      add(Thing::PROWLER, somewhere(5, {1, 0})).breed = breed;
  }

  const Delving& rules_;
  const Dungeon& dungeon_;
  const Dungeon::Floor& plan_;
  bool last_;
  Dice& dice_;
  Delve delve_;
  Grid<int> owners_{plots.x, plots.y, -1};
  std::vector<Chamber> chambers_;
  int secret_ = -1;
};

}  // namespace

Delve dig(const Delving& rules, const Dungeon& dungeon, int floor, Dice& dice) {
  return Digger(rules, dungeon, floor, dice).dig();
}

}  // namespace othismos::campaign
