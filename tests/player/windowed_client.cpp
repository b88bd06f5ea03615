#include "tests/player/windowed_client.h"

#include <fmt/core.h>

#include <sstream>

#include "tests/support/guest.h"

namespace othismos {
namespace {

// Not in the home, which two players may share.
std::filesystem::path new_socket_path() {
  static const ScratchFolder folder;
  static int count = 0;
  return folder.path() / std::to_string(++count);
}

Words client_command(const Launch& launch, const std::string& display,
                     const std::filesystem::path& socket) {
  Words command{"env",
                "DISPLAY=" + display,
                "XDG_DATA_HOME=" + launch.home.string(),
                "XDG_CONFIG_HOME=" + launch.home.string(),
                "LC_ALL=C.UTF-8",
                "ALSOFT_DRIVERS=null",
                program("othismos")};
  const auto add = [&](const std::string& flag, const std::string& value) {
    if (!value.empty()) command.insert(command.end(), {flag, value});
  };
  add("--driver", socket);
  add("--size", size_text(launch.size));
  add("--name", launch.name);
  add("--connect", launch.destination());
  add("--host", launch.destination().empty() && launch.tried.empty() ? any_local_port : "");
  add("--try", launch.tried);
  add("--quick", launch.quick);
  add("--watch", launch.watch);
  add("--replay", launch.replay);
  if (!launch.opened.empty()) command.push_back(launch.opened);
  return command;
}

std::filesystem::path screenshot_file(const std::string& name) {
  const std::filesystem::path file = program("../screenshots/" + name + ".png");
  create_directories(file.parent_path());
  return file.lexically_normal();
}

}  // namespace

std::string size_text(Point pixels) { return fmt::format("{:.0f}x{:.0f}", pixels.x, pixels.y); }

Words virtual_screen(Point pixels, const Words& flags) {
  Words command{"Xvfb",      "-displayfd", "1",       "-screen", "0", size_text(pixels) + "x24",
                "-nolisten", "tcp",        "-noreset"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

WindowedClient::WindowedClient(EventLoop& loop, const Launch& launch)
    : WindowedClient(loop, launch, new_socket_path()) {}

WindowedClient::WindowedClient(EventLoop& loop, const Launch& launch,
                               const std::filesystem::path& socket)
    : XControls(socket),
      loop_(loop),
      screen_(virtual_screen(launch.desktop.value_or(launch.size), launch.screen_flags)),
      display_(":" + screen_.first_line()),
      client_(client_command(launch, display_, socket)) {
  try {
    run_until(loop, [this] { return answers(); });
  } catch (const std::runtime_error&) {
    throw std::runtime_error("The client never answered. It said: " + errors());
  }
}

void WindowedClient::wait() { loop_.run_for(Milliseconds(20)); }

// The test's other links must be heard from during a long run of presses, or they are dropped.
void WindowedClient::press_key(const std::string& name) {
  XControls::press_key(name);
  loop_.poll();
}

void WindowedClient::tap(PadButton button) {
  XControls::tap(button);
  loop_.poll();
}

// The dice differ from run to run, so a failure may not come again.
std::string WindowedClient::evidence() {
  const std::string file = screenshot_file("stuck");
  capture({"-window", "root", file});
  return fmt::format("\n{} shows the window. The client said: {}", file, errors());
}

void WindowedClient::shoot(const std::string& name) {
  await_picture();
  capture({"-window", "root", "-quality", "10", screenshot_file(name)});
}

std::string WindowedClient::digest(Box box) {
  return capture_part(box, {"-format", "%#", "info:"});
}

std::vector<std::uint32_t> WindowedClient::pixels(Box box) {
  const std::string bytes = capture_part(box, {"-depth", "8", "rgb:-"});
  std::vector<std::uint32_t> colours(bytes.size() / 3);
  for (std::size_t at = 0; at < 3 * colours.size(); ++at)
    colours[at / 3] = colours[at / 3] << 8U | static_cast<unsigned char>(bytes[at]);
  return colours;
}

std::string WindowedClient::capture_part(Box box, const Words& output) {
  const DriverAnswer answer = await_picture();
  const Point corner = box.at(0, 0) * answer.pixels_per_unit;
  const std::string area = fmt::format(
      "{}+{:.0f}+{:.0f}", size_text(box.size() * answer.pixels_per_unit), corner.x, corner.y);
  Words arguments{"-window", std::to_string(answer.window), "-crop", area};
  arguments.insert(arguments.end(), output.begin(), output.end());
  return capture(arguments);
}

Box WindowedClient::painted_area() {
  await_picture();
  std::istringstream picture(capture({"-window", "root", "-depth", "8", "pgm:-"}));
  std::string format;
  int width = 0;
  int height = 0;
  int white = 0;
  (picture >> format >> width >> height >> white).ignore();
  Point least(width, height);
  Point most;
  for (int at = 0; at < width * height; ++at) {
    if (picture.get() == 0) continue;
    const Point pixel(at % width, at / width);
    least = {std::min(least.x, pixel.x), std::min(least.y, pixel.y)};
    most = {std::max(most.x, pixel.x + 1), pixel.y + 1};
  }
  return {least.x, least.y, most.x - least.x, most.y - least.y};
}

DriverAnswer WindowedClient::await_picture() {
  DriverAnswer answer;
  run_until(loop_, [&] {
    answer = ask({});
    return answer.drawn;
  });
  return answer;
}

std::string WindowedClient::capture(const Words& arguments) const {
  Words command{"import", "-display", display_, "-silent"};
  command.insert(command.end(), arguments.begin(), arguments.end());
  Process process(command);
  if (process.wait() != 0) throw std::runtime_error("import failed: " + process.errors());
  return process.output();
}

}  // namespace othismos
