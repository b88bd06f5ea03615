// The sessions of a server, and what each address is allowed.
#pragma once

#include <climits>
#include <list>

#include "server/net/session.h"

namespace othismos {

class Sessions {
 public:
  using Choice = std::function<bool(const Session&)>;

  explicit Sessions(Shard& shard) : shard_(shard) {}
  Sessions(const Sessions&) = delete;
  Sessions& operator=(const Sessions&) = delete;
  ~Sessions() = default;

  Shard& shard() const { return shard_; }

  Connection::Handlers accept(const std::shared_ptr<Connection>& connection);
  // Called each second.
  void tick();

  // Connections past this are closed at once, so that the server never runs out of files.
  void set_capacity(long connections) { capacity_ = connections; }
  bool full() const { return std::ssize(sessions_) >= capacity_; }
  int size() const { return count(sessions_); }

  // Those that have been welcomed, and are still here.
  std::vector<std::shared_ptr<Session>> people(const Choice& chosen = {}) const;
  // These two return how many were chosen.
  int tell(const wire::ServerFrame& frame, const Choice& chosen = {});
  int dismiss(const Refusal& reason, const Choice& chosen) const;
  void suspend_all(const std::string& reason);
  // Call when an account has claimed that name, or given it up.
  void check_names_like(const std::string& name) const;

 private:
  Shard& shard_;
  std::list<std::shared_ptr<Session>> sessions_;
  std::map<std::string, std::shared_ptr<Origin>> origins_;
  long capacity_ = LONG_MAX;
};

}  // namespace othismos
