#pragma once

#include "client/modules/module.h"

namespace othismos {

// What has been said, and a line to say more.
class Chat {
 public:
  void hear(const wire::ServerFrame& frame);

  // An empty match is the whole server.
  void draw(Ui& ui, Box box, Client& client, const std::string& match);

 private:
  std::deque<wire::Said> said_;
  std::string draft_;
};

// "Name: words"
std::string line_for(const wire::Said& said);

// A field whose Enter says its text. Returns whether Enter was pressed.
bool say_field(Ui& ui, Box box, std::string& draft, Client& client, const std::string& match);

}  // namespace othismos
