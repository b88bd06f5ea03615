#pragma once

#include "server/match/clocks.h"
#include "server/match/outbox.h"

namespace othismos {

class Room;

// How long a server waits, in seconds.
struct Patience {
  int absence = 300;  // For an absent player, in a match with no clock.
  int broadcast_delay = 120;
  int idleness = 30;  // Before a match that nobody attends leaves memory.
};

// What a room needs of the server around it.
class Host {
 public:
  virtual ~Host() = default;
  virtual Outbox& outbox() = 0;
  virtual Store& store() = 0;
  virtual Moment now() const = 0;
  virtual const Patience& patience() const = 0;
  // Throws std::runtime_error if there is none of that digest.
  virtual Match::EditionPointer edition(const std::string& digest) = 0;
  virtual void think(std::function<void()> work, std::function<void()> then) = 0;
  virtual std::vector<Hero> heroes_for(const std::string& account, const Room& room) = 0;
  // Called within the step that ends the match, so that both are committed together.
  virtual void bring_home(const std::string& account, const std::vector<Hero>& heroes) = 0;
  virtual void report_fault(const Room& room, const std::string& cause) = 0;
  // The room has nobody in it and nothing more to do.
  virtual void release(const Room& room) = 0;
};

}  // namespace othismos
