#include "client/modules/town/streets.h"

#include <set>

#include "client/modules/common/town_words.h"
#include "client/modules/common/wardrobe.h"
#include "client/modules/ground/board.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

constexpr std::size_t most_strollers = 7;
constexpr int shortest_stroll = 3;
constexpr int longest_stroll = 7;

struct OpenStretch {
  int first = 0;
  int cells = 0;
};

void clear_building_plot(wire::Ground& ground, int cell, const Lore& lore) {
  if (cell < 0 || cell >= ground.cells_size()) return;
  const Lore::Entry& built = terrain_at(ground, cell, lore);
  if (built.art().empty()) return;
  const auto fitness = [&](const std::string& id) {
    const Lore::Entry& terrain = lore.terrain(id);
    return terrain.art().empty() ? 1 + (terrain.floor() == built.floor() ? 1 : 0) : 0;
  };
  const auto best = std::ranges::max_element(ground.terrains(), {}, fitness);
  ground.set_cells(cell, static_cast<int>(best - ground.terrains().begin()));
}

// In no order, but always in the same one.
std::vector<OpenStretch> open_stretches(const wire::Stay& stay, const wire::Ground& ground,
                                        const Lore& lore) {
  std::vector<OpenStretch> all;
  for (const int cell : std::set(stay.walks().begin(), stay.walks().end())) {
    const Lore::Entry& terrain = terrain_at(ground, cell, lore);
    const bool wet = terrain.floor().ends_with("water") || terrain.floor().ends_with("shallows");
    if (terrain.id().empty() || !terrain.art().empty() || wet) continue;
    const bool goes_on = !all.empty() && all.back().first + all.back().cells == cell &&
                         cell % std::max(1, ground.width()) != 0 &&
                         all.back().cells < longest_stroll;
    if (!goes_on) all.push_back({cell});
    ++all.back().cells;
  }
  std::erase_if(all, [](const OpenStretch& one) { return one.cells < shortest_stroll; });
  std::ranges::sort(all, {}, [](const OpenStretch& one) { return scatter(one.first, one.cells); });
  return all;
}

// People and animals by turns. The people are from the wardrobe, so none is a fixture's twin.
FigurePointer passer_by(int number, int place, const Lore& lore) {
  const std::vector<std::string> animals = lore.files().under("animals/");
  const auto turn = static_cast<std::size_t>(number / 2) + static_cast<unsigned>(place);
  if (number % 2 == 1 && !animals.empty()) return figure_of(animals[turn % animals.size()], lore);
  static const std::array<std::vector<std::string>, 4> folk{
      {{"bodies/woman", "dress/peplos", "hair/bun"},
       {"bodies/man", "dress/mantle", "hair/grey", "beards/white"},
       {"bodies/woman", "dress/robe", "hair/long", "helmets/veil"},
       {"bodies/man", "dress/exomis", "hair/curls", "helmets/petasos"}}};
  Costume costume{.dye = dyes.at(turn % dyes.size()).rgb};
  for (const std::string& piece : folk.at(turn % folk.size()))
    costume.drawings.push_back("wardrobe/" + piece);
  return figure_of(costume, lore);
}

}  // namespace

Stroller::Moment Stroller::at(float time) const {
  constexpr float tiles_a_second = 0.7F;
  constexpr float resting_seconds = 4;
  const float one_way = length / tiles_a_second + resting_seconds;
  const float since = std::fmod(time + head_start, 2 * one_way);
  const bool back = since >= one_way;
  const float gone = std::min(length, (since - (back ? one_way : 0)) * tiles_a_second);
  return {west + Point(back ? length - gone : gone, 0), back, gone < length};
}

Streets::Streets(const wire::Stay& stay, const wire::Ground& map, const Lore& lore) : ground(map) {
  bool lived_in = false;
  for (const wire::Fixture& fixture : stay.fixtures()) {
    if (!fixture.has_cell()) continue;
    clear_building_plot(ground, fixture.cell(), lore);
    lived_in = lived_in || has_counter(fixture);
  }
  if (!lived_in) return;
  const Board board = Board::fitted(map, {});
  for (const OpenStretch& stretch : open_stretches(stay, map, lore)) {
    if (strollers.size() == most_strollers) break;
    strollers.push_back({passer_by(static_cast<int>(strollers.size()), stay.place(), lore),
                         board.place(stretch.first) + Point(0.5F, 0.3F),
                         ratio(stretch.cells - 1, 1), 60 * scatter(stretch.first, 2)});
  }
}

}  // namespace othismos
