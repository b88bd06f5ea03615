#include "client/modules/match/ways_on.h"

#include "client/link/plans.h"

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
  if (!table.has_your_seat()) return {};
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
  if (joined.client().matches().size() > 1)
    return way_on("Back to your other match", leave_for(std::nullopt));
  return way_on("Back to the lobby", leave_for(Screen::lobby));
}

}  // namespace

Elements ways_on_from_battle(JoinedMatch& joined, Navigation& navigation) {
  return {way_on("Go on", [&joined, &navigation] {
    joined.leave_battle();
    navigation.resume();
  })};
}

Elements ways_on_from_match(JoinedMatch& joined, Navigation& navigation) {
  if (joined.projector())
    return {way_on(original_of(joined) ? "Back to the result" : "Back to the replays",
                   [&joined, &navigation] { leave_replay(joined, navigation); })};
  // The match is not left for its replay, or a rematch could be neither asked for nor accepted.
  return {
      rematch_button(joined, navigation), leave_button(joined, navigation),
      button("watch-replay",
             {.label = "Watch the replay", .tip = "It is saved too, and its dice can be checked."},
             [&joined] { joined.client().send(replay_frame(joined.match())); })};
}

void leave_replay(JoinedMatch& joined, Navigation& navigation) {
  const Feed* original = original_of(joined);
  joined.leave();
  if (!original) return navigation.open(Screen::replays);
  joined.client().take_in_hand(original->table.match());
  navigation.resume();
}

}  // namespace othismos
