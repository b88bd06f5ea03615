#include "client/modules/settings/screens.h"

namespace othismos {
std::unique_ptr<Module> make_settings(const Services&, PreferencesFile&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "settings"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
