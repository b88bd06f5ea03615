// Searches for whatever is too strong among a content's heroes. docs/makers/balance.md has the
// method.
#include <sodium.h>

#include <CLI/CLI.hpp>

#include "benchmarks/heroes/trials.h"
#include "server/content/load.h"
#include "server/rules/skirmish/draft.h"
#include "server/rules/skirmish/muster.h"

int main(int argc, char** argv) try {
  using namespace othismos;
  std::string folder;
  std::string part;
  std::uint64_t seed = 1;
  int percent = 100;
  bool hard = false;
  std::vector<std::string> talents;
  CLI::App app("Plays versus parties against each other, and prints a table");
  app.add_option("CONTENT", folder, "A content folder")->required();
  app.add_option("PART", part)
      ->required()
      ->check(CLI::IsMember({"breed", "tricks", "draft", "talents", "stands", "thinking"}));
  app.add_option("--seed", seed);
  app.add_option("--percent", percent, "Scales the numbers of matches")
      ->check(CLI::Range(1, 10'000));
  app.add_flag("--hard", hard, "The hard AI leads, and not the normal one");
  app.add_option("--talent", talents, "Weighs only these, by id");
  CLI11_PARSE(app, argc, argv);

  if (sodium_init() < 0) throw std::runtime_error("libsodium can't start");
  const auto edition = load_edition(read_bundle(folder));
  for (const std::string& id : talents) {
    if (!edition->content.talents.contains(id))
      throw std::runtime_error("no talent is named " + id);
  }
  skirmish::Arena arena(edition->content, seed, percent);
  const Tactics tactics{hard ? wire::HARD_AI : wire::NORMAL_AI};
  if (part == "breed") breed_parties(arena, tactics);
  if (part == "stands") campaign::weigh_stands(arena);
  if (part == "thinking") time_thinking(arena);
  if (part == "tricks") try_cheap_tricks(arena);
  if (part == "talents") weigh_talents(arena, tactics, talents);
  if (part == "draft") {
    if (const auto refusal = skirmish::check_draft(edition->content, skirmish::heroes_a_side({})))
      throw std::runtime_error(refusal->reason());
    weigh_draft(arena, tactics);
  }
} catch (const std::exception& error) {
  fmt::print(stderr, "heroes-benchmark: {}\n", error.what());
  return 1;
}
