// A picture of figures in their clips, for whoever draws them.
#pragma once

#include "client/art/art_files.h"

namespace othismos {

struct SheetOrder {
  // Each is a drawing, or several joined by "+": a body, its pieces, and perhaps a blazon.
  std::vector<std::string> figures;
  std::vector<std::string> clips{"idle",  "walk", "strike", "shoot", "cast",
                                 "block", "hit",  "fall",   "flee",  "cheer"};
  int frames = 8;
  float stature = 125;
  bool red = false;
};

// One figure has a row for each clip. Several have a row each. Throws std::runtime_error, naming
// the fault, if a drawing is missing or a rig or a motion is faulty.
void save_contact_sheet(const SheetOrder& order, const ArtFiles& files, const std::string& file);

}  // namespace othismos
