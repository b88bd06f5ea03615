#pragma once

#include "client/modules/common/navigation.h"
#include "client/state/client.h"
#include "client/state/sounds.h"
#include "client/ui/widgets.h"

namespace othismos {

// What every module is given. All of it outlives the module.
struct Services {
  Client& client;
  Navigation& navigation;
  Sounds& sounds;
};

// A module's part of the screen. The handler puts the masthead and the tabs over its body, and the
// line for notices under it.
struct Page {
  std::string title;  // With none, there is no masthead and there are no tabs.
  std::string subtitle;
  Element middle;      // Of the masthead, such as the order of turns. It has what width is left.
  std::string status;  // These two are at the masthead's right.
  std::string score;
  Element clock;  // Beside the tabs.
  Element body;
  bool has_chat = false;  // It shows what is said, and has its own way to say more.
  bool bare = false;      // Nothing at all is laid round it.
};

// One screen. It lives as long as the program or its match, so the player finds it as it was left.
class Module {
 public:
  Module() = default;
  Module(const Module&) = delete;
  Module& operator=(const Module&) = delete;
  virtual ~Module() = default;

  // Every module hears every frame, whether it is shown or not.
  virtual void hear(const wire::ServerFrame& /*frame*/) {}
  virtual void appear() {}
  // Before each page(), while it is shown. After any input it is called again, with no time passed.
  virtual void update(float /*seconds*/) {}
  // False while it has something to show that no other screen should cut short.
  virtual bool settled() const { return true; }
  // What is heard while it is on top. With none, that is for the screen under it to say.
  virtual std::optional<Soundscape> soundscape() const { return std::nullopt; }

  // It may be called several times in a frame, so only its callbacks may change anything.
  virtual Page page(const View& view) = 0;
};

}  // namespace othismos
