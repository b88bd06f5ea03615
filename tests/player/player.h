// Someone at a client of their own. driver.h has most of what they can do.
#pragma once

#include "client/state/sounds.h"
#include "tests/driver/driver.h"
#include "tests/player/launch.h"
#include "tests/support/guest.h"

namespace othismos {

inline bool boxes_meet(Box one, Box other) {
  const Box common = one.within(other);
  return common.width > 0 && common.height > 0;
}

struct LayoutFault {
  std::string what;
  std::string where;  // Such as "1280x720@200".
};

class Player : public Driver {
 public:
  // The loop, which serves the test's guests, runs while the player waits. It must outlive them.
  Player(EventLoop& loop, const Launch& launch);

  // With these a guest shares the player's account, and sees what the player sees.
  Link::Settings credentials() const;
  // Both of its XDG folders. It lasts until the tests end.
  std::filesystem::path home() const { return launch_.home; }
  // Where in it the client keeps its files.
  std::filesystem::path folder() const { return home() / "othismos"; }
  // The text of its settings file.
  std::string settings() const;
  bool has_quit();

  // The rest of these throw std::bad_cast for the wrong kind of player, but for shoot().

  // With no window, its time runs whenever the loop does, and far faster than the server's.
  void pass(float seconds);
  const std::vector<std::string>& noises() const;
  // Lays the screen out at five sizes and five text scales. Then it is as it was.
  std::vector<LayoutFault> layout_faults();
  // Fails the test on any of those.
  void check_layout();

  // With a window, it leaves a picture in build/screenshots. Without, it does nothing.
  void shoot(const std::string& name);
  // Its standard error.
  std::string errors() const;
  // A hash of a widget's pixels.
  std::string digest(const std::string& name);
  // Of a part of the screen, row by row, as 0xRRGGBB.
  std::vector<std::uint32_t> pixels(Box box);
  // The part of the display that is not black, in pixels.
  Box painted_area();

 private:
  struct Prepared {
    explicit Prepared(Launch with_home) : launch(std::move(with_home)) {}
    Launch launch;
  };
  Player(EventLoop& loop, const Prepared& prepared);

  EventLoop& loop_;
  Launch launch_;
};

}  // namespace othismos
