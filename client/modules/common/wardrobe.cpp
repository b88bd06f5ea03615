#include "client/modules/common/wardrobe.h"

#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

// Its own drawing, or else the one that is named like its icon.
std::string gear_drawing(const std::string& folder, const std::string& ware, const Lore& lore) {
  if (ware.empty() || lore.files().has(folder + ware)) return folder + ware;
  const std::string& icon = lore.ware(ware).art();
  return folder + icon.substr(icon.rfind('/') + 1);
}

std::string body_drawing(const std::string& body, const ArtFiles& files) {
  if (files.has(wardrobe::bodies + body)) return wardrobe::bodies + body;
  const std::vector<std::string> all = files.under(wardrobe::bodies);
  return all.empty() ? "" : all.front();
}

}  // namespace

Costume costume_of(const wire::Outfit& outfit, const Lore& lore, Held held) {
  const wire::Looks& looks = outfit.looks();
  const bool shoots = held == Held::missile ? !outfit.missile().empty() : outfit.melee().empty();
  const std::string weapon =
      gear_drawing(wardrobe::weapons, shoots ? outfit.missile() : outfit.melee(), lore);
  Costume costume{
      {body_drawing(looks.body(), lore.files()), wardrobe::dress + looks.dress(),
       gear_drawing(wardrobe::armour, outfit.armour(), lore), wardrobe::hair + looks.hair(),
       wardrobe::beards + looks.beard(), wardrobe::helmets + looks.helmet(),
       wardrobe::regalia + outfit.regalia(), weapon},
      wardrobe::blazons + looks.blazon()};
  const auto& arm = lore.read_as<FigureSet>().rig(weapon);
  if (!arm || !arm->two_handed)
    costume.drawings.push_back(gear_drawing(wardrobe::shields, outfit.shield(), lore));
  const auto* dye = std::ranges::find(dyes, looks.dye(), &Dye::name);
  if (dye != dyes.end()) costume.dye = dye->rgb;
  return costume;
}

}  // namespace othismos
