// Each folder may include only those below it.
#include <fstream>
#include <regex>

#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

// Each #include under the folder, with its file.
std::vector<std::pair<std::filesystem::path, std::string>> includes_under(
    const std::string& folder) {
  std::vector<std::pair<std::filesystem::path, std::string>> includes;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_folder / folder)) {
    if (entry.path().extension() != ".h" && entry.path().extension() != ".cpp") continue;
    std::ifstream file(entry.path());
    for (std::string line; std::getline(file, line);) {
      if (line.starts_with("#include"))
        includes.emplace_back(entry.path().lexically_relative(source_folder), line);
    }
  }
  return includes;
}

// `files` is a pattern for the paths of those under the folder to which it applies.
void forbid_includes(const std::string& folder, const std::string& forbidden,
                     const std::string& files = ".*") {
  const std::regex offence("#include.*(" + forbidden + ").*");
  const std::regex applies(files);
  int checked = 0;
  for (const auto& [file, line] : includes_under(folder)) {
    if (!std::regex_match(file.string(), applies)) continue;
    ++checked;
    if (std::regex_match(line, offence)) FAIL_CHECK(file << ": " << line);
  }
  CHECK(checked > 0);
}

TEST_CASE("No folder includes what it must not know") {
  const auto [folder, forbidden] = GENERATE(table<std::string, std::string>(
      {{"client", "server/|stored[./]"},
       {"client/link", "client/(?!link)"},
       {"client/bots", "client/(?!link|bots)"},
       {"client/art", "proto/|client/(?!art)"},
       {"client/paint", "proto/|othismos/wire|shared/|client/(?!paint)"},
       {"client/figures", "proto/|othismos/wire|client/(?!figures|paint|art)"},
       {"client/audio", "proto/|othismos/wire|client/(?!audio|art)"},
       {"client/input", "proto/|othismos/wire|shared/|client/(?!input|paint/geometry)"},
       {"client/ui", "proto/|othismos/wire|shared/|client/(?!ui|input|paint)"},
       {"client/modules", "client/(app|window|bots)"},
       {"client/app", "client/(window|bots)"},
       {"client/window", "client/bots"},
       {"shared", "server/|client/|stored"},
       {"server", "client/|SFML"},
       {"server/rules",
        "asio|sqlite|spdlog|shared/|stored|server/"
        "(?!rules)|<(chrono|fstream|filesystem|iostream|random)>"},
       {"server/ai", "server/(?!rules|ai)"},
       {"client/state", "client/(?!state|link|art|input)"},
       {"server/content", "server/(?!rules|content)"},
       {"server/club", "server/(?!rules|club)"},
       {"server/names", "server/(?!names)"},
       {"server/store", "server/(?!rules|names|store)"},
       {"server/modes", "server/(?!rules|ai|store|modes)"},
       {"server/match", "server/(net|tools|cli)"},
       {"server/net", "server/(tools|cli)"},
       {"server/tools", "server/cli"}}));
  forbid_includes(folder, forbidden);
}

TEST_CASE("Only the window knows the libraries that need a display") {
  forbid_includes("client", "SFML|SDL|X11/|GL/", R"(client/(?!window/|input/events\.h).*)");
  // It borrows the numbering of keys.
  forbid_includes("client/input", "SFML/(?!Window/Keyboard)");
}

TEST_CASE("What is particular to Linux is in the files that a port must write again") {
  const std::string system =
      R"(<(sys/|net/|netinet/|arpa/|(unistd|fcntl|poll|netdb|ifaddrs|sched|dlfcn)\.h))";
  const std::string others =
      R"((?!shared/(system/|stream\.cpp)|server/store/(network|postgres/postgres)\.cpp|)"
      R"(client/art/main\.cpp|client/window/(audio_stream|driver_socket)\.cpp).*)";
  forbid_includes(GENERATE("shared", "server", "client"), system, others);
}

TEST_CASE("A module includes only the modules that it links") {
  const std::string list = read_file(source_folder / "client/modules/CMakeLists.txt");
  for (const auto& entry : std::filesystem::directory_iterator(source_folder / "client/modules")) {
    if (!entry.is_directory()) continue;
    const std::string name = entry.path().filename();
    INFO(name);
    std::smatch line;
    REQUIRE(std::regex_search(list, line, std::regex("\nadd_module\\((" + name + "( \\w+)*)\\)")));
    std::string allowed = line[1];
    std::ranges::replace(allowed, ' ', '|');
    forbid_includes("client/modules/" + name, "client/modules/(?!(" + allowed + ")/)");
    // CMake would let two static libraries link each other.
    const std::string later = line.suffix();
    CHECK_FALSE(std::regex_search(later, std::regex("add_module\\((" + allowed + ")\\b")));
  }
}

TEST_CASE("A screen's model knows nothing of how it is painted") {
  forbid_includes("client", "client/ui/|client/paint/canvas|common/module\\.h", R"(.*_model\.\w+)");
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
