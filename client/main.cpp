#include <sodium.h>
#include <CLI/CLI.hpp>
#include <iostream>
#include <sstream>

#include "client/window/game.h"
#include "shared/system/folders.h"
#include "shared/system/process.h"

namespace othismos {
namespace {

Point parse_size(const std::string& text) {
  std::istringstream stream(text);
  sf::VideoMode mode;
  char cross = 0;
  stream >> mode.width >> cross >> mode.height;
  if (!stream || !stream.eof() || cross != 'x' || mode.width < 320 || mode.height < 180 ||
      std::max(mode.width, mode.height) > 8192) {
    throw std::invalid_argument("--size is WIDTHxHEIGHT, from 320x180 to 8192x8192.");
  }
  return {mode.width, mode.height};
}

int run(int argc, char** argv) {
  Stopwatch stopwatch;
  const Keyring keyring(user_folder() / "keyring.json");
  Start start;
  std::string listen;
  std::string size;
  std::string opened;
  Game::Options options;
  CLI::App app("The Othismos client", "othismos");
  auto* join = app.add_option("--connect", start.venue.address,
                              "Join the server at HOST:PORT, or take up an invite");
  auto* host = app.add_option("--host", listen, "Start a server, on 127.0.0.1:7480 or as given")
                   ->expected(0, 1);
  app.add_flag("--plaintext", start.venue.plaintext, "Do without TLS");
  app.add_option("--name", start.venue.name, "The player's name");
  auto* quick = app.add_option("--quick", start.quick, "Start a match against the AI at once")
                    ->check(CLI::IsMember(
                        {"skirmish", "draft", "phalanx", "coop", "evening", "versus", "cards"}));
  auto* watch = app.add_option("--watch", start.watched, "Watch this match")->excludes(quick);
  auto* replay =
      app.add_option("--replay", start.replay, "Open a replay file")->excludes(quick, watch);
  auto* trial = app.add_option("--try", start.venue.tried,
                               "Play a mod's map, battle, puzzle or world, and again at each save")
                    ->excludes(join, host, quick, watch, replay);
  app.add_option("FILE-OR-INVITE", opened, "The same as --replay, or --connect")
      ->excludes(join, quick, watch, replay, trial);
  app.set_version_flag("--version", OTHISMOS_VERSION);
  app.add_option("--measure", options.seconds,
                 "Quit after this many seconds, and print the speed of the second half")
      ->check(CLI::PositiveNumber);
  auto* sized = app.add_option("--size", size, "The window's size, as WIDTHxHEIGHT");
  app.add_option("--driver", options.driver,
                 "Tell tests and scripts what is on the screen, at this Unix socket");
  CLI11_PARSE(app, argc, argv);

  const bool invited = opened.starts_with("othismos:");
  if (invited && !find_invite(opened))
    throw std::runtime_error("That invite is not whole. Ask for it again.");
  if (invited) start.venue.address = opened;
  if (!invited && !opened.empty()) start.replay = opened;
  start.venue.hosting = join->empty() && !invited;
  if (start.venue.hosting)
    start.venue.address = parse_address(listen.empty() ? "127.0.0.1" : listen).text();
  if (start.venue.name.empty()) start.venue.name = keyring.last_name();
  if (start.venue.name.empty()) start.venue.name = "Wanderer";
  if (*trial) start.venue = venue_to_try(start.venue.tried, start.venue.name);
  start.connect = *join || *host || *trial || invited;
  if (*sized) options.size = parse_size(size);

  const XDisplay display;
  // SFML's own log is only of things that it can do without, such as vertical sync.
  sf::err().rdbuf(nullptr);
  // With no sound card, ALSA would print a screenful of errors.
  if (!std::filesystem::exists("/dev/snd")) setenv("ALSOFT_DRIVERS", "pipewire,pulse,null", 0);
  Game(options, display, keyring, start, stopwatch).play();
  if (options.seconds > 0) std::cout << stopwatch.report() << '\n';
  return 0;
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  othismos::survive_failed_writes();
  if (sodium_init() < 0) throw std::runtime_error("libsodium could not start");
  return othismos::run(argc, argv);
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
