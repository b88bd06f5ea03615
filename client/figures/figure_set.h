// Makes figures from one content's art, and keeps them.
#pragma once

#include <compare>

#include "client/art/art_files.h"
#include "client/figures/figure.h"
#include "shared/staging/wardrobe.h"

namespace othismos {

// All that decides how a figure is drawn.
struct Costume {
  std::vector<std::string> drawings;  // The body, and then each piece. Unknown ones are left off.
  std::string blazon;                 // The name of a drawing.
  std::uint32_t dye = cloth_as_drawn;
  int size = 0;  // As a Sheet's. It matters only for a flat drawing.

  auto operator<=>(const Costume&) const = default;
};

class FigureSet {
 public:
  explicit FigureSet(ArtFiles files) : files_(std::move(files)) {}

  std::shared_ptr<const Figure> figure(const Costume& costume);
  // Null for a flat drawing, a faulty one, or none.
  const std::shared_ptr<const Rig>& rig(const std::string& drawing);

 private:
  Figure assemble(const Costume& costume);
  void put_on(Figure& figure, const std::string& drawing, const std::string& body);
  std::vector<const Motion*> motions_from(std::string name);
  const Motion* motion(const std::string& name);

  ArtFiles files_;
  std::map<Costume, std::shared_ptr<const Figure>> figures_;
  ByName<std::shared_ptr<const Rig>> rigs_;
  ByName<Motion> motions_;
};

}  // namespace othismos
