// The real program, on a display of its own.
#pragma once

#include "shared/event_loop.h"
#include "tests/driver/x_controls.h"
#include "tests/player/launch.h"

namespace othismos {

// Such as "1280x720".
std::string size_text(Point pixels);
// A command that starts a display, and prints its number.
Words virtual_screen(Point pixels, const Words& flags);

class WindowedClient : public XControls {
 public:
  WindowedClient(EventLoop& loop, const Launch& launch);

  void wait() override;
  void press_key(const std::string& name) override;
  void tap(PadButton button) override;
  std::string evidence() override;

  std::string errors() const { return client_.errors(); }
  void shoot(const std::string& name);
  // The box is in design units.
  std::string digest(Box box);
  std::vector<std::uint32_t> pixels(Box box);
  Box painted_area();

 private:
  WindowedClient(EventLoop& loop, const Launch& launch, const std::filesystem::path& socket);

  // Once no drawing is missing from the picture.
  DriverAnswer await_picture();
  // Of that part of the finished picture.
  std::string capture_part(Box box, const Words& output);
  // Runs ImageMagick's `import`, and returns what it prints.
  std::string capture(const Words& arguments) const;

  EventLoop& loop_;
  Process screen_;
  std::string display_;
  Process client_;
};

}  // namespace othismos
