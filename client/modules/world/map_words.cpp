#include "client/modules/world/map_words.h"

#include <fmt/format.h>

#include "client/modules/common/town_words.h"

namespace othismos {
namespace {

const char* state_of_seat(const wire::SeatView& seat, bool awaited, bool fighting) {
  if (seat.stood_in_for()) return "led by the AI";
  if (!seat.present()) return "away";
  if (seat.can_hand_over()) return "idle";
  if (!awaited) return seat.helper() ? "helping" : "done";
  return fighting ? "fighting" : "to order";
}

bool holds_station(const WorldView& world, int place) {
  return world.almanac.has_station() && world.almanac.station().place() == place;
}

std::string next_thing_to_do(const Outlook& outlook) {
  const WorldView& world = outlook.world;
  const wire::Quest::Step* step = nullptr;
  for (const wire::Quest& quest : world.quests) {
    const wire::Quest::Step* open = is_vital(quest) ? present_step(quest) : nullptr;
    if (open && (!step || outlook.stands_at(open->place()))) step = open;
  }
  const bool there = step && outlook.stands_at(step->place());
  if (there && !world.place(step->place()).town().empty() && !world.entrance_at(step->place()) &&
      !holds_station(world, step->place()))
    return step->text() + " Go into town.";
  if (step && (world.almanac.day() > 1 || !world.notes.empty())) return step->text();
  return "Choose a place to march to. Stars mark your goals; red rings, where foes can be "
         "tomorrow.";
}

}  // namespace

std::string note_on_place(const Outlook& outlook, int place) {
  std::vector<std::string> notes;
  for (const auto& mark : outlook.world.almanac.marks()) {
    if (mark.place() == place && (!mark.has_side() || mark.side() != our_side(outlook.table)))
      notes.push_back(mark.text());
  }
  const auto* entrance = outlook.world.entrance_at(place);
  for (const wire::Quest& quest : outlook.world.quests) {
    const wire::Quest::Step* step = present_step(quest);
    const bool named_below = entrance && entrance->name() == quest.name();
    if (step && step->place() == place && !named_below)
      notes.push_back("Quest: " + quest.name() + ".");
  }
  if (entrance) notes.push_back(entrance->name() + ". " + entrance->text());
  if (holds_station(outlook.world, place)) notes.emplace_back("The levy holds this place.");
  for (const wire::Track& track : outlook.world.almanac.tracks()) {
    if (track.place() == place)
      notes.push_back(fmt::format("Tracks lead to {}, from day {}.",
                                  outlook.world.place(track.towards()).name(), track.day()));
  }
  for (const int service : outlook.world.place(place).services())
    notes.push_back(name_of(static_cast<wire::Fixture::Kind>(service)) + std::string("."));
  return fmt::to_string(fmt::join(notes, " "));
}

std::string sighting_of(const Outlook& outlook, const wire::Force& force) {
  if (force.has_seat() && force.in_sight()) return seat_name(outlook.table, force.seat());
  if (force.reach().empty()) return "Bars the way";
  if (force.in_sight()) return "In sight";
  const int ago = std::max(1, outlook.world.almanac.day() - force.seen_on());
  return fmt::format("Seen {} day{} ago", ago, ago > 1 ? "s" : "");
}

std::string map_advice(const Outlook& outlook, const DayOrders& orders, const MapTarget& target,
                       const std::string& choose) {
  const std::vector<int> allies = outlook.targets(wire::DayOrder::FOLLOW);
  if (std::ranges::count(allies, target.force) > 0) return choose + " to follow this ally.";
  if (outlook.stands_at(target.place))
    return outlook.world.place(*target.place).town().empty()
               ? choose + " to open the camp."
               : choose + " to go into town. It takes no time.";
  if (const Outlook::Journey* journey = outlook.journey_to(target.place))
    return fmt::format("{} day{} away. {} to set out.", journey->days(),
                       journey->days() == 1 ? "" : "s", choose);
  if (orders.waiting()) return "You will rest here until something happens.";
  if (orders.leader()) return "You will follow your ally again, unless you give another order.";
  return next_thing_to_do(outlook);
}

std::vector<RollCallEntry> roll_call(const wire::Table& table, const std::vector<int>& awaited,
                                     bool fighting) {
  std::vector<RollCallEntry> entries;
  for (int seat = 0; seat < table.seats_size(); ++seat) {
    const wire::SeatView& held = table.seats(seat);
    if (held.side() > 1 || held.conceded()) continue;
    const bool waits = std::ranges::count(awaited, seat) > 0;
    entries.push_back(
        {seat, held.name(), state_of_seat(held, waits, fighting), waits, held.can_hand_over()});
  }
  return entries;
}

}  // namespace othismos
