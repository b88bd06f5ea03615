// What a company can do on the map besides its order: post the levy, or use a ruse.
#pragma once

#include "client/modules/world/day_orders.h"
#include "client/ui/widgets.h"

namespace othismos {

class Schemes {
 public:
  using Give = std::function<void(const wire::CampaignCommand&)>;

  // Empty if the campaign has neither.
  Element opener(const Outlook& outlook);
  // Empty unless it is open.
  Element chooser(const Outlook& outlook, const Give& give);
  void close() { *this = {}; }

 private:
  static Element posts(const Outlook& outlook, const Give& give);
  Element kinds_of_ruse(const Outlook& outlook);
  Element places_for_ruse(const Outlook& outlook, const Give& give) const;

  bool open_ = false;
  std::optional<wire::Ruse::Kind> ruse_;
};

}  // namespace othismos
