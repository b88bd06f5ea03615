// The title, over two shield walls that close. Any press skips it.
#include "client/modules/front/screens.h"
#include "client/modules/front/title_banner.h"

namespace othismos {
namespace {

class Overture : public Module {
 public:
  explicit Overture(Navigation& navigation) : navigation_(navigation) {}

  void update(float seconds) override {
    seconds_ += seconds;
    if (seconds_ > clash + lingering) navigation_.open(Screen::menu);
  }

  Page page(const View& view) override {
    const float charge = std::min(1.F, seconds_ / clash);
    const float after = std::max(0.F, seconds_ - clash);
    const float recoil = 0.02F * std::abs(std::sin(9 * after)) * std::exp(-4 * after);
    const TextStyle motto{TextSize::title, palette::cream.faded(eased(after * 2 - 0.5F)), false,
                          Align::centre};
    const auto skip = [this] { navigation_.open(Screen::menu); };
    return {
        .body =
            column({title_banner(view, 1 - charge * charge + recoil, eased(after * 2)), spacer(),
                    text("The push of shields, when two lines meet and one must give.", motto),
                    spacer().grow(2)})
                .name("overture")
                .on_control([skip](const Control&) { skip(); })
                .on_pointer([skip](const Pointer& pointer) {
                  if (pointer.kind == Pointer::Kind::press) skip();
                })};
  }

 private:
  static constexpr float clash = 1.3F;  // These three are in seconds.
  static constexpr float lingering = 2;
  float seconds_ = 0;
  Navigation& navigation_;
};

}  // namespace

std::unique_ptr<Module> make_overture(const Services& services) {
  return std::make_unique<Overture>(services.navigation);
}

}  // namespace othismos
