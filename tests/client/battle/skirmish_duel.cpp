#include "tests/client/battle/skirmish_duel.h"

#include "client/link/moves.h"
#include "server/content/bundle.h"
#include "shared/answers.h"

namespace othismos {
namespace {

Words duel_flags(const std::filesystem::path& content) {
  Words flags{"--memory", "--load-test"};
  if (!content.empty()) flags.insert(flags.end(), {"--content", content});
  return flags;
}

Launch aimed_at(Launch launch, const Address& server) {
  launch.server = server;
  return launch;
}

int steps_to_an_enemy(const SkirmishView& view, int unit, int cell) {
  int least = view.ground.cells_size();
  for (const auto& [id, other] : view.units) {
    if (view.sheet(id).side() != view.sheet(unit).side() && other.status() == wire::Unit::STANDING)
      least = std::min(least, steps_between(view.ground, cell, other.cell()));
  }
  return least;
}

int nearest_move(const SkirmishView& view, const wire::TurnPrompt& turn) {
  return std::ranges::min(turn.moves(), {}, [&](int cell) {
    // Whoever lingers on a shrine would win before the wanted turn came.
    return std::tuple(std::ranges::count(view.ground.shrines(), cell),
                      move_to(turn, cell).value().free_attacks.size(),
                      steps_to_an_enemy(view, turn.unit(), cell));
  });
}

// Deploys or ends the turn, whichever is asked.
void pass_in(Guest& guest) {
  const wire::Prompt prompt = guest.feed().prompt.value();
  if (prompt.skirmish().has_deploy()) return guest.play(answers_to(prompt)[0][0]);
  const SkirmishView view(guest.feed().view);
  wire::Command pass;
  pass.mutable_skirmish()->mutable_end_turn()->set_facing(
      view.sheet(prompt.skirmish().turn().unit()).side() == 0 ? wire::EAST : wire::WEST);
  guest.play(pass);
}

void close_in(Guest& guest) {
  const wire::TurnPrompt turn = guest.feed().prompt.value().skirmish().turn();
  const SkirmishView view(guest.feed().view);
  if (!turn.moves().empty() &&
      steps_to_an_enemy(view, turn.unit(), view.units.at(turn.unit()).cell()) > 1) {
    wire::Command move;
    move.mutable_skirmish()->mutable_move()->set_cell(nearest_move(view, turn));
    guest.play(move);
  }
  if (guest.feed().prompt) pass_in(guest);
}

const wire::PowerOption* aimable(const wire::List<wire::PowerOption>& all, const std::string& id) {
  const auto found = std::ranges::find(all, id, &wire::PowerOption::id);
  return found == all.end() || found->aims().empty() ? nullptr : &*found;
}

}  // namespace

MageFirstContent::MageFirstContent() {
  copy(source_folder / "server/data", path(), std::filesystem::copy_options::recursive);
  write("rules.toml",
        replaced(read_file(path() / "rules.toml"), R"("brasidas", "theano", "teukros", "medeia")",
                 R"("medeia", "theano", "teukros", "brasidas")"));
}

SkirmishDuel::SkirmishDuel(Launch launch, const std::filesystem::path& content)
    : server(duel_flags(content)),
      rival(loop, {.address = server.address,
                   .name = launch.name.size() < 24 ? "Xerxes" : std::string(24, 'M')}),
      player(loop, aimed_at(std::move(launch), server.address)),
      shadow(loop, player.credentials()) {}

void SkirmishDuel::open_table(const wire::MatchOptions& options, bool as_allies) {
  const std::vector one{wire::PERSON};
  rival.ask(as_allies ? plan_match(options, {{{wire::PERSON, wire::PERSON}, {wire::EASY_AI}}}, true)
                      : plan_match(options, {one, one}, true));
}

void SkirmishDuel::sit_down(const std::string& first_screen) {
  player.click("online");
  player.click("lobby");
  player.click("join:" + rival.match());
  player.click("ready");
  player.await_screen(first_screen);
  shadow.ask(watch_frame(rival.match()));
}

void SkirmishDuel::begin(const wire::MatchOptions& options) {
  open_table(options);
  sit_down();
  player.await("begin");
  order([&] { player.press(Action::end_turn); });
}

wire::TurnPrompt SkirmishDuel::await_turn() {
  const Feed& feed = shadow.feed();
  run_until(loop, [&] {
    if (rival.feed().prompt) pass_in(rival);
    return feed.prompt.has_value() || feed.over;
  });
  if (feed.over) return {};
  await_orders();
  return feed.prompt.value().skirmish().turn();
}

wire::TurnPrompt SkirmishDuel::march_until(const Wanted& wanted) {
  const Feed& feed = shadow.feed();
  while (!feed.prompt || !wanted(feed.prompt->skirmish().turn())) {
    if (feed.over) throw std::runtime_error("no such turn came");
    if (feed.prompt) close_in(shadow);
    if (rival.feed().prompt) close_in(rival);
    run_until(loop, [&] { return feed.prompt || rival.feed().prompt || feed.over; });
  }
  wire::TurnPrompt turn = feed.prompt->skirmish().turn();
  const std::string when = "Turn " + std::to_string(view().battle.turn()) + " ";
  player.await_that(when, [&] {
    if (!player.sees("subtitle"))
      return player.sees("cursor") &&
             player.find("cursor").box == player.find(spot_name("unit", turn.unit())).box;
    return player.find("subtitle").text.starts_with(when);
  });
  await_orders();
  return turn;
}

void SkirmishDuel::await_orders() {
  player.await("end-turn");
  player.await_that("the scene to catch up", [&] { return !player.reads("skips ahead"); });
}

void SkirmishDuel::order(const Job& input) {
  const std::uint64_t before = shadow.feed().last_command;
  input();
  player.await_that("the command to be taken", [&] { return shadow.feed().last_command > before; });
}

int SkirmishDuel::step_closer(const wire::TurnPrompt& turn) const {
  return nearest_move(view(), turn);
}

int SkirmishDuel::cues(wire::SkirmishCue::KindCase kind) const {
  int found = 0;
  for (const wire::ServerFrame& frame : shadow.heard) {
    for (const wire::Cue& cue : frame.update().cues())
      found += cue.skirmish().kind_case() == kind ? 1 : 0;
  }
  return found;
}

std::set<int> SkirmishDuel::spots(const std::string& prefix) {
  std::set<int> numbers;
  for (const Report::Widget& spot : player.all(prefix))
    numbers.insert(std::stoi(spot.name.substr(prefix.size())));
  return numbers;
}

const wire::PowerOption* castable(const wire::TurnPrompt& turn, const std::string& spell) {
  return aimable(turn.spells(), spell);
}

const wire::PowerOption* performable(const wire::TurnPrompt& turn, const std::string& talent) {
  return aimable(turn.deeds(), talent);
}

}  // namespace othismos
