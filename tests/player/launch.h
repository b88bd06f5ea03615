// How a test's client is started.
#pragma once

#include <optional>

#include "client/paint/geometry.h"
#include "tests/support/process.h"

namespace othismos {

// Settings under which the client keeps nobody waiting.
constexpr const char* brisk = R"({"pace": 800, "reduced_motion": true})";

struct Launch {
  std::optional<Address> server;  // With none, it hosts its own.
  std::string name = "Leonidas";
  std::string settings = brisk;  // Its file, unless this is empty.
  std::string quick;             // These three are as the flags of those names.
  std::string watch;
  std::string replay;
  std::filesystem::path tried;  // For `--try`.
  std::filesystem::path home;   // One that an earlier player left, in place of a fresh one.
  Point size{1280, 720};
  // The real program on a display of its own, worked through X and SDL. Otherwise the same client
  // runs in this process, with no window.
  bool window = false;
  int text_scale = 0;  // In percent, in place of that of the settings.
  // These two are for a window. Its display has the window's size unless one is given.
  std::optional<Point> desktop;
  Words screen_flags;  // For Xvfb.
  std::string invite;  // Given to `--connect`, in place of the server's address.
  std::string opened;  // A file or an invite, as a desktop gives it to a window.

  // For `--connect`. Empty if it hosts.
  std::string destination() const { return invite.empty() && server ? server->text() : invite; }
};

// Tests run side by side, so a hosted server takes any free port.
constexpr const char* any_local_port = "127.0.0.1:0";

}  // namespace othismos
