// The mods that the server offers, and those that the player has picked for new matches.
#pragma once

#include <functional>

#include "proto/wire.h"

namespace othismos {

class ModChoice {
 public:
  using Send = std::function<void(const wire::ClientFrame&)>;

  explicit ModChoice(Send send) : send_(std::move(send)) {}

  // Returns whether the frame was for this alone.
  bool hear(const wire::ServerFrame& frame);

  const wire::List<wire::Mod>& offered() const { return offered_; }
  const std::vector<std::string>& picked() const { return picked_; }
  bool is_picked(const std::string& id) const;
  // For another server.
  void forget() { *this = ModChoice(send_); }
  // With all that it needs; or, to leave it out, with all that need it.
  void toggle(const std::string& id);
  // Asks the server whether those that are picked go together.
  void settle();

  // Of the Library that has them. Empty if there are none, or until the server has said.
  const std::string& content() const { return content_; }
  // Why they can't be played, if they can't.
  const std::string& fault() const { return fault_; }

 private:
  void set_picked(const std::string& id, bool wanted);

  Send send_;
  wire::List<wire::Mod> offered_;
  std::vector<std::string> picked_;
  std::string content_;
  std::string fault_;
  int unanswered_ = 0;
  bool changed_ = false;  // Since the server was last asked.
};

}  // namespace othismos
