#include "tests/support/test_worlds.h"

#include <fmt/format.h>

#include <set>

#include "server/rules/values.h"
#include "shared/reading/words.h"
#include "tests/harness/files.h"

namespace othismos {
namespace {

// Each has one habit.
std::string test_breeds() {
  std::string text;
  for (const auto& [id, habit] : std::map<std::string, std::string>{
           {"statue", ""},
           {"walker", "speed = 4"},
           {"watcher", "speed = 4\nsight = 2"},
           {"hound", "speed = 4\nnose = 3"},
           {"wolf", "speed = 4\nsight = 3\npack = true"},
           {"rider", "speed = 4\nroad_speed = 8"},
           {"sentry", "speed = 4\nsight = 2\nleash = 4"},
           {"fury", "speed = 4\nrelentless = true"},
           {"army", "speed = 2\nlevy = 16\nmen = true\ninvades = true"}}) {
    text += fmt::format("[pursuer.{0}]\nname = '{0}'\nart = 'figures/satyr'\nband = ['asp']\n{1}\n",
                        id, habit);
  }
  return text;
}

constexpr const char* main_quest = R"(
[quest.far]
world = 'test'
name = 'Far'
art = 'figures/satyr'
main = true
ending = 'All is well.'
steps = [{ id = 'go', text = 'Go.', at = 'z' }]
[event.there]
world = 'test'
name = 'There'
art = 'figures/satyr'
text = 'You are there.'
on = 'arrival'
at = ['z']
when = { step = 'far.go' }
choices = [{ text = 'Stay.', then = { text = 'You stay.', finish = 'far' } }]
)";

constexpr const char* hamlet = R"(
[town.hamlet]
name = 'Hamlet'
map = 'hamlet'
[town.hamlet.fixtures]
S = { kind = 'shop', name = 'S', art = 'props/shop', coins = '20 gp', stock = ['owl-charm', 'owl-charm', 'ambrosia', 'long-sword'] }
P = { kind = 'priest', name = 'P', art = 'props/temple' }
B = { kind = 'barracks', name = 'B', art = 'props/barracks', ancillaries = ['piper'] }
T = { kind = 'tavern', name = 'T', art = 'props/tavern', stake = '2 gp', coins = '10 gp', heroes = ['erinna'], cards = ['shade', 'smith', 'king', 'siren', 'oracle', 'hydra'] }
C = { kind = 'chest', name = 'C', art = 'props/chest', coins = '7 gp', stock = ['hydra-venom'], cards = ['ketos'] }
E = { kind = 'person', name = 'E', art = 'figures/elder', text = 'Good day.' }
H = { kind = 'chest', name = 'H', art = 'props/chest', coins = '9 gp' }
F = { kind = 'foe', name = 'F', art = 'figures/satyr', pursuer = 'statue' }
)";

}  // namespace

std::string hamlet_map() {
  std::vector<int> tiles;
  std::string objects;
  for (const char letter : hamlet_plan) {
    const std::string where =
        fmt::format("x='{}' y='{}' width='1' height='1'", count(tiles) % 8, count(tiles) / 8);
    tiles.push_back(letter == '#' ? 10 : 1);
    if (letter == 'G') objects += fmt::format("<object type='gate' {}/>", where);
    if (letter == 'G' || letter == '#' || letter == '.') continue;
    objects += fmt::format(
        "<object type='spot' {}><properties><property name='id' value='{}'/></properties></object>",
        where, letter);
  }
  for (const int side : {1, 2}) {
    objects += fmt::format(
        "<object type='start' x='{}' y='2' width='3' height='3'><properties>"
        "<property name='side' value='{}'/></properties></object>",
        5 * (side - 1), side);
  }
  return fmt::format(
      "<map orientation='orthogonal' width='8' height='5' tilewidth='1' tileheight='1'>"
      "<properties><property name='name' value='Hamlet'/><property name='versus' "
      "value='false'/></properties>"
      "<tileset firstgid='1' source='terrain.tsx'/><layer name='Terrain' width='8' height='5'>"
      "<data encoding='csv'>{}</data></layer><objectgroup>{}</objectgroup></map>",
      fmt::join(tiles, ","), objects);
}

