#include <fmt/core.h>

#include "client/modules/camp/camp_page.h"
#include "client/modules/common/ware_row.h"
#include "client/modules/party/hero_page.h"

namespace othismos {

Element recipients_page(const CampProps& props) {
  const WorldView& world = props.joined.world();
  const Recipient chosen = props.model.giving.recipient(world, props.camp);
  Element all = column();
  for (const wire::Camp* near : camps_near(world, props.camp)) {
    Element heroes = grid(11_em, 2).gap(Space::hair);
    for (const auto& one : near->heroes()) {
      const Recipient recipient{near->company(), one.hero().id()};
      const wire::Sheet& sheet = one.hero().sheet();
      heroes.add(list_item(fmt::format("recipient:{}:{}", recipient.company, recipient.hero),
                           hero_badge(props.view, sheet, *props.joined.lore(), sheet.title()),
                           recipient == chosen, [&model = props.model, recipient] {
                             model.giving.choose(recipient);
                             model.pane = 2;
                           }));
    }
    all.add(
        text(world.forces.at(near->company()).name(), {.colour = palette::clay, .one_line = true}));
    all.add(heroes);
  }
  if (props.camp.neighbours_size() == 1)
    all.add(text("An ally who stands with you can be given coins and cards too.", style::faint));
  return pane_panel(props.view, "To whom", column({scroll("recipients", all).grow()}));
}

Element gifts_page(const CampProps& props) {
  Elements rows;
  for (const GiftOffer& gift :
       props.model.giving.gifts(props.joined.world(), props.camp, *props.joined.lore())) {
    rows.push_back(ware_row(
        {.art = gift.art, .name = gift.name, .note = gift.note},
        {button("give:" + gift.key, {.label = "Give"},
                [&joined = props.joined, command = gift.command] { joined.command(command); })}));
  }
  const Element list = ware_list(std::move(rows), "The other bags are empty.");
  return pane_panel(props.view, "What", column({scroll("gifts", list).grow()}));
}

}  // namespace othismos
