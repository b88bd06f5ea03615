// Every tour, with no window for its layout and in a real one for its pictures.
#include <regex>

#include "server/content/bundle.h"
#include "tests/player/tour.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Read from the enum, so that a new screen can't be left out.
std::vector<std::string> every_screen() {
  const std::string header = read_file(source_folder / "client/modules/common/navigation.h");
  const std::size_t start = header.find("enum class Screen");
  const std::string list = header.substr(start, header.find("};", start) - start);
  const std::regex entry(R"(\n +(\w+),)");
  return {std::sregex_token_iterator(list.begin(), list.end(), entry, 1), {}};
}

std::string variable_or(const char* name, const std::string& otherwise) {
  const char* value = std::getenv(name);
  return value != nullptr ? value : otherwise;
}

TEST_CASE(
    "Every screen is laid out at five sizes and five text scales with no overlap or clipping") {
  // Catch runs this body once for each section.
  static std::set<std::string> screens;
  static std::size_t tours_taken = 0;
  for (const auto& [name, walk] : Tour::all()) {
    DYNAMIC_SECTION(name) {
      Tour tour({.name = longest_name});
      walk(tour);
      screens.insert(tour.screens().begin(), tour.screens().end());
      ++tours_taken;
    }
  }
  SECTION("the tours stop at every screen") {
    REQUIRE(every_screen().size() > 10);
    for (const std::string& screen : every_screen()) {
      if (tours_taken == Tour::all().size() && !screens.contains(screen))
        FAIL_CHECK("No tour stops at the screen " << screen);
    }
  }
}

// OTHISMOS_SHOTS is the window's size and the text scale, and OTHISMOS_NAME is the player's name.
TEST_CASE("Screenshots of every screen", "[.]") {
  const std::string wanted = variable_or("OTHISMOS_SHOTS", "1280x800@100");
  std::smatch parts;

  REQUIRE(std::regex_match(wanted, parts, std::regex(R"((\d+)x(\d+)@(\d+))")));
  for (const auto& [name, walk] : Tour::all()) {
    DYNAMIC_SECTION(name) {
      Tour tour({.name = variable_or("OTHISMOS_NAME", longest_name),
                 .size = {std::stoi(parts[1]), std::stoi(parts[2])},
                 .window = true,
                 .text_scale = std::stoi(parts[3])});
      walk(tour);
    }
  }
}

}  // namespace
}  // namespace othismos
