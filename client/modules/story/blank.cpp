#include "client/modules/story/screens.h"

namespace othismos {
std::unique_ptr<Module> make_journal(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "journal"}; }
  };
  return std::make_unique<Blank>();
}
std::unique_ptr<Module> make_tale(const Services&, JoinedMatch&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "tale"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
