#include "client/link/first_campaign.h"

#include "server/rules/library.h"
#include "tests/harness/files.h"
#include "tests/support/catch.h"

namespace othismos {
namespace {

TEST_CASE("New campaign begins in Hellas, whatever other worlds there are") {
  const wire::Library library = library_of(shipped_edition()->content);
  wire::WorldMap boeotia;
  boeotia.set_id("boeotia");
  boeotia.add_goals(wire::CampaignOptions::COOP);
  std::vector worlds{boeotia};
  CHECK(first_campaign_world(worlds).empty());
  worlds.insert(worlds.end(), library.worlds().begin(), library.worlds().end());
  CHECK(shipped_edition()->content.worlds.at(first_campaign_world(worlds)).name == "Hellas");
}

}  // namespace
}  // namespace othismos
