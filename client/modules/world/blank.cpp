#include "client/modules/world/screens.h"

namespace othismos {
std::unique_ptr<Module> make_world(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "world"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
