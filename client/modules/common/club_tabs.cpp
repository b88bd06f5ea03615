#include "client/modules/common/club_tabs.h"

#include <fmt/format.h>
#include "client/ui/over_stage.h"

namespace othismos {

std::vector<ClubTab> club_tabs_for(const Client& client) {
  const wire::Circle& circle = client.club().circle();
  const auto with_count = [](const char* label, int count) {
    return count > 0 ? fmt::format("{} ({})", label, count) : label;
  };
  std::vector<ClubTab> tabs{
      {Screen::lobby, "tables", with_count("Tables", circle.challenges_size())},
      {Screen::people, "people", with_count("People", client.club().matters_waiting())},
      {Screen::ladder, "ladder", "Ladder"},
      {Screen::tournaments, "tournaments", "Tournaments"},
      {Screen::profile, "you", "You"}};
  if (circle.moderator())
    tabs.push_back(
        {Screen::docket, "order", with_count("Order", static_cast<int>(circle.open_reports()))});
  return tabs;
}

Element club_tabs(const View& view, const Services& services, Screen shown) {
  if (!view.wider_than(68_em) || view.cramped()) return {};
  Element tabs = flow().gap(Space::tight).align(Anchor::centre, Anchor::centre);
  for (const ClubTab& tab : club_tabs_for(services.client)) {
    const bool here = tab.screen == shown;
    const auto go = [&services, screen = tab.screen] {
      if (screen == Screen::profile) services.client.club().viewed_account.clear();
      services.navigation.open(screen);
    };
    tabs.add(plaque(row({text(tab.label,
                              {TextSize::small, here ? palette::glaze : palette::cream, true})}))
                 .pad(Space::normal, Space::tight)
                 .fill(here ? palette::cream : palette::glaze)
                 .highlight(here ? palette::cream : palette::umber)
                 .name("club:" + tab.name)
                 .lit(here)
                 .on_press(go)
                 .unfocusable());
  }
  return tabs;
}

void open_profile(Client& client, Navigation& navigation, const std::string& account) {
  client.club().viewed_account = account;
  navigation.open(Screen::profile);
}

void look_in_on_match(Client& client, Navigation& navigation, const std::string& match) {
  const Feed* known = client.feed(match);
  const bool begun = known && known->view.sequence() > 0;
  client.enter(watch_frame(match));
  begun ? navigation.resume() : navigation.open(Screen::lobby);
}

}  // namespace othismos
