#include "client/modules/world/day_orders.h"

namespace othismos {
namespace {

// Enemies in sight who could be at the stop tomorrow, or are there now. With no stop, all that
// move.
std::set<int> threats_to(const Outlook& outlook, std::optional<int> stop) {
  std::set<int> threats;
  for (const auto& [id, force] : outlook.world.forces) {
    if (outlook.ours(force) || !force.in_sight()) continue;
    const bool near = force.spot().to() == stop || std::ranges::count(force.reach(), stop) > 0;
    if (stop ? near : !force.reach().empty()) threats.insert(id);
  }
  return threats;
}

std::set<int> pursuers_in(const Outlook& outlook) {
  std::set<int> forces;
  for (const wire::Pursuit& pursuit : outlook.prompt.pursuits()) forces.insert(pursuit.force());
  return forces;
}

DayOrders::Order offered_order(const Outlook& outlook, wire::DayOrder::Kind kind,
                               std::optional<int> target) {
  for (const wire::DayOrder& order : outlook.prompt.orders()) {
    if (order.kind() != kind || order.target() != target.value_or(order.target())) continue;
    wire::CampaignCommand command;
    *command.mutable_order() = order;
    return command;
  }
  return std::nullopt;
}

}  // namespace

std::vector<int> Outlook::targets(wire::DayOrder::Kind kind) const {
  std::vector<int> all;
  for (const wire::DayOrder& order : prompt.orders()) {
    if (order.kind() == kind) all.push_back(order.target());
  }
  return all;
}

std::optional<int> Outlook::day_of_reckoning() const {
  std::vector<int> days;
  for (const wire::Pursuit& pursuit : prompt.pursuits()) days.push_back(pursuit.day());
  for (const auto& post : prompt.posts()) {
    if (stands_at(post.place()) && post.place() == world.almanac.station().place())
      days.push_back(post.host_day());
  }
  return days.empty() ? std::nullopt : std::optional(std::ranges::min(days));
}

const Outlook::Journey* Outlook::journey_to(std::optional<int> place) const {
  for (const Journey& journey : prompt.journeys()) {
    if (!journey.path().empty() && *journey.path().rbegin() == place) return &journey;
  }
  return nullptr;
}

DayOrders::Order DayOrders::give(const Outlook& outlook, wire::DayOrder::Kind kind,
                                 std::optional<int> target) {
  Order command = offered_order(outlook, kind, target);
  if (!command) return std::nullopt;
  halt();
  if (kind == wire::DayOrder::FOLLOW) leader_ = command->order().target();
  return command;
}

DayOrders::Order DayOrders::set_out(const Outlook& outlook, int place) {
  const Outlook::Journey* journey = outlook.journey_to(place);
  if (!journey) return std::nullopt;
  // A neighbour is reached by its own route, even if another way is quicker.
  Order command = give(outlook, wire::DayOrder::MARCH, place);
  if (!command) command = give(outlook, wire::DayOrder::MARCH, journey->path(0));
  if (!command) return std::nullopt;
  destination_ = place;
  known_threats_ = threats_to(outlook, std::nullopt);
  return command;
}

DayOrders::Order DayOrders::wait(const Outlook& outlook) {
  Order command = give(outlook, wire::DayOrder::REST);
  waiting_ = command.has_value();
  known_threats_ = pursuers_in(outlook);
  return command;
}

DayOrders::Continued DayOrders::go_on(const Outlook& outlook) {
  if (!outlook.asked()) return {};
  if (destination_) return travel_on(outlook);
  if (waiting_) return wait_on(outlook);
  // Only once the ally has led the way, or two who follow each other would rest until the end.
  const wire::Force* leader = entry_in(outlook.world.forces, leader_);
  if (leader && !leader->has_order()) return {};
  halt();
  if (!leader || leader->order().kind() == wire::DayOrder::FOLLOW) return {};
  return {give(outlook, wire::DayOrder::FOLLOW, leader->id())};
}

DayOrders::Continued DayOrders::travel_on(const Outlook& outlook) {
  const Outlook::Journey* journey = outlook.journey_to(destination_);
  // While there is still a day in which to choose the ground.
  const bool overtaken = std::ranges::any_of(
      outlook.prompt.pursuits(),
      [&](const wire::Pursuit& one) { return one.day() <= outlook.world.almanac.day() + 1; });
  const bool danger =
      journey && (overtaken || !threats_to(outlook, journey->path(0)).empty() ||
                  !std::ranges::includes(known_threats_, threats_to(outlook, std::nullopt)));
  const Order order = journey && !danger
                          ? offered_order(outlook, wire::DayOrder::MARCH, journey->path(0))
                          : std::nullopt;
  if (!order) halt();
  return {order, danger};
}

DayOrders::Continued DayOrders::wait_on(const Outlook& outlook) {
  const bool danger = !std::ranges::includes(known_threats_, pursuers_in(outlook));
  if (!danger && outlook.day_of_reckoning())
    return {offered_order(outlook, wire::DayOrder::REST, std::nullopt)};
  halt();
  return {std::nullopt, danger};
}

void DayOrders::witness(const wire::CampaignCue& cue) {
  if (cue.kind() == wire::CampaignCue::MET || cue.has_note()) halt();
}

}  // namespace othismos
