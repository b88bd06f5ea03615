// The day's orders of the player's company, and those that last for several days: a journey, a
// wait, and the following of an ally.
#pragma once

#include <set>

#include "client/link/world_view.h"
#include "client/modules/common/words.h"

namespace othismos {

// A campaign's map as one player sees it.
struct Outlook {
  using Journey = wire::CampaignPrompt::Journey;

  const WorldView& world;
  const wire::Table& table;
  const wire::CampaignPrompt& prompt;  // Empty unless an order is asked for now.

  bool asked() const { return !prompt.orders().empty(); }
  bool ours(const wire::Force& force) const {
    return force.has_side() && force.side() == our_side(table);
  }
  // Null if the player leads none.
  const wire::Force* own() const {
    return table.has_your_seat() ? world.company_of(table.your_seat()) : nullptr;
  }
  bool stands_at(std::optional<int> place) const {
    return own() && own()->spot().length() == 0 && own()->spot().to() == place;
  }
  // Of the orders of that kind that are on offer.
  std::vector<int> targets(wire::DayOrder::Kind kind) const;
  // The day on which a pursuer, or the Host, comes to where the company stands.
  std::optional<int> day_of_reckoning() const;
  // Null if no way is known.
  const Journey* journey_to(std::optional<int> place) const;
};

// Each call gives the command to send, or nothing if the server offers no such order.
class DayOrders {
 public:
  using Order = std::optional<wire::CampaignCommand>;

  struct Continued {
    Order order;
    bool stopped_for_danger = false;
  };

  // With no target, the first of its kind. It replaces a journey or a following.
  Order give(const Outlook& outlook, wire::DayOrder::Kind kind, std::optional<int> target = {});
  // The first day of the way there.
  Order set_out(const Outlook& outlook, int place);
  // The first day of resting until an enemy comes, or a new one takes up the chase.
  Order wait(const Outlook& outlook);
  // A later day of any of those.
  Continued go_on(const Outlook& outlook);

  // A meeting or a tale is for the player to think about.
  void witness(const wire::CampaignCue& cue);
  void halt() { *this = {}; }

  std::optional<int> destination() const { return destination_; }
  std::optional<int> leader() const { return leader_; }
  bool waiting() const { return waiting_; }
  bool standing() const { return destination_ || leader_ || waiting_; }

 private:
  Continued travel_on(const Outlook& outlook);
  Continued wait_on(const Outlook& outlook);

  std::optional<int> destination_;
  std::optional<int> leader_;
  bool waiting_ = false;
  std::set<int> known_threats_;  // Those that the player saw before giving the order.
};

}  // namespace othismos
