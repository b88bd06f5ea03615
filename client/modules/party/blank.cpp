#include "client/modules/party/screens.h"

namespace othismos {
std::unique_ptr<Module> make_party(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "party"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
