#include <fmt/core.h>

#include "client/modules/camp/camp_page.h"
#include "client/modules/camp/screens.h"

namespace othismos {
namespace {

// A company's heroes and levy between battles, and those who follow its camp.
class CampModule : public Module {
 public:
  CampModule(const Services& services, JoinedMatch& joined)
      : navigation_(services.navigation), joined_(joined) {}

  void hear(const wire::ServerFrame& frame) override {
    for (const wire::Cue& cue : frame.update().cues()) {
      const wire::CampaignCue& told = cue.campaign();
      if (told.has_force() && told.force() == joined_.company()) model_.hear(told);
    }
    if (const auto visit = visit_of(joined_.world(), joined_.company()))
      model_.counter.follow(*visit);
  }

  // What happened on other screens was told there.
  void appear() override { model_.take_news(); }

  void update(float seconds) override {
    model_.counter.speech.advance(seconds);
    std::string news = model_.take_news();
    if (!news.empty()) navigation_.tell(std::move(news), Tone::news);
  }

  Page page(const View& view) override {
    const WorldView& world = joined_.world();
    const wire::Camp* camp = entry_in(world.camps, joined_.company());
    const wire::Force* force = entry_in(world.forces, joined_.company());
    if (!camp || !force || !joined_.lore()) return {.title = "Camp"};
    return {.title = "Camp",
            .subtitle = force->name(),
            .status = fmt::format("Day {}", world.almanac.day()),
            .body = camp_page({view, model_, *camp, joined_, navigation_})};
  }

 private:
  Navigation& navigation_;
  JoinedMatch& joined_;
  CampModel model_;
};

}  // namespace

std::unique_ptr<Module> make_camp(const Services& services, JoinedMatch& joined) {
  return std::make_unique<CampModule>(services, joined);
}

}  // namespace othismos
