#include "client/modules/phalanx/screens.h"

namespace othismos {
std::unique_ptr<Module> make_phalanx(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "phalanx"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
