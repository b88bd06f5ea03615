#include "tests/support/lines.h"

#include "server/rules/phalanx/deeds.h"
#include "server/rules/phalanx/muster.h"
#include "server/rules/phalanx/strike.h"

namespace othismos {
namespace {

char letter_of(int id) { return static_cast<char>(id < 26 ? 'A' + id : 'a' + id - 26); }

constexpr std::string_view plain_numbers = R"([phalanx]
fielded = 16
reserves = 4
talent = "2d4+4"
training = "d6-1"
most_ancillary_arete = 3
bond_tries = 12
health = 12
least_morale = -5
most_morale = 3
low_arete = 10
low_arete_penalty = 1
nerve_margin = 4
to_hit = 8
depth_bonus = 2
flank_bonus = 2
prone_bonus = 4
sword = "d6+3"
spear = "d6+1"
javelin = "d6"
injuring_blow = 6
javelins = 2
javelin_files = 2
flank_files = 2
healing = "d4"
healing_morale = 2
mending_percent = 50
days = 3
fatigue = 90
reprieves = [60, 30]
tended = 3
tending_health = 3
night_health = 4
shove_dice = "2d6"
shove_fatigue = 4
shove_cooldown = 20
shove_crush = 1
shove_won_morale = 2
shove_lost_morale = 1
)";

constexpr std::string_view drill_numbers = R"(least_levy = 12
hold_morale = 2
steady_morale = 2
call_after = 2
shove_perks = 4
shields = { to_hit = 4, guard = 1, cover = 3, weight = 1 }
pressure = { most = 5, wound = 1, bash = 1, push = 2 }
panic = { flight = 2, broken_file = 1, leader = 3 }
)";

// The shipped file has its numbers first, then the names, and then the tables of the drill.
std::shared_ptr<const Edition> edition_with_numbers(const std::string& numbers) {
  Bundle bundle = shipped_bundle();
  std::string& text = bundle.files["phalanx.toml"];
  const auto names = text.find("first_side_names");
  text = numbers + text.substr(names, text.find("[phalanx.") - names) +
         text.substr(text.find("[feature."));
  bundle.files.erase("puzzles.toml");
  return load_edition(bundle);
}

}  // namespace

const Content& phalanx_content(Drill drill) {
  if (drill == Drill::none) {
    static const auto plain = edition_with_numbers(std::string(plain_numbers));
    return plain->content;
  }
  static const auto drilled =
      edition_with_numbers(std::string(plain_numbers).append(drill_numbers));
  return drilled->content;
}

wire::Command act(char man, wire::Act::Deed deed, int target) {
  wire::Command command;
  *command.mutable_phalanx()->mutable_act() = phalanx::act_of(
      {id_of(man)}, deed, target >= 'A' ? id_of(static_cast<char>(target)) : target);
  return command;
}

wire::Command shove_at(int file) {
  wire::Command command;
  command.mutable_phalanx()->mutable_shove()->set_file(file);
  return command;
}

TwoLines::TwoLines(const std::string& first, const std::string& second, Drill drill) {
  const Content& content = phalanx_content(drill);
  const int files = count(split(first, " "));
  const char* ground = files == 8 ? "plain" : files == 4 ? "pass" : "bridge";
  state = phalanx::empty_ground(content, content.grounds.at(ground), {{{{Seat{0}}, {Seat{1}}}}});
  for (int id = 0; id < 52; ++id) {
    enrol(state, {.name = {letter_of(id)}, .side = side_numbered(id / 26), .talent = 12}).status =
        wire::Hoplite::FALLEN;
  }
  for (const Side side : both_sides) {
    phalanx::Wall& wall = state.walls[side];
    wall.order = {wire::SQUARE};
    for (const std::string& word : split(side == Side::first ? first : second, " ")) {
      phalanx::Men& file = wall.order.files.emplace_back();
      for (const char letter : word == "." ? "" : word) {
        man(letter).status = wire::Hoplite::STANDING;
        man(letter).steeled = file.empty();
        file.push_back(man(letter).id);
      }
    }
    wall.fielded = 16;
  }
  state.phase = wire::Clash::FIGHTING;
}

Lines TwoLines::play(const wire::Command& command, std::deque<int> rolls) {
  REQUIRE(reason_of(check(command)).empty());
  ScriptedDice dice(std::move(rolls));
  Cues cues;
  phalanx::apply({state, dice, cues}, awaited(), command);
  REQUIRE(dice.used_up());
  Lines lines;
  for (const wire::Cue& cue : cues) {
    if (std::string line = tell(cue.phalanx()); !line.empty()) lines.push_back(std::move(line));
  }
  return lines;
}

