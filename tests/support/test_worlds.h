// The small written worlds that campaign rules are tested on.
#pragma once

#include <map>
#include <string>
#include <string_view>

namespace othismos {

// A world's TOML from a line of routes such as "a-b b-c:8:road c-d:4:track:hidden". A route is 4
// leagues of track unless it says otherwise. `sites` gives the places that are not plains; a and z
// are cities, and the two starts. Posts are TOML's own.
std::string world_text(const std::string& routes, const std::string& posts,
                       const std::map<char, std::string>& sites = {});

// That world, with these steps of the main quest before its usual one, "go".
std::string with_steps(const std::string& world, const std::string& steps);

// One whose quest begins in the dungeon "pit" at a, with a lock on its first floor and a lever on
// its second.
std::string world_with_a_dungeon(const std::string& posts = "");

// For after that world's text: the event "well", which is found on the pit's first floor.
inline const std::string find_in_the_pit = R"(
[event.well]
world = 'test'
name = 'A well, indoors'
art = 'props/well'
text = 'Far down, there is a gleam.'
on = 'find'
dungeon = 'pit'
floor = 1
choices = [{ text = 'Drink.', then = { text = 'It is cold.', heal = true } }]
)";

// One with a guard at b who is hard to kill, and does little harm. `battle` has the keys of the set
// battle that he is fought in.
std::string world_with_a_wall(const std::string& battle = "objective = 'rout'");

// One whose quest begins with a war. The Host comes from e by d, the pass c and b, a route a day.
std::string world_at_war();

// Any place can have this town. Beside its gate are a shop, a priest, a barracks, a tavern, a
// chest, an elder, and a hoard behind a foe.
constexpr std::string_view hamlet_plan =
    "SPBTCE#H"
    "G.....#F"
    "........"
    "........"
    "........";
inline const std::map<char, std::string> hamlet_at_home{{'a', "'city', town = 'hamlet'"}};
std::string hamlet_map();

}  // namespace othismos
