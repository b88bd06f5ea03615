// What the operator has settled for every node, in the store.
#pragma once

#include "server/store/tables/tables.h"

namespace othismos {

class HouseRules {
 public:
  explicit HouseRules(Tables& tables) : facts_(tables.facts) {}

  // Empty if there is none.
  std::string message_of_the_day() { return facts_.get("message of the day").value_or(""); }
  void set_message_of_the_day(const std::string& text) { facts_.set("message of the day", text); }
  bool takes_sign_ups() { return facts_.get("sign-ups") != "closed"; }
  void set_sign_ups(bool open) { facts_.set("sign-ups", open ? "open" : "closed"); }

 private:
  Facts& facts_;
};

inline wire::ServerFrame notice_of_the_day(const std::string& text) {
  wire::ServerFrame frame;
  frame.mutable_notice()->set_kind(wire::Notice::OF_THE_DAY);
  frame.mutable_notice()->set_text(text);
  return frame;
}

}  // namespace othismos
