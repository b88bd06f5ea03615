#include "client/modules/match/ways_on.h"

#include "client/link/phalanx_view.h"
#include "client/link/plans.h"
#include "client/link/puzzle_frame.h"
#include "client/link/seats.h"

namespace othismos {
namespace {

Element way_on(std::string label, Callback press) {
  return button("way-on", {.label = std::move(label), .lit = true}, std::move(press))
      .first_focus()
      .takes_focus();
}

// Null unless the client is still in the match that this replay is of.
const Feed* original_of(const JoinedMatch& joined) {
  const Projector* projector = joined.projector();
  return projector ? joined.client().feed(projector->replay().table().match()) : nullptr;
}

Element rematch_button(JoinedMatch& joined, Navigation& navigation) {
  const wire::Table& table = joined.feed()->table;
  if (!table.has_your_seat() || !table.tournament().empty()) return {};
  const bool offered = table.rematch_offered();
  const bool asks =
      !offered && std::ranges::count(table.seats(), wire::PERSON, &wire::SeatView::player) > 1;
  return button("rematch", {.label = offered ? "Accept a rematch" : "Rematch", .lit = offered},
                [&joined, &navigation, asks] {
                  if (asks)
                    navigation.tell("The others have been asked for a rematch.", Tone::news);
                  wire::ClientFrame frame;
                  frame.mutable_rematch()->set_match(joined.match());
                  joined.client().enter(frame);
                  joined.leave();
                  navigation.open(Screen::lobby);
                });
}

Element leave_button(JoinedMatch& joined, Navigation& navigation) {
  const auto leave_for = [&joined, &navigation](std::optional<Screen> screen) {
    return [&joined, &navigation, screen] {
      joined.leave();
      screen ? navigation.open(*screen) : navigation.resume();
    };
  };
  if (joined.lesson()) return way_on("More lessons", leave_for(Screen::school));
  if (const std::string& tournament = joined.feed()->table.tournament(); !tournament.empty()) {
    return way_on("Back to the tournament",
                  [&joined, tournament, leave = leave_for(Screen::bracket)] {
                    joined.client().club().viewed_tournament = tournament;
                    leave();
                  });
  }
  const auto is_another_own = [&](const std::string& match) {
    const Feed* feed = joined.client().feed(match);
    return match != joined.match() && feed && feed->table.has_your_seat();
  };
  if (std::ranges::any_of(joined.client().matches(), is_another_own))
    return way_on("Back to your other match", leave_for(std::nullopt));
  return way_on("Back to the lobby", leave_for(Screen::lobby));
}

// Empty unless the player is the solver of one.
std::string own_puzzle(const JoinedMatch& joined) {
  const wire::Table& table = joined.feed()->table;
  const bool solves = table.has_your_seat() && own_seat(table).side() == 0 && !joined.projector();
  return solves ? table.options().phalanx().puzzle() : "";
}

// Empty after the last.
std::string puzzle_after(const Lore& lore, const std::string& puzzle) {
  const std::vector<wire::Puzzle>& all = lore.puzzles();
  const auto found = std::ranges::find(all, puzzle, &wire::Puzzle::id);
  return all.end() - found > 1 ? std::next(found)->id() : "";
}

// For that puzzle, or with none for the list. An attempt that is not over is given up.
Callback leave_for_puzzle(JoinedMatch& joined, Navigation& navigation, std::string puzzle) {
  return [&joined, &navigation, puzzle = std::move(puzzle)] {
    if (!joined.feed()) return;
    Client& client = joined.client();
    std::vector<std::string> mods;
    for (const wire::Mod& mod : joined.feed()->table.mods()) mods.push_back(mod.id());
    joined.feed()->over ? joined.leave() : client.give_up(joined.match());
    if (!puzzle.empty()) client.enter(with_mods(puzzle_frame(puzzle), mods));
    navigation.open(Screen::school);
  };
}

Elements ways_on_from_puzzle(JoinedMatch& joined, Navigation& navigation, bool solved) {
  const std::string puzzle = own_puzzle(joined);
  const std::string next = puzzle_after(*joined.lore(), puzzle);
  const auto way = [&](const char* name, const char* label, const std::string& to, bool likeliest) {
    Callback press = leave_for_puzzle(joined, navigation, to);
    return likeliest ? way_on(label, std::move(press))
                     : button(name, {.label = label}, std::move(press));
  };
  return {way("try-again", "Try again", puzzle, !solved),
          next.empty() ? Element() : way("next-puzzle", "Next puzzle", next, solved),
          way("all-puzzles", "All puzzles", "", solved && next.empty())};
}

}  // namespace

Element start_over_button(JoinedMatch& joined, Navigation& navigation) {
  const std::string puzzle = own_puzzle(joined);
  if (puzzle.empty() || joined.feed()->over) return {};
  return button("start-over",
                {.label = "Start over",
                 .action = Action::start_over,
                 .closed = joined.client().ready() ? "" : "It needs a server.",
                 .size = TextSize::small},
                leave_for_puzzle(joined, navigation, puzzle));
}

Elements ways_on_from_battle(JoinedMatch& joined, Navigation& navigation) {
  return {way_on("Go on", [&joined, &navigation] {
    joined.leave_battle();
    navigation.resume();
  })};
}

Elements ways_on_from_match(JoinedMatch& joined, Navigation& navigation) {
  if (joined.projector())
    return {way_on(original_of(joined) ? "Back to the result" : "Back",
                   [&joined, &navigation] { leave_replay(joined, navigation); })};
  if (!own_puzzle(joined).empty()) {
    const wire::PhalanxResult result = PhalanxView(joined.feed()->view).clash.result();
    return ways_on_from_puzzle(joined, navigation, result.has_winner() && result.winner() == 0);
  }
  // The match is not left for its replay, or a rematch could be neither asked for nor accepted.
  return {rematch_button(joined, navigation), leave_button(joined, navigation),
          button("watch-replay",
                 {.label = joined.feed()->table.duel() ? "Review the match" : "Watch the replay",
                  .tip = "Its replay, with who was ahead at each turn. It is saved too, and its "
                         "dice can be checked."},
                 [&joined] { joined.client().send(replay_frame(joined.match())); })};
}

void leave_replay(JoinedMatch& joined, Navigation& navigation) {
  const Feed* original = original_of(joined);
  joined.leave();
  if (!original) return navigation.back();
  joined.client().take_in_hand(original->table.match());
  navigation.resume();
}

}  // namespace othismos
