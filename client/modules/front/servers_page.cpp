#include "client/modules/front/screens.h"

namespace othismos {
std::unique_ptr<Module> make_servers(const Services&, const Start&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "Servers"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
