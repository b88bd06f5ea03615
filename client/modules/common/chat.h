// What players say to each other, on a server or at one match.
#pragma once

#include <deque>

#include "client/paint/unicode.h"
#include "client/state/client.h"
#include "client/ui/widgets.h"

namespace othismos {

// "Name: words", in that order whatever their scripts.
std::string line_for(const wire::Said& said);

// A field named "say". Its Enter says the text, unless that is blank, and then calls `said`.
// An empty match is the whole server.
Element say_field(std::string& draft, Client& client, const std::string& match, Callback said = {});

// What has been said, and a line to say more.
class Chat {
 public:
  void hear(const wire::ServerFrame& frame);

  // The oldest first.
  std::vector<std::string> lines(const std::string& match) const;
  // A panel that fills its room. The lines are named "chat".
  Element shown(Client& client, const std::string& match);

 private:
  std::deque<wire::Said> said_;
  std::string draft_;
};

}  // namespace othismos
