// Each folder may include only those below it.
#include <catch2/catch.hpp>
#include <fstream>
#include <regex>

#include "tests/harness/files.h"

namespace othismos {
namespace {

TEST_CASE("No folder includes what it must not know") {
  const auto [folder, forbidden] = GENERATE(
      table<std::string, std::string>({{"client", "server/|stored"},
                                       {"client/link", "SFML|client/(ui|modules|state)"},
                                       {"client/bots", "SFML|client/(ui|modules|state)"},
                                       {"client/art", "SFML|proto/|client/(?!art)"},
                                       {"client/ui", "proto/|shared/|client/(link|modules|state)"},
                                       {"shared", "server/|client/|stored"},
                                       {"server", "client/|SFML"},
                                       {"server/rules",
                                        "asio|sqlite|spdlog|shared/|stored|server/"
                                        "(?!rules)|<(chrono|fstream|filesystem|iostream|random)>"},
                                       {"server/ai", "server/(?!rules|ai)"},
                                       {"client/state", "client/(modules|bots)"},
                                       {"server/content", "server/(?!rules|content)"},
                                       {"server/names", "server/(?!names)"},
                                       {"server/store", "server/(?!rules|names|store)"},
                                       {"server/modes", "server/(?!rules|ai|store|modes)"},
                                       {"server/match", "server/(net|tools|cli)"},
                                       {"server/net", "server/(tools|cli)"},
                                       {"server/tools", "server/cli"}}));
  const std::regex offence("#include.*(" + forbidden + ").*");
  int includes = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder / folder)) {
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      if (!line.starts_with("#include")) continue;
      ++includes;
      if (std::regex_match(line, offence)) FAIL_CHECK(entry.path() << ": " << line);
    }
  }
  CHECK(includes > 0);
}

TEST_CASE("The machinery never asks which mode a match is") {
  const std::regex question(R"(is_coop|has_(skirmish|phalanx|campaign|cards)\(|)"
                            R"(\.(skirmish|phalanx|campaign|cards)\(\)|mode_case)");
  int files = 0;
  for (const char* folder : {"server/match", "server/net"}) {
    for (const auto& entry :
         std::filesystem::recursive_directory_iterator(source_folder / folder)) {
      if (!entry.is_regular_file()) continue;
      ++files;
      INFO(entry.path());
      CHECK_FALSE(std::regex_search(read_file(entry.path()), question));
    }
  }
  CHECK(files > 0);
}

}  // namespace
}  // namespace othismos
