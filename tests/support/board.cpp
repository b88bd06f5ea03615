#include "tests/support/board.h"

#include "client/link/moves.h"
#include "server/rules/skirmish/skirmish.h"
#include "tests/harness/files.h"

namespace othismos {

const Content& test_content() {
  static const auto edition = [] {
    Bundle bundle = shipped_bundle();
    bundle.files["fixtures.toml"] = read_file(source_folder / "tests/support/fixtures.toml");
    return load_edition(bundle);
  }();
  return edition->content;
}

WrittenBoard::WrittenBoard(const std::string& text) : Scenario(test_content(), "test") {
  read(text);
}

Lines WrittenBoard::play(const std::string& text) {
  const std::size_t before = cues().size();
  read(text);
  begin();
  REQUIRE(dice().used_up());
  Lines lines;
  for (const wire::Cue& cue : std::span(cues()).subspan(before)) {
    if (std::string line = tell(cue.skirmish()); !line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

Refusal::Code WrittenBoard::refusal(const std::string& command) {
  begin();
  const skirmish::State before = state();
  const Refusal refused = read_line(command).value_or(Refusal{});
  REQUIRE_FALSE(refused.reason().empty());
  REQUIRE(state() == before);
  return refused.code();
}

Lines WrittenBoard::turns(int how_many) {
  begin();
  Lines names;
  for (int turn = 0; turn < how_many; ++turn) {
    if (turn > 0) read("end");
    names.push_back(state().active().who->name);
  }
  return names;
}

wire::TurnPrompt WrittenBoard::prompt() {
  begin();
  return prompt_for(state(), state().active().who->seat).skirmish().turn();
}

std::optional<int> WrittenBoard::cost_to(Tile tile) {
  const wire::TurnPrompt options = prompt();
  const auto move = move_to(options, state().map().cell(tile));
  return move ? std::optional(move->cost) : std::nullopt;
}

std::string WrittenBoard::tell(const skirmish::Cue& cue) const {
  using skirmish::Cue;
  const auto name = [&](int unit) { return state().unit({unit}).who->name; };
  const auto tested = [&](const auto& told, const char* test) {
    return fmt::format("{} {} {} at {}", name(told.unit()),
                       told.check().passed() ? "passes" : "fails", test, told.check().needed());
  };
  switch (cue.kind_case()) {
    case Cue::kStruck: {
      const auto& blow = cue.struck();
      const std::string pair =
          fmt::format("{} {} {}", name(blow.unit()), blow.check().passed() ? "hits" : "misses",
                      name(blow.target()));
      return blow.check().passed() ? fmt::format("{} for {}", pair, blow.damage()) : pair;
    }
    case Cue::kSaveRolled: return tested(cue.save_rolled(), "save");
    case Cue::kResistanceRolled: return tested(cue.resistance_rolled(), "resistance");
    case Cue::kMoraleChecked: return tested(cue.morale_checked(), "morale");
    case Cue::kSearched: return tested(cue.searched(), "search");
    case Cue::kHarmed:
      return fmt::format("{} takes {}", name(cue.harmed().unit()), cue.harmed().damage());
    case Cue::kHealed:
      return fmt::format("{} heals {}", name(cue.healed().unit()), cue.healed().amount());
    case Cue::kAfflicted:
      return fmt::format("{} is {}{}", name(cue.afflicted().unit()),
                         cue.afflicted().immune() ? "never " : "",
                         cue.afflicted().affliction().condition());
    case Cue::kRecovered: return name(cue.recovered().unit()) + " recovers";
    case Cue::kTurnLost: return name(cue.turn_lost().unit()) + " loses a turn";
    case Cue::kFound:
      return fmt::format("{} finds {}{}", name(cue.found().unit()), cue.found().trap(),
                         cue.found().ware());
    case Cue::kTrapSprang: return name(cue.trap_sprang().unit()) + " springs a trap";
    case Cue::kWarned: return name(cue.warned().unit()) + " warns";
    case Cue::kOmenFailed:
      return name(cue.omen_failed().unit()) +
             (cue.omen_failed().missed() ? " is dodged" : " is stopped");
    case Cue::kHeadsChanged:
      return fmt::format("{} has {} heads and {} stumps", name(cue.heads_changed().unit()),
                         cue.heads_changed().heads(), cue.heads_changed().stumps());
    case Cue::kFell: return name(cue.fell().unit()) + " falls";
    case Cue::kFled: return name(cue.fled().unit()) + " leaves";
    case Cue::kEnded:
      return cue.ended().result().has_winner()
                 ? fmt::format("side {} wins", cue.ended().result().winner() + 1)
                 : "draw";
    default: return "";
  }
}

}  // namespace othismos
