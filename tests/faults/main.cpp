// othismos-testimony DATABASE FILE: checks what `othismos-bots --testimony` wrote against the
// journal. If every view that anyone was shown is the journal's, then no match ever had two
// histories.
#include <fmt/core.h>

#include <fstream>
#include <iostream>
#include <sstream>

#include "client/bots/testimony.h"
#include "server/match/keys.h"
#include "server/net/node/editions.h"
#include "shared/text.h"
#include "tests/harness/files.h"

namespace othismos {
namespace {

// What the bots say of one match.
struct Claims {
  // By sequence: each side that was shown it, with the digest of its view.
  std::map<std::uint64_t, std::set<std::pair<std::string, std::string>>> views;
  std::set<std::pair<int, std::string>> commands;
};

struct Findings {
  void fault(const std::string& match, const std::string& words) {
    ++faults;
    std::cerr << "match " << match << ": " << words << '\n';
  }

  std::size_t views = 0;
  std::size_t commands = 0;
  int faults = 0;
};

std::map<std::string, Claims> read_testimony(std::istream& lines) {
  std::map<std::string, Claims> claims;
  std::uint64_t number = 0;
  for (std::string kind, match, word, digest; lines >> kind >> match >> number >> word;) {
    if (kind == "acked") {
      claims[match].commands.emplace(number, word);
    } else if (lines >> digest) {
      claims[match].views[number].emplace(word, digest);
    }
  }
  return claims;
}

std::string digest_for(const Match& match, const std::string& side) {
  MatchView view;
  view.patch(match.snapshot(side == "-" ? Audience() : side_numbered(std::stoi(side))));
  return digest_of(view);
}

// Each claim that the journal bears out is struck off.
void check_match(Tables& tables, Editions& editions, const std::string& id, Claims claims,
                 Findings& findings) {
  const stored::Match record = tables.matches.record({id}).value_or(stored::Match());
  std::optional<Match> match;
  std::set<std::pair<int, std::uint64_t>> played;
  tables.journal.read_through({id}, [&](const stored::Entry& entry) {
    if (entry.sequence() != (match ? match->sequence() : 0) + 1)
      findings.fault(id, fmt::format("its journal has a gap before step {}", entry.sequence()));
    if (match) {
      match->follow(entry);
    } else {
      match.emplace(editions.find(tables.journal, record.content()), record, dice_key_of(record),
                    std::span(&entry, 1));
    }
    if (!played.emplace(entry.seat(), entry.command().id()).second)
      findings.fault(id, fmt::format("step {} repeats a command", entry.sequence()));
    wire::Command command = entry.command();
    command.set_match(id);
    findings.commands += claims.commands.erase({entry.seat(), to_hex(command.SerializeAsString())});
    for (const auto& [side, digest] : claims.views[entry.sequence()]) {
      ++findings.views;
      if (digest != digest_for(*match, side))
        findings.fault(
            id, fmt::format("step {} was shown otherwise than it is stored", entry.sequence()));
    }
    claims.views.erase(entry.sequence());
  });
  if (!claims.views.empty())
    findings.fault(id, fmt::format("{} steps were shown, and are not stored", claims.views.size()));
  if (!claims.commands.empty())
    findings.fault(id, fmt::format("{} commands were acknowledged, and are not stored",
                                   claims.commands.size()));
}

}  // namespace
}  // namespace othismos

int main(int argc, char** argv) try {
  using namespace othismos;
  if (argc != 3) throw std::invalid_argument("Usage: othismos-testimony DATABASE FILE");
  const auto store = open_postgres_store(argv[1]);
  std::ifstream lines(argv[2]);
  const auto claims = read_testimony(lines);
  Editions editions({shipped_edition()});
  Findings findings;
  for (const auto& claim : claims)
    store->read([&](Tables& tables) {
      check_match(tables, editions, claim.first, claim.second, findings);
    });
  std::cout << fmt::format("{} matches, {} views and {} commands checked: {} faults\n",
                           claims.size(), findings.views, findings.commands, findings.faults);
  return findings.faults == 0 && findings.commands > 0 ? 0 : 1;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
