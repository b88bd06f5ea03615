// The board of a phalanx: the ground, the men, and the player's choices among them.
#pragma once

#include "client/modules/match/floating_labels.h"
#include "client/modules/phalanx/field_camera.h"
#include "client/modules/phalanx/phalanx_model.h"
#include "client/ui/view.h"

namespace othismos {

struct PhalanxBoard {
  PhalanxModel& model;
  const Lore& lore;
  const FloatingLabels& labels;
  std::optional<PhalanxBeat> beat;  // If it is to be acted out.
  std::function<void(const PhalanxOrder&)> give;
  std::function<FieldCamera(Box stage)> camera;
  Box sun_arc;
  Callback catch_up;  // Set while the scene trails a turn that is already the player's.
};

// It is named "board". Its spots are "man:ID", "file:N" and "feature:N"; "tag:" and the name of
// each tag; and in an arrangement "place:FILE:RANK", "queue:N", "reserve:N" and "bandage:ID".
Element phalanx_board(const View& view, const PhalanxBoard& board);

}  // namespace othismos
