#include "client/modules/library/screens.h"

namespace othismos {
std::unique_ptr<Module> make_replays(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "replays"}; }
  };
  return std::make_unique<Blank>();
}
std::unique_ptr<Module> make_school(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "school"}; }
  };
  return std::make_unique<Blank>();
}
std::unique_ptr<Module> make_reference(const Services&) {
  struct Blank : Module {
    Page page(const View&) override { return {.title = "reference"}; }
  };
  return std::make_unique<Blank>();
}
}  // namespace othismos
