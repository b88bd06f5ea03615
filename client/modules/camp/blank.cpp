#include "client/modules/camp/screens.h"

namespace othismos {
std::unique_ptr<Module> make_camp(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "camp"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
