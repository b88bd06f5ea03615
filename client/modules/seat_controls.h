// The buttons that decide who plays, at a table and in a match. The server says which are offered.
#pragma once

#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

// For the maker: opens a private match to everyone, or closes an open one.
void draw_access_button(Ui& ui, Box box, const wire::Table& table, Client& client);

// It takes two presses, as it can't be undone.
class RemoveButton {
 public:
  void draw(Ui& ui, Box box, const wire::Table& table, int seat, Client& client);

 private:
  // The match, the seat and its player: someone else may have sat down between the presses.
  std::optional<std::tuple<std::string, int, std::string>> armed_;
};

}  // namespace othismos
