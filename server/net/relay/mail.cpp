#include "server/net/relay/mail.h"

#include <spdlog/spdlog.h>

#include "server/net/node/node.h"

namespace othismos {
namespace {

cluster::Letter take_letter(Route& route) {
  route.shared.reset();
  route.bytes = 0;
  return std::exchange(route.letter, {});
}

}  // namespace

Mail::Mail(Node& node, int shard, Reader& reader)
    : node_(node), shard_(shard), reader_(reader), self_(route_to(node.id(), shard, "")) {}

RoutePointer Mail::route_to(const NodeId& node, int shard, const std::string& address) {
  RoutePointer& route = routes_[{node, shard}];
  if (route) return route;
  route = std::make_shared<Route>(Route{node, shard, node == node_.id() ? "" : address});
  route->known_since = node_.uptime();
  return route;
}

cluster::Item& Mail::add(const RoutePointer& route) {
  // Far below the largest frame of a link.
  constexpr std::size_t full_letter = 1 << 20;
  if (route != self_ && route->bytes > full_letter) send(*route);
  if (route != self_ && route->letter.items().empty()) unsent_.push_back(route);
  route->shared.reset();
  return *route->letter.add_items();
}

void Mail::deliver(const RoutePointer& route, std::uint64_t ticket, const FrameBytes& common,
                   std::string_view own, Pace pace) {
  if (route->shared == common && own.empty()) {
    cluster::Delivery& last = *route->letter.mutable_items()->rbegin()->mutable_delivery();
    if (last.pace() == static_cast<int>(pace)) return last.add_tickets(ticket);
  }
  cluster::Delivery& delivery = *add(route).mutable_delivery();
  delivery.add_tickets(ticket);
  delivery.set_common(*common);
  delivery.set_pace(static_cast<int>(pace));
  route->bytes += common->size() + own.size();
  if (own.empty()) {
    route->shared = common;
  } else {
    delivery.set_own(own.data(), own.size());
  }
}

// Its own letter is read last. A player here then never learns of a step before it is on its way
// to the others.
bool Mail::dispatch() {
  for (const RoutePointer& route : unsent_) send(*route);
  unsent_.clear();
  if (self_->letter.items().empty()) return false;
  cluster::Letter letter = take_letter(*self_);
  read(self_, letter);
  return true;
}

void Mail::receive(cluster::Letter& letter) {
  if (letter.retired())
    return node_.committer().fail(
        std::make_exception_ptr(Ousted("the other nodes have given it up")));
  const cluster::Place& from = letter.from();
  const RoutePointer route = route_to(from.node().empty() ? node_.id() : NodeId{from.node()},
                                      from.shard(), from.address());
  // One on a new connection has overtaken it, and it has been given up for lost.
  if (letter.number() <= route->received) return;
  if (std::exchange(route->heard, letter.heard()) < letter.heard()) route->silence = 0;
  if (std::exchange(route->received, letter.number()) + 1 != letter.number()) {
    add(route).set_reset(true);
    reader_.lose_track_of(route);
  }
  read(route, letter);
}

void Mail::tick() {
  constexpr int ticks_to_redial = 4;
  constexpr int ticks_to_give_up = 3 * ticks_to_redial;
  std::int64_t silent = 0;
  for (const RoutePointer& route : routes_to_other_nodes()) {
    if (++route->silence % ticks_to_redial == 0)
      node_.surroundings().hang_up(shard_, route->address);
    if (route->silence == ticks_to_redial && route->shard == 0 && shard_ == 0)
      spdlog::warn("no letter gets to node {} at {} and back", route->node.text, route->address);
    if (route->silence % ticks_to_give_up == 0) reader_.give_up_on(route);
    if (!route->written_to) send(*route);
    route->written_to = false;
    silent += route->silence >= ticks_to_redial ? 1 : 0;
  }
  node_.census().shards.at(shard_).silent_routes = silent;
}

void Mail::follow(const std::vector<NodeRow>& roster, Moment read_after) {
  // Every two nodes keep in touch, so that a broken link shows before a player needs it.
  for (const NodeRow& other : roster) {
    if (shard_ == 0) route_to(other.id, 0, other.address);
  }
  for (const RoutePointer& route : routes_to_other_nodes()) {
    const bool listed = std::ranges::find(roster, route->node, &NodeRow::id) != roster.end();
    // One that has only just joined may be missing from it.
    if (listed || route->known_since >= read_after) continue;
    // If it is only cut off from the database, it has no other way to learn that its players should
    // try another node. A new node may have its address by now.
    if (std::ranges::find(roster, route->address, &NodeRow::address) == roster.end()) {
      route->letter.set_retired(true);
      send(*route);
      node_.surroundings().hang_up(shard_, route->address);
    }
    route->gone = true;
    routes_.erase({route->node, route->shard});
    reader_.lose_track_of(route);
  }
}

void Mail::send(Route& route) {
  cluster::Letter letter = take_letter(route);
  if (route.gone) return;
  letter.set_number(++route.sent);
  letter.mutable_from()->set_shard(shard_);
  if (route.address.empty()) return node_.post(route.shard, letter);
  route.written_to = true;
  letter.set_heard(route.received);
  letter.mutable_from()->set_node(node_.id().text);
  letter.mutable_from()->set_address(node_.self().address);
  letter.mutable_to()->set_node(route.node.text);
  letter.mutable_to()->set_shard(route.shard);
  node_.surroundings().send(shard_, route.address, letter.SerializeAsString());
}

void Mail::read(const RoutePointer& from, cluster::Letter& letter) {
  for (cluster::Item& item : *letter.mutable_items()) reader_.read_item(from, item);
}

std::vector<RoutePointer> Mail::routes_to_other_nodes() const {
  std::vector<RoutePointer> found;
  for (const auto& [place, route] : routes_) {
    if (!route->address.empty()) found.push_back(route);
  }
  return found;
}

}  // namespace othismos
