// The frames that a connection has yet to write, and the bounds on them. It has no socket or clock.
#pragma once

#include <list>
#include <memory>
#include <string>
#include <string_view>

#include "shared/framing.h"

namespace othismos {

class SendQueue {
 public:
  // Of ordinary frames, behind those that are being written.
  static constexpr std::size_t largest_backlog = 1 << 20;
  static constexpr std::size_t most_bulk = 2 * largest_server_frame;
  static constexpr int most_idle_checks = 6;

  explicit SendQueue(std::size_t most_behind = largest_backlog) : most_behind_(most_behind) {}

  // Each returns false, and queues nothing, if too much is waiting.
  [[nodiscard]] bool push(std::string_view common, std::string_view own);
  [[nodiscard]] bool push_bulk(std::shared_ptr<const std::string> body);

  // The bytes to write next, which stay where they are until pop(). Empty if there are none.
  std::string_view front();
  void pop(std::size_t written);

  std::size_t size() const { return size_; }

  // To be called at a steady pace. True once more than `most_idle_checks` calls running have found
  // bytes waiting, and none written.
  bool check_for_stall();

 private:
  // Bytes of this connection's own, and then a body that others may be sending too.
  struct Piece {
    std::string copied;
    std::shared_ptr<const std::string> bulk;

    std::size_t size() const { return copied.size() + (bulk ? bulk->size() : 0); }
  };

  std::size_t most_behind_;

  // In order of sending.
  Piece writing_;
  std::list<Piece> waiting_;
  std::string latest_;

  std::size_t written_ = 0;  // Of `writing_`.
  std::size_t size_ = 0;
  std::size_t backlog_ = 0;  // What `waiting_` and `latest_` take, apart from bulk bodies.
  std::size_t bulk_ = 0;     // The bulk bodies that are held, each until its last byte is written.
  int idle_checks_ = 0;
};

}  // namespace othismos