Verdict TwoLines::check(const wire::Command& command) const {
  return phalanx::check(state, awaited(), command);
}

Refusal::Code TwoLines::refusal(const wire::Command& command) const {
  const Refusal refused = check(command).value_or(Refusal{});
  REQUIRE_FALSE(refused.reason().empty());
  return refused.code();
}

int TwoLines::needed(char man, wire::Act::Deed deed, char target) const {
  const wire::Command command = act(man, deed, target);
  REQUIRE(reason_of(check(command)).empty());
  return plan_strike(state, command.phalanx().act()).needed;
}

std::string TwoLines::targets(char man, wire::Act::Deed deed) const {
  std::string letters;
  for (const phalanx::Man& one : state.men) {
    if (!check(act(man, deed, letter_of(one.id.value)))) letters += one.who->name;
  }
  return letters;
}

std::string TwoLines::files(Side side) const {
  std::string words;
  for (const phalanx::Men& file : state.order(side).files) {
    if (!words.empty()) words += ' ';
    if (file.empty()) words += '.';
    for (const phalanx::ManId id : file) words += letter_of(id.value);
  }
  return words;
}

phalanx::Man& TwoLines::man(char letter) { return state.men[id_of(letter)]; }

void TwoLines::change(char letter, const std::function<void(phalanx::Character&)>& change) {
  phalanx::Character character = *man(letter).who;
  change(character);
  man(letter).who = with_perks(std::move(character));
}

void TwoLines::bind(char senior, char junior, const std::string& bond) {
  const phalanx::Bond* kind = &state.content->bonds.at(bond);
  change(senior, [&](auto& who) { who.ties.push_back({{id_of(junior)}, kind, true}); });
  change(junior, [&](auto& who) { who.ties.push_back({{id_of(senior)}, kind, false}); });
}

void TwoLines::bench(char letter, phalanx::Men phalanx::Order::* list) {
  man(letter).status = wire::Hoplite::STANDING;
  (state.walls[man(letter).side()].order.*list).push_back(man(letter).id);
}

wire::Command TwoLines::array(Side side, const std::function<void(phalanx::Plan&)>& change) const {
  phalanx::Plan plan{state.order(side)};
  if (change) change(plan);
  wire::Command command;
  *command.mutable_phalanx()->mutable_array() = to_wire(plan);
  return command;
}

Seat TwoLines::awaited() const {
  for (Seat seat; seat.value < 4; ++seat.value) {
    if (awaits(state, seat)) return seat;
  }
  return {};
}

std::string TwoLines::tell(const phalanx::Cue& cue) {
  using phalanx::Cue;
  switch (cue.kind_case()) {
    case Cue::kStruck:
      return fmt::format("{} takes {}{}", letter_of(cue.struck().act().target()),
                         cue.struck().damage(), cue.struck().injured() ? ", injured" : "");
    case Cue::kHealed:
      return fmt::format("{} heals {}{}", letter_of(cue.healed().hoplite()), cue.healed().amount(),
                         cue.healed().mending().passed() ? ", mended" : "");
    case Cue::kNerveChecked:
      return fmt::format("{} {}", letter_of(cue.nerve_checked().hoplite()),
                         cue.nerve_checked().check().passed() ? "stands" : "wavers");
    case Cue::kSwayed:
      return fmt::format("{} {:+}", letter_of(cue.swayed().hoplite()), cue.swayed().change());
    case Cue::kLost:
      return fmt::format("{} {}{}", letter_of(cue.lost().hoplite()),
                         cue.lost().status() == wire::Hoplite::FLED ? "flees" : "falls",
                         cue.lost().panicked() ? " in panic" : "");
    case Cue::kShaken: return Cue::Shaken::Cause_Name(cue.shaken().cause());
    case Cue::kShoved: return cue.shoved().shift() == 0 ? "held" : "driven back";
    case Cue::kTurnSkipped: return "skip";
    case Cue::kCycleBegan: return "new cycle";
    case Cue::kPhaseBegan: return wire::Clash::Phase_Name(cue.phase_began().phase());
    case Cue::kEnded:
      return cue.ended().has_winner() ? fmt::format("side {} wins", cue.ended().winner() + 1)
                                      : "draw";
    default: return "";
  }
}

}  // namespace othismos
