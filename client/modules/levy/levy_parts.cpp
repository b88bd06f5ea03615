#include "client/modules/levy/levy_parts.h"

#include <fmt/core.h>

#include "client/modules/common/wardrobe.h"

namespace othismos {
namespace {

struct Panoply {
  const char* dress;
  const char* armour;
  const char* beard;
  const char* helmet;
};

constexpr std::array panoplies{Panoply{"chlamys", "", "", ""},
                               Panoply{"exomis", "", "cropped", "pilos"},
                               Panoply{"chiton", "scale", "pointed", "corinthian"},
                               Panoply{"chiton", "plate", "full", "bronze-corinthian"}};

const Panoply& panoply_of(const wire::LevyBook& book, const std::string& grade) {
  const auto found = std::ranges::find(book.grades(), grade, &wire::LevyBook::Offer::id);
  if (found == book.grades().end()) return panoplies.front();
  const auto dearer = book.grades().end() - found - 1;
  const auto best = std::ssize(panoplies) - 1;
  return panoplies.at(best - dearer * best / std::max(1, book.grades_size() - 1));
}

}  // namespace

Element bring_button(const LevyProps& props) {
  const LevyBookModel& levies = props.model.levies;
  const wire::LevyChoice& choice = props.model.choice();
  const bool brought = levies.brings(choice);
  const char* offer = props.model.shown() ? "Bring this levy" : "Leave it to the lot";
  const char* done = props.model.shown() ? "You bring it" : "The lot decides";
  return button("bring",
                {.label = brought ? done : offer,
                 .closed = brought ? "That is your choice for your next phalanx." : "",
                 .lit = true,
                 .size = TextSize::small},
                [&levies, choice] { levies.bring(choice); });
}

Element muster_purse(const LevyProps& props, const wire::LevyView& levy) {
  const bool over = levy.left() < 0;
  const Colour ink = over ? palette::ember : palette::gold;
  return row({picture("coins/silver", 1.3_em),
              text(fmt::format("{} {}", std::abs(levy.left()), over ? "over" : "left"),
                   {.colour = ink, .bold = true}),
              gauge(levy.cost(), std::max(1, levy.budget()), ink).least_width(2_em).grow(),
              text(fmt::format("{} of {} spent · {} of {} men", levy.cost(), levy.budget(),
                               levy.men_size(), props.model.levies.book().most_men()),
                   style::small)})
      .gap(Space::tight)
      .name("purse");
}

Element city_emblem(const Lore& lore, const std::string& city, Em side) {
  return painted([art = lore.entry(wire::Glossary::CITY, city).art()](Canvas& canvas, Box box) {
           const Box shield = box.fitted({1, 1});
           canvas.draw("disc", shield);
           if (art.empty())
             return canvas.draw("palmette", shield.inset(shield.width / 5), {palette::glaze});
           canvas.draw(art, shield.inset(shield.width / 14));
         })
      .size(side);
}

Element levy_price(int cost, Colour ink) {
  return row({text(std::to_string(cost), {TextSize::small, ink, true}),
              picture("coins/silver", 0.9_em)})
      .gap(Space::hair);
}

FigurePointer recruit_figure(const LevyProps& props, const wire::Levy& levy, int place) {
  const Panoply& panoply = panoply_of(props.model.levies.book(), levy.men(place).grade());
  wire::Outfit outfit;
  outfit.set_melee("spear");
  outfit.set_shield("large-shield");
  outfit.set_armour(panoply.armour);
  wire::Looks& looks = *outfit.mutable_looks();
  looks.set_body("man");
  looks.set_hair("curls");
  looks.set_dress(panoply.dress);
  looks.set_beard(panoply.beard);
  looks.set_helmet(panoply.helmet);
  Costume costume = costume_of(outfit, props.lore, Held::melee);
  costume.blazon = props.lore.entry(wire::Glossary::CITY, levy.city()).art();
  return figure_of(costume, props.lore);
}

std::string name_or_id(const Lore& lore, wire::Glossary::Kind kind, const std::string& id) {
  const std::string& name = lore.entry(kind, id).name();
  return name.empty() ? id : name;
}

}  // namespace othismos
