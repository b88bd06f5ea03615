#include "client/modules/town/screens.h"

namespace othismos {
std::unique_ptr<Module> make_town(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "town"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
