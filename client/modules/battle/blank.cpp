#include "client/modules/battle/screens.h"

namespace othismos {
std::unique_ptr<Module> make_transition(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "transition"}; }
  };
  return std::make_unique<Blank>();
}
std::unique_ptr<Module> make_battle(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "battle"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