std::string world_text(const std::string& routes, const std::string& posts,
                       const std::map<char, std::string>& sites) {
  // Far off lie the other start, and the end of the main quest.
  std::set<char> places;
  std::string text =
      "[world.test]\nname = 'Test'\nart = 'worlds/greece'\ngoals = ['coop', 'conquest', 'hunt']\n"
      "days = 99\nlevel = 3\nstarts = ['a', 'z']\nhavens = ['y']\nroutes = [\n";
  for (const std::string& word : split(routes + " a-y:50 y-z:50", " ")) {
    const auto parts = split(word, ":");
    places.insert({word[0], word[2]});
    text += fmt::format("{{ from = '{}', to = '{}', length = {}, site = '{}', hidden = {} }},\n",
                        word[0], word[2], parts.size() > 1 ? parts[1] : "4",
                        parts.size() > 2 ? parts[2] : "track", parts.size() > 3);
  }
  text += fmt::format("]\nposts = [{}]\n[world.test.places]\n", posts);
  for (const char place : places) {
    const std::string site = sites.contains(place)          ? sites.at(place)
                             : place == 'a' || place == 'z' ? "'city'"
                                                            : "'plain'";
    text += fmt::format("{0} = {{ name = '{0}', x = {2}, y = 288, site = {1} }}\n", place, site,
                        std::min(860, 100 + 100 * (place - 'a')));
  }
  return text + test_breeds() + main_quest + hamlet;
}

std::string with_steps(const std::string& world, const std::string& steps) {
  return replaced(world, "steps = [{ id = 'go'", "steps = [" + steps + ", { id = 'go'");
}

std::string world_with_a_dungeon(const std::string& posts) {
  const std::string world = world_text("a-b b-c c-d", posts, {{'a', "'cave'"}, {'d', "'city'"}});
  return with_steps(replaced(world, ", 'conquest', 'hunt'", ""),
                    "{ id = 'down', text = 'Go down.', at = 'a', dungeon = 'pit' }") +
         R"(
[dungeon.pit]
name = 'The Pit'
map = 'dungeon'
paving = 'flagstones'
rock = 'wall'
pillar = 'hall-column'
litter = 'hall-rubble'
maze = true
coins = '3 gp'
master = 'statue'
floors = [
  { rooms = 2, bar = 'key', pits = 2, prowlers = ['walker'], chests = ['ambrosia', 'moly'] },
  { rooms = 1, bar = 'lever' },
]
[event.bottom]
world = 'test'
name = 'The bottom'
art = 'figures/satyr'
text = 'It is the bottom.'
on = 'arrival'
there = true
when = { step = 'far.down', beaten = 'statue' }
choices = [{ text = 'Go up.', then = { text = 'You go up.', step = 'far.go' } }]
)";
}

std::string world_with_a_wall(const std::string& battle) {
  return world_text("a-b a-c", "{ pursuer = 'wall', at = ['b'] }") + R"(
[pursuer.wall]
name = 'wall'
art = 'figures/talos'
band = ['witness']
leader = 'Old Doorpost'
experience = 800
battles = { attacking = 'wall' }
[battle.wall]
name = 'The wall'
)" + battle +
         "\n";
}

std::string world_at_war() {
  const std::string world = world_text(
      "a-b b-c c-d d-e a-f", "{ pursuer = 'host', at = ['e'], day = 50 }", {{'c', "'pass'"}});
  return with_steps(replaced(world, "days = 99", "days = 99\nstation = 'c'"),
                    "{ id = 'war', text = 'Fight.', at = 'a', war = true }");
}

}  // namespace othismos
