#pragma once

#include <set>

#include "client/state/lore.h"
#include "client/ui/ui.h"

namespace othismos {

// What the player asked for in this frame, if anything.
using Errand = std::optional<wire::TownCommand>;

// A company before a shop, a priest, a barracks or a tavern.
struct Visit {
  const wire::Fixture& host;
  const wire::Counter& counter;
  const wire::Camp& camp;
  const Lore& lore;
};

bool has_counter(const wire::Fixture& fixture);
const char* name_of(wire::Fixture::Kind kind);
const char* kind_of(const wire::Fixture& fixture);
inline const std::string& face_of(const wire::Fixture& fixture) {
  return fixture.face().empty() ? fixture.art() : fixture.face();
}
// "Paid 1 pp; got 3 gp."
std::string describe(const wire::Receipt& receipt);

class Counter {
 public:
  Errand draw(Ui& ui, Box box, const Visit& visit);

 private:
  void choose_hero(Ui& ui, Box box, const wire::Camp& camp);
  void choose_soldier(Ui& ui, Box box, const wire::Camp& camp);
  bool on_show(const wire::Trade& trade) const;
  Errand draw_deals(Ui& ui, Box box, const Visit& visit);
  Errand draw_gaming(Ui& ui, Box box, const Visit& visit);
  void draw_deck(Ui& ui, Box box, const Visit& visit);

  int hero_ = 0;
  int soldier_ = 0;
  bool selling_ = false;
  int first_deal_ = 0;
  int first_card_row_ = 0;
  std::vector<std::string> deck_;  // As it was when the hand was suggested.
  std::vector<int> hand_;          // By place in the deck.
  std::multiset<std::string> last_hand_;
};

}  // namespace othismos
