// The parts of the draft's screen.
#pragma once

#include "client/modules/common/figures.h"
#include "client/modules/common/words.h"
#include "client/modules/draft/draft_model.h"
#include "client/ui/widgets.h"

namespace othismos {

// All but the view outlast the frame.
struct DraftProps {
  const View& view;
  DraftModel& model;
  const wire::Table& table;
  const Lore& lore;

  Livery livery(int side) const { return side == our_side(table) ? Livery::ours : Livery::theirs; }
};

// Each side's bans and picks, made and to come. They are named "side:0" and "side:1".
Element draft_sides(const DraftProps& props);
// Those on offer, named "map:ID" or "hero:ID".
Element draft_maps(const DraftProps& props);
Element draft_heroes(const DraftProps& props);
// Named "card": all that there is to know of a hero before picking it.
Element candidate_card(const wire::Candidate& hero, const Lore& lore);

// Over what has been struck or banned.
void paint_cross(Canvas& canvas, Box box);

}  // namespace othismos
