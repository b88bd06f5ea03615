#include "tests/client/draft/draft_duel.h"
#include "tests/player/tour.h"

namespace othismos {
namespace {

TOUR("draft") {
  DraftDuel duel(tour.launch());
  const std::string map = duel.await_step().at(0);
  duel.player.click(map);
  tour.stop(duel.player, "draft-maps");
  duel.order([&] { duel.player.click("choose"); });
  for (int step = 0; step < 3; ++step) duel.choose(duel.await_step().at(0));
  duel.player.click(duel.await_step().at(0));
  tour.stop(duel.player, "draft");
}

}  // namespace
}  // namespace othismos
