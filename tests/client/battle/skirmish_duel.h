// A player in a skirmish with a rival who only does as the test says. A second link, the shadow,
// shares the player's seat.
#pragma once

#include <set>

#include "client/link/skirmish_view.h"
#include "tests/player/player.h"

namespace othismos {

// The shipped content, in which the first hero of a side is a mage.
class MageFirstContent : public ScratchFolder {
 public:
  MageFirstContent();
};

struct SkirmishDuel {
  using Wanted = std::function<bool(const wire::TurnPrompt& turn)>;

  explicit SkirmishDuel(Launch launch = {}, const std::filesystem::path& content = {});

  // The rival opens a table, with an empty seat on the other side or beside its own.
  void open_table(const wire::MatchOptions& options, bool as_allies = false);
  // By the mouse, from the front door to the first screen of the match.
  void sit_down(const std::string& first_screen = "transition");
  // Both of those, and then the player deploys as is suggested.
  void begin(const wire::MatchOptions& options = skirmish_on("river-shrine"));

  // The rival only deploys and ends its turns. Returns once the player's screen takes orders.
  wire::TurnPrompt await_turn();
  // The shadow and the rival close in, and strike no blow, until the player has such a turn.
  wire::TurnPrompt march_until(const Wanted& wanted);
  // Returns once the player has a turn, and the scene shows it.
  void await_orders();
  // Returns once the server has taken the command that the input makes.
  void order(const Job& input);

  SkirmishView view() const { return SkirmishView(shadow.feed().view); }
  // The move that ends nearest to an enemy, avoiding shrines and free attacks if it can.
  int step_closer(const wire::TurnPrompt& turn) const;
  // How many cues of that kind there have been.
  int cues(wire::SkirmishCue::KindCase kind) const;
  // Of the spots whose names are that and a number.
  std::set<int> spots(const std::string& prefix);

  ServerProcess server;
  EventLoop loop;
  Guest rival;
  Player player;
  Guest shadow;
};

inline std::string spot_name(const std::string& kind, int number) {
  return kind + ":" + std::to_string(number);
}

// Null unless the turn offers that spell, with somewhere to aim it.
const wire::PowerOption* castable(const wire::TurnPrompt& turn, const std::string& spell);
// Likewise for a deed.
const wire::PowerOption* performable(const wire::TurnPrompt& turn, const std::string& talent);

}  // namespace othismos
