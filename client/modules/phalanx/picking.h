// Where on the screen the things are that can be pointed at, and which of them a point is on.
#pragma once

#include "client/modules/phalanx/field_camera.h"
#include "client/modules/phalanx/phalanx_model.h"
#include "client/ui/element.h"

namespace othismos {

Box tag_on_screen(const FieldCamera& camera, const DeedTag& tag);
// Between the fronts of the file whose seam is there.
Box gauge_on_screen(const FieldCamera& camera, Point seam);
// Of one of our men in that place.
Box bandage_on_screen(const FieldCamera& camera, Point place);

// The point in cells that the model is to be given. A man's shield, tab and head all mean him,
// though they reach into the cells of others.
Point picked_cell(const PhalanxModel& model, const FieldCamera& camera, Point at);

std::vector<Spot> phalanx_spots(const PhalanxModel& model, const FieldCamera& camera);

}  // namespace othismos
