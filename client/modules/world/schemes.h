// What a company can do on the map besides its order: post the levy, or use a ruse.
#pragma once

#include "client/modules/world/map_model.h"
#include "client/ui/widgets.h"

namespace othismos {

class Schemes {
 public:
  using Give = std::function<void(const wire::CampaignCommand&)>;

  // Empty if the campaign has neither.
  Element opener(const Outlook& outlook);
  // Empty unless it is open.
  Element chooser(const Outlook& outlook, MapModel& map, const Give& give);

 private:
  static Element posts(const Outlook& outlook, const Give& give);
  Element kinds_of_ruse(const Outlook& outlook, MapModel& map);

  bool open_ = false;
};

// What to do while that ruse is being aimed. `choose` is "Click", or its like.
std::string ruse_advice(wire::Ruse::Kind ruse, const std::string& choose);

}  // namespace othismos
