// Who hunts a company, when they will come, and how the fight would look. It is all worked out from
// the side's sightings, so the map and the AI know the same.
#pragma once

#include "server/rules/campaign/paths.h"

namespace othismos::campaign {

// A force that is in sight and after the company, as its side knows it.
class Chase {
 public:
  Chase(const Realm& realm, ForceId company, const wire::Force& seen);

  int force() const { return force_; }
  // Nothing if it can't or won't go there.
  std::optional<int> day_at(int place) const;
  // The company's chance, roughly, in percent.
  int odds(const Spot& spot, Plight plight) const;
  // Whether more will come, who is at home there, and who is not.
  std::vector<std::string> reasons(const Site& site) const;
  // The nearby places that the company can reach in time to rest there, with no enemy seen on the
  // way.
  std::vector<int> refuges(const Ways& journeys) const;

 private:
  const Realm* realm_;
  Forces companies_;
  int force_;
  Pursuer pursuer_;
  Band band_;
};

// The first to reach the company comes first.
std::vector<Chase> chases_of(const Realm& realm, ForceId company);

void offer_pursuits(const Realm& realm, ForceId company, const Ways& journeys,
                    wire::CampaignPrompt& prompt);

}  // namespace othismos::campaign
