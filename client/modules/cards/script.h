// How the cues of a card game change the table as it is shown.
#pragma once

#include "client/modules/match/scene.h"

namespace othismos {

// It always has nine cells and two hands, whatever was sent.
struct TableView {
  TableView() : TableView(MatchView()) {}
  explicit TableView(const MatchView& view);

  wire::CardTable table;
};

struct CardsScript {
  using Cue = wire::CardsCue;
  using Shown = TableView;

  static const Cue& cue_in(const wire::Cue& cue) { return cue.cards(); }
  static Timing begin(const Cue& cue, Shown& view);
  static void land(const Cue& cue, Shown& view, Shown& next);
};

}  // namespace othismos
