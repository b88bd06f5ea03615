// A line of a shelf, a bag or a counter: a thing, what it does, and what can be done with it.
#pragma once

#include "client/ui/widgets.h"

namespace othismos {

struct WareRow {
  std::string art;
  std::string name;
  std::string note;
  std::string closed;  // Why it can't be had.
  std::string tip;
  int gain = 0;         // Above 0 if it is better than what is worn, and below if worse.
  std::string price;    // As the server quotes it.
  bool person = false;  // Its art is a figure, for a medallion.
};

Element ware_row(const WareRow& ware, Elements buttons);

// In two columns if there is room. With none, it says `otherwise`.
Element ware_list(Elements rows, const std::string& otherwise);

}  // namespace othismos
