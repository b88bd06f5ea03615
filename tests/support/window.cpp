#include "tests/support/window.h"

#include <fmt/core.h>

#include "client/link/keyring.h"

namespace othismos {

Words virtual_screen(const Words& flags) {
  Words command{"Xvfb", "-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp"};
  command.insert(command.end(), flags.begin(), flags.end());
  return command;
}

Window::Window(EventLoop& loop, const Address& server, const Words& flags,
               const std::string& settings, const Words& screen_flags)
    : loop_(loop),
      server_(server),
      screen_(virtual_screen(screen_flags)),
      display_(":" + screen_.first_line()) {
  if (!settings.empty()) home_.write("othismos/settings.json", settings);
  Words command{program("othismos"), "--name", "Leonidas"};
  if (std::ranges::count(flags, "--host") == 0)
    command.insert(command.end(), {"--connect", server.text()});
  command.insert(command.end(), flags.begin(), flags.end());
  client_.emplace(on_display(command));
  await_title("Othismos");
  run({"xdotool", "search", "--name", "Othismos", "windowmove", "0", "0", "windowfocus"});
}

std::string Window::settings() const { return read_file(folder() / "settings.json"); }

void Window::click(Pixel pixel) {
  point(pixel);
  run({"xdotool", "click", "1"});
}

void Window::drag(Pixel from, Pixel to) {
  point(from);
  run({"xdotool", "mousedown", "1"});
  point(to);
  run({"xdotool", "mouseup", "1"});
}

void Window::point(Pixel pixel) {
  run({"xdotool", "mousemove", std::to_string(pixel.x), std::to_string(pixel.y)});
}

void Window::press(const std::string& key) { run({"xdotool", "key", key}); }

void Window::await_title(const std::string& part) {
  insist([] {}, [&] { return titled(part); });
}

void Window::insist(const Job& action, const std::function<bool()>& worked) {
  try {
    run_until(loop_, [&] {
      action();
      loop_.run_for(Milliseconds(300));
      return worked();
    });
  } catch (const std::runtime_error& error) {
    // The dice differ from run to run, so a failure may not come again.
    shoot("stuck");
    throw std::runtime_error(fmt::format(
        "{}; screenshots/stuck.png shows the window, which said: {}", error.what(), errors()));
  }
}

std::string Window::colour_at(Pixel pixel) {
  return run({"import", "-window", "root", "-depth", "8", "-format",
              fmt::format("%[hex:p{{{},{}}}]", pixel.x, pixel.y), "info:"});
}

std::string Window::digest_of(const std::string& area) {
  return run({"import", "-window", "root", "-crop", area, "-format", "%#", "info:"});
}

void Window::shoot(const std::string& name) {
  const std::filesystem::path folder = program("../screenshots");
  create_directories(folder);
  run({"import", "-window", "root", folder / (name + ".png")});
}

Link::Settings Window::credentials() const {
  Link::Settings settings{.address = server_, .name = "Leonidas"};
  run_until(loop_, [&] {
    const Keyring keyring(home_.path() / "othismos/keyring.json");
    settings.fingerprint = keyring.pin_for(server_);
    keyring.fill_in_secrets(settings);
    return !settings.token.empty();
  });
  return settings;
}

Words Window::on_display(const Words& command) const {
  Words words{"env",
              "DISPLAY=" + display_,
              "XDG_DATA_HOME=" + home_.path().string(),
              "XDG_CONFIG_HOME=" + home_.path().string(),
              "LC_ALL=C.UTF-8",
              "ALSOFT_DRIVERS=null"};
  words.insert(words.end(), command.begin(), command.end());
  return words;
}

std::string Window::run(const Words& command) {
  Process process(on_display(command));
  process.wait();
  return process.output();
}

}  // namespace othismos
