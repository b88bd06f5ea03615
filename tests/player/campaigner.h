// A player on a campaign's map, with a second link in the same seat that sees what the server has.
#pragma once

#include <list>

#include "client/paint/unicode.h"
#include "tests/player/player.h"
#include "tests/support/small_world.h"

namespace othismos {

class Campaigner {
 public:
  // Waits for the map, and sets out. The player must have begun a campaign, and have no other
  // match.
  Campaigner(EventLoop& loop, Player& player)
      : shadow(loop, (player.await_screen("world"), player.credentials())),
        loop_(loop),
        player_(player) {
    shadow.return_to_match();
    if (player.sees("set-out")) player.click("set-out");
  }

  WorldView world() const { return WorldView(shadow.feed().view); }
  const wire::Table& table() const { return shadow.feed().table; }
  std::string whereabouts() const {
    const WorldView now = world();
    return now.name_of(now.company_of(table().your_seat())->spot());
  }
  // The name of that place's spot on the board.
  std::string spot(const std::string& place) const {
    const WorldView now = world();
    const auto found = std::ranges::find(now.map.places(), place, &wire::WorldMap::Place::name);
    return "place:" + std::to_string(found - now.map.places().begin());
  }

  // Until the map shows that day, and takes an order.
  void await_day(int day) {
    player_.await_that("day " + std::to_string(day), [&] {
      return player_.sees("status") &&
             capitals(player_.await("status").text) == "DAY " + std::to_string(day);
    });
    player_.await("rest");
  }

  Guest& add_ally(const std::string& name) {
    Guest& ally = allies_.emplace_back(
        loop_, Link::Settings{.address = shadow.link.settings().address, .name = name});
    wire::ClientFrame join = join_frame(shadow.match());
    join.mutable_join_match()->set_invite(table().invite());
    ally.ask(join);
    return ally;
  }

  Guest shadow;

 private:
  EventLoop& loop_;
  Player& player_;
  std::list<Guest> allies_;
};

// A place b next to home, where a carter has a tale to tell, and nobody about.
inline std::string world_with_a_tale() {
  return world_text("a-b b-c", "", hamlet_at_home) + R"(
[event.mule]
world = 'test'
name = 'The lame mule of the carter'
art = 'figures/farmer'
text = """A carter sits on his own load, and looks at you hopefully. His mule stands in the road on \
three legs, and looks at nobody. He has been there since the day before yesterday, he says, and the \
olives will not keep, and the hill is not so steep as it seems from the bottom, or so he is told."""
on = 'arrival'
at = ['b']
[[event.mule.choices]]
text = 'Put your shoulders to the wheel, and push the cart to the top of the hill.'
check = 'strength'
then = { text = 'He pays at the top.', coins = '8 gp', experience = 10, step = 'olives.sell' }
otherwise = { text = 'It rolls over a foot.', wounds = 3, step = 'olives.sell' }
[[event.mule.choices]]
text = 'Buy the mule.'
then = { text = 'It bites.', pay = '9000 gp' }
[[event.mule.choices]]
text = 'Take the olives off his hands.'
then = { text = 'He weeps with relief.', ware = 'ambrosia', coins = '1 gp', step = 'olives.sell' }
[[event.mule.choices]]
text = 'Walk on.'
then = { text = 'He is still there when you look back.' }

[quest.olives]
world = 'test'
name = 'The Olives That Would Not Keep'
art = 'figures/farmer'
text = 'Somebody must want them.'
steps = [{ id = 'sell', act = 'To Market', text = 'Sell the olives.', at = 'c' }]
[event.market]
world = 'test'
name = 'Market day'
art = 'figures/farmer'
text = 'Nobody wants them.'
on = 'arrival'
at = ['c']
when = { step = 'olives.sell' }
choices = [{ text = 'Eat them.', then = { text = 'They have not kept.', finish = 'olives' } }]
)";
}

}  // namespace othismos
