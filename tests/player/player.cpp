#include "tests/player/player.h"

#include <deque>
#include <nlohmann/json.hpp>
#include <regex>

#include "server/content/bundle.h"
#include "shared/system/folders.h"
#include "tests/player/headless_client.h"
#include "tests/player/windowed_client.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Gives it a home, with its settings in it.
Launch with_home(Launch launch) {
  static std::deque<ScratchFolder> homes;
  if (launch.home.empty()) launch.home = homes.emplace_back().path();
  const std::filesystem::path file = launch.home / "othismos/settings.json";
  if (!launch.settings.empty()) write_private_file(file, launch.settings);
  if (launch.text_scale != 0) {
    auto settings = nlohmann::json::parse(exists(file) ? read_file(file) : "{}");
    settings["text_scale"] = launch.text_scale;
    write_private_file(file, settings.dump());
  }
  return launch;
}

std::unique_ptr<ClientControls> start_client(EventLoop& loop, const Launch& launch) {
  if (launch.window) return std::make_unique<WindowedClient>(loop, launch);
  return std::make_unique<HeadlessClient>(loop, launch);
}

// Of the last that it started, if it has started one.
std::optional<Address> hosted_address(const std::filesystem::path& log) {
  const std::string lines = exists(log) ? read_file(log) : "";
  const std::regex announcement("listening on (\\S+)\n");
  std::optional<Address> address;
  for (std::sregex_iterator found(lines.begin(), lines.end(), announcement), end; found != end;
       ++found)
    address = parse_address(found->str(1));
  return address;
}

}  // namespace

Player::Player(EventLoop& loop, const Launch& launch) : Player(loop, Prepared{with_home(launch)}) {}

Player::Player(EventLoop& loop, const Prepared& prepared)
    : Driver(start_client(loop, prepared.launch)), loop_(loop), launch_(prepared.launch) {}

Link::Settings Player::credentials() const {
  Link::Settings found;
  run_until(loop_, [&] {
    const auto address = launch_.server ? launch_.server : hosted_address(folder() / "server.log");
    if (!address) return false;
    const Keyring keyring(folder() / "keyring.json");
    found = {.address = *address, .name = launch_.name};
    found.fingerprint = keyring.pin_for(*address);
    keyring.fill_in_secrets(found);
    return !found.token.empty();
  });
  return found;
}

std::string Player::settings() const { return read_file(folder() / "settings.json"); }

bool Player::has_quit() {
  return launch_.window ? !dynamic_cast<WindowedClient&>(controls()).answers()
                        : dynamic_cast<HeadlessClient&>(controls()).wants_to_quit();
}

void Player::pass(float seconds) { dynamic_cast<HeadlessClient&>(controls()).pass(seconds); }

const std::vector<std::string>& Player::noises() const {
  return dynamic_cast<HeadlessClient&>(controls()).noises();
}

std::vector<LayoutFault> Player::layout_faults() {
  constexpr std::array<Point, 5> sizes{
      {{1280, 720}, {1280, 960}, {1680, 720}, {3440, 1440}, {3840, 2160}}};
  auto& client = dynamic_cast<HeadlessClient&>(controls());
  std::vector<LayoutFault> faults;
  // Those between matter too: a screen is tightest just before it folds.
  for (const int scale : {100, 125, 150, 175, 200}) {
    for (const Point size : sizes) {
      for (const std::string& fault : client.report_at(size, scale).faults)
        faults.push_back({fault, size_text(size) + '@' + std::to_string(scale)});
    }
  }
  client.show_as_usual();
  return faults;
}

void Player::check_layout() {
  std::set<std::string> told;
  for (const auto& [what, where] : layout_faults()) {
    if (told.insert(what).second) FAIL_CHECK(screen() << " at " << where << ": " << what);
  }
}

void Player::shoot(const std::string& name) {
  if (launch_.window) dynamic_cast<WindowedClient&>(controls()).shoot(name);
}

std::string Player::errors() const { return dynamic_cast<WindowedClient&>(controls()).errors(); }

std::string Player::digest(const std::string& name) {
  return dynamic_cast<WindowedClient&>(controls()).digest(find(name).seen);
}

std::vector<std::uint32_t> Player::pixels(Box box) {
  return dynamic_cast<WindowedClient&>(controls()).pixels(box);
}

Box Player::painted_area() { return dynamic_cast<WindowedClient&>(controls()).painted_area(); }

}  // namespace othismos
