// A painted scene in a vase's border, and whoever of the game stands in it.
#pragma once

#include "client/modules/common/figures.h"
#include "client/ui/view.h"

namespace othismos {

// In a scene's own units.
inline constexpr Point scene_shape(1200, 500);

struct SceneActor {
  FigurePointer figure;
  std::string clip = "idle";
  Ink ink = Ink::black;
};

struct Tableau {
  std::string scene;  // One that the content lacks is scenes/road.
  // They take the places of the painted people, if the scene has a bare version.
  std::vector<SceneActor> cast;
};

// Where a scene lies in a box. It is cut down to fill that, but never so far as to lose its middle.
struct SceneCrop {
  explicit SceneCrop(Box room);

  float scale() const { return whole.width / scene_shape.x; }

  Box whole;
  Box shown;
};

// Where an actor's feet go, in the scene's units.
struct SceneMark {
  Point feet;
  bool leftward = false;
};

// As the drawing's `data-marks` has them; or else on either flank.
std::vector<SceneMark> marks_of_scene(std::string_view svg);
// The name of the drawing that is shown.
std::string drawing_for(const Tableau& tableau, const ArtFiles& files);

// It has no size of its own.
Element tableau(const View& view, const Lore& lore, Tableau shown);
// That share of the screen's height, and less as the text grows. 0 if the words need all the room.
Em scene_height(const View& view, float share);

// Those who live.
std::vector<SceneActor> cast_of(const wire::Camp& camp, const Lore& lore, const std::string& clip);

}  // namespace othismos
