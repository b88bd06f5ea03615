#include "client/modules/common/tableau.h"

#include <sstream>

#include "client/paint/digest.h"

namespace othismos {
namespace {

// All that matters in a scene, with the ground under its people's feet.
constexpr Box heart_of_scene(200, 76, 800, 364);
constexpr std::size_t most_scene_marks = 12;
constexpr float actors_stature = 205;
constexpr float tallest_actor = 330;

void paint_scene_actor(Canvas& canvas, const SceneCrop& crop, const SceneActor& actor,
                       const SceneMark& mark, float time) {
  const Figure& figure = *actor.figure;
  const float size = std::min(1.F, ratio(tallest_actor, figure.view.height));
  const Stance stance{.feet = crop.whole.at(0, 0) + mark.feet * crop.scale(),
                      .stature = actors_stature * size * crop.scale(),
                      .leftward = mark.leftward,
                      .ink = actor.ink};
  const Point shadow = Point(0.5F, 0.08F) * stance.stature;
  canvas.draw("dot", Box(0, 0, shadow.x, shadow.y).moved(stance.feet - shadow * 0.5F),
              {palette::glaze.faded(0.2F)});
  const Clip& clip = figure.clip(actor.clip);
  Posture posture = looping(clip, time);
  // A cheer is given again and again, though its clip may be made for once.
  posture.share -= std::floor(posture.share);
  paint_figure(canvas, figure, posture, stance);
}

void paint_scene_cast(Canvas& canvas, const SceneCrop& crop, const std::vector<SceneActor>& cast,
                      std::vector<SceneMark> marks, float time) {
  std::erase_if(marks, [&](const SceneMark& mark) {
    const float x = crop.whole.x + mark.feet.x * crop.scale();
    return std::abs(x - crop.shown.centre().x) > crop.shown.width / 2 - 40 * crop.scale();
  });
  // The first has the best place, and so stands in front.
  for (int at = static_cast<int>(std::min(cast.size(), marks.size())) - 1; at >= 0; --at)
    paint_scene_actor(canvas, crop, cast[at], marks[at], time + 3 * scatter(at, 1));
}

// What the scene leaves of the vase's wall, on either side.
void paint_scene_wings(Canvas& canvas, Box room, Box shown) {
  const float wing = shown.x - room.x;
  const float side = std::min(0.7F * wing, 0.42F * room.height);
  if (side < room.height / 8) return;
  for (const float x : {room.x + wing / 2, room.right() - wing / 2})
    canvas.draw("palmette", Box::around({x, room.centre().y}, side), {palette::terracotta});
}

void paint_tableau(Canvas& canvas, Box box, const Tableau& shown, const Lore& lore, float time) {
  if (box.height < 40 || box.width < 40) return;
  const float border = std::round(std::clamp(std::min(box.height, box.width / 2) / 19, 9.F, 24.F));
  const float edge = 3;
  const Box room = box.part(edge, border, box.width - 2 * edge, box.height - 2 * border);
  const SceneCrop crop(room);
  const std::string_view svg = lore.files()[drawing_for(shown, lore.files())];
  canvas.frame(box, palette::terracotta, edge);
  if (crop.shown.width < room.width - 1 || crop.shown.height < room.height - 1) {
    canvas.fill(room, palette::glaze);
    paint_scene_wings(canvas, room, crop.shown);
  }
  for (const float y : {box.y, room.bottom()}) {
    const Box band(box.x, y, box.width, border);
    canvas.fill(band, palette::terracotta);
    meander(canvas, band.inset(2), palette::glaze);
  }
  {
    const Canvas::Clip clip(canvas, crop.shown);
    // As a made drawing it has the shape of its box, whether or not its file states a size.
    canvas.place({digest(svg), [svg] { return std::string(svg); }}, crop.whole, {}, {});
    if (!shown.cast.empty()) paint_scene_cast(canvas, crop, shown.cast, marks_of_scene(svg), time);
  }
  canvas.frame(crop.shown, palette::glaze, 2);
}

}  // namespace

SceneCrop::SceneCrop(Box room) {
  const float covering = std::max(room.width / scene_shape.x, room.height / scene_shape.y);
  const float scale =
      std::min({covering, room.width / heart_of_scene.width, room.height / heart_of_scene.height});
  const Point size = scene_shape * scale;
  const float spare = size.y - room.height;
  const float above =
      spare <= 0 ? spare / 2
                 : std::clamp(heart_of_scene.centre().y * scale - room.height / 2, 0.F, spare);
  whole = {room.centre().x - size.x / 2, room.y - above, size.x, size.y};
  shown = whole.within(room);
}

std::vector<SceneMark> marks_of_scene(std::string_view svg) {
  constexpr std::string_view key = "data-marks=\"";
  const std::string_view tag = svg.substr(0, svg.find('>', svg.find("<svg")));
  const std::size_t start = tag.find(key);
  if (start == std::string_view::npos)
    return {{{1030, 432}, true}, {{130, 432}}, {{1130, 426}, true}};
  std::istringstream words{std::string(tag.substr(start + key.size(), 400))};
  words.imbue(std::locale::classic());
  std::vector<SceneMark> marks;
  int x = 0;
  int y = 0;
  for (std::string way; marks.size() < most_scene_marks && words >> x >> y >> way;)
    marks.push_back({{x, y}, way.starts_with("left")});
  return marks;
}

std::string drawing_for(const Tableau& tableau, const ArtFiles& files) {
  const std::string scene = files.has(tableau.scene) ? tableau.scene : "scenes/road";
  return !tableau.cast.empty() && files.has(scene + "-bare") ? scene + "-bare" : scene;
}

Element tableau(const View& view, const Lore& lore, Tableau shown) {
  return painted([&lore, shown = std::move(shown), time = view.time](Canvas& canvas, Box box) {
    paint_tableau(canvas, box, shown, lore, time);
  });
}

Em scene_height(const View& view, float share) {
  // The whole share is for a screen of this many lines or more.
  constexpr float roomy = 46;
  constexpr float least = 7;
  const float lines = view.size.y / view.theme.length(1_em);
  const float height = std::min(share * lines, lines - (1 - share) * roomy);
  return {view.cramped() || height < least ? 0 : height};
}

std::vector<SceneActor> cast_of(const wire::Camp& camp, const Lore& lore, const std::string& clip) {
  std::vector<SceneActor> cast;
  for (const auto& one : camp.heroes()) {
    if (one.health() > 0) cast.push_back({figure_of(one.hero().sheet(), lore), clip});
  }
  return cast;
}

}  // namespace othismos
