// A shard's letters to itself, to its node's other shards and to other nodes'. Only those between
// nodes can be lost. They are numbered, and one goes each second, so that the receiver soon knows.
#pragma once

#include <map>

#include "server/match/outbox.h"

namespace othismos {

class Node;

// The way to one shard, and the letter that is being written to it.
struct Route {
  NodeId node;
  int shard = 0;
  std::string address;  // Empty within this node.
  bool gone = false;    // Its node has left the cluster.

  cluster::Letter letter;
  FrameBytes shared;  // What the letter's last item delivers, if others can be added to it.
  std::size_t bytes = 0;
  std::uint64_t sent = 0;
  std::uint64_t received = 0;
  std::uint64_t heard = 0;  // The last that the other end says it has received.
  bool written_to = false;  // Since the last tick.
  int silence = 0;          // In ticks, since `heard` rose.
  Moment known_since{};     // In uptime.
};

using RoutePointer = std::shared_ptr<Route>;

class Mail {
 public:
  class Reader {
   public:
    virtual ~Reader() = default;
    virtual void read_item(const RoutePointer& from, cluster::Item& item) = 0;
    // A letter from there has been lost, or its node has gone.
    virtual void lose_track_of(const RoutePointer& route) = 0;
    // Its node is alive, but for long no letter has gone there and back.
    virtual void give_up_on(const RoutePointer& route) = 0;
  };

  Mail(Node& node, int shard, Reader& reader);

  const RoutePointer& to_self() const { return self_; }
  RoutePointer route_to(const NodeId& node, int shard, const std::string& address);

  cluster::Item& add(const RoutePointer& route);
  // A frame that goes to many there in a row is sent once.
  void deliver(const RoutePointer& route, std::uint64_t ticket, const FrameBytes& common,
               std::string_view own, Pace pace);
  // Sends all that is written. Returns whether there was a letter to itself, which it has read.
  bool dispatch();
  void receive(cluster::Letter& letter);

  // Called each second.
  void tick();
  // The roster was read after that uptime.
  void follow(const std::vector<NodeRow>& roster, Moment read_after);

 private:
  void send(Route& route);
  void read(const RoutePointer& from, cluster::Letter& letter);
  std::vector<RoutePointer> routes_to_other_nodes() const;

  Node& node_;
  int shard_;
  Reader& reader_;
  std::map<std::pair<NodeId, int>, RoutePointer> routes_;
  RoutePointer self_;
  std::vector<RoutePointer> unsent_;
};

}  // namespace othismos
