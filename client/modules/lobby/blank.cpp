#include "client/modules/lobby/screens.h"

namespace othismos {
std::unique_ptr<Module> make_lobby(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "lobby"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
