// The buttons that decide who plays, at a table and in a match. The server says which are offered.
#pragma once

#include "client/state/client.h"
#include "client/ui/ui.h"

namespace othismos {

// For the maker: opens a private match to everyone, or closes an open one.
void draw_access_button(Ui& ui, Box box, const wire::Table& table, Client& client);

// The banner for a player whom the AI stands in for. It lies over any screen of the match, so it
// takes its input before that screen is drawn, and is painted after.
bool asks_for_seat_back(Ui& ui);
void paint_stand_in(Ui& ui);

// It takes two presses, as it can't be undone.
class RemoveButton {
 public:
  void draw(Ui& ui, Box box, const wire::Table& table, int seat, Client& client);

 private:
  // The match, the seat and its player: someone else may have sat down between the presses.
  std::optional<std::tuple<std::string, int, std::string>> armed_;
};

}  // namespace othismos
