#include "client/modules/cards/screens.h"

namespace othismos {
std::unique_ptr<Module> make_parlour(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "parlour"}; }
  };
  return std::make_unique<Blank>();
}
std::unique_ptr<Module> make_card_game(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "card_game"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
