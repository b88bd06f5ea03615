#pragma once

#include "client/modules/camp/camp_model.h"
#include "client/modules/common/navigation.h"
#include "client/state/joined_match.h"
#include "client/ui/widgets.h"

namespace othismos {

// What the parts of the camp are built from. All but the view and the camp outlast the frame.
struct CampProps {
  const View& view;
  CampModel& model;
  const wire::Camp& camp;
  JoinedMatch& joined;
  Navigation& navigation;
};

Element camp_page(const CampProps& props);

// Its parts.
Element levy_page(const CampProps& props);
Element recipients_page(const CampProps& props);
Element gifts_page(const CampProps& props);

}  // namespace othismos
