#include "client/modules/phalanx/walls.h"

#include <span>

#include "client/modules/phalanx/acting.h"
#include "client/modules/phalanx/shields.h"

namespace othismos {
namespace {

constexpr Colour spent_shield{0x8A7C74};
constexpr Colour file_light{0xFFF6DC};
constexpr Colour spent_body{0xB4A498};

bool is_spent(const PhalanxStage& stage, const PosedHoplite& man) {
  return !man.acting && stage.lines.view.man(man.id).acted() &&
         stage.lines.view.clash.phase() == wire::Clash::FIGHTING;
}

void paint_footing(const PhalanxStage& stage, const PosedHoplite& man, const WallMarks& marks) {
  const Point feet = man.stance.feet;
  stage.stamp("dot", feet, 60, {2.4F, 0.32F},
              palette::glaze.faded(0.26F * man.stance.tint.opacity));
  if (man.id != marks.chosen) return;
  stage.stamp("halo", feet, 170, {1.06F, 0.3F}, palette::glaze);
  stage.stamp("halo", feet, 170, {1, 0.26F}, palette::gold);
}

void paint_body(const PhalanxStage& stage, const PosedHoplite& man, const WallMarks& marks) {
  Stance stance = man.stance;
  const std::optional<FilePost> post = stage.lines.post(man.id);
  if (man.counts && is_spent(stage, man)) stance.tint.rgb = spent_body.rgb;
  if (post && post->file == marks.file) stance.outline = file_light;
  if (man.id == marks.chosen) stance.outline = palette::gold;
  paint_figure(stage.canvas, *man.figure, man.posture, stance);
}

// The eye is on the shields, and a lane is at the feet, so a cord threads the lit file's shields.
void paint_file_cord(const PhalanxStage& stage, int file) {
  float left = stage.box.right();
  float right = stage.box.x;
  for (const auto& [id, place] : stage.march.men()) {
    if (const auto post = stage.lines.post(id); !post || post->file != file) continue;
    left = std::min(left, stage.shield(id).x);
    right = std::max(right, stage.shield(id).x);
  }
  if (right <= left) return;
  const float height = stage.camera.to_screen(stage.seam(file)).y - stage.length(10);
  const Box cord(left, height, right - left, stage.length(12));
  stage.canvas.fill(cord, palette::glaze);
  stage.canvas.fill(cord.inset(stage.length(2.5F)), file_light);
}

// Whether he is the enemy at the front of the lit file.
bool stands_opposite(const PhalanxStage& stage, int man, const WallMarks& marks) {
  const std::optional<FilePost> post = stage.lines.post(man);
  return marks.pointed && post && post->file == marks.file && post->rank == 0 &&
         stage.lines.ours(man) != stage.lines.ours(*marks.pointed);
}

// As his arm has it: round while it is up, and swung edge-on when he is open.
Affine swing_of_shield(const PosedHoplite& man) {
  const auto& limbs = man.figure->limbs;
  const auto limb = std::ranges::find(limbs, "shield", &Limb::name);
  if (limb == limbs.end()) return {};
  const Affine pose = posed(*man.figure, man.posture)[limb - limbs.begin()].pose;
  const Affine facing = Affine::stretching({man.stance.leftward ? -1 : 1, 1});
  return facing * Affine{pose.across, pose.down} * facing;
}

void paint_held_shield(const PhalanxStage& stage, const PosedHoplite& man, Point at,
                       const WallMarks& marks) {
  const Affine swing = swing_of_shield(man);
  const auto lay = [&](const char* drawing, float units, Colour colour, float angle = 0) {
    stage.canvas.place(drawing, stage.square(at, units), (swing * Affine::turning(angle)).about(at),
                       colour);
  };
  if (man.id == marks.chosen || man.id == marks.target) {
    lay("phalanx/rays", 124, man.id == marks.chosen ? palette::gold : palette::ember,
        stage.time / 3);
  } else if (man.id == marks.pointed || stands_opposite(stage, man.id, marks)) {
    lay("dot", 118, palette::glaze);
    lay("dot", 112, file_light);
  }
  paint_shield(stage.canvas, stage.lines, stage.lore, man.id, stage.square(at, 2 * shield_radius),
               (is_spent(stage, man) ? spent_shield : Colour{}).faded(man.stance.tint.opacity),
               swing);
  if (man.stance.flash.opacity > 0) lay("dot", 2 * shield_radius, man.stance.flash);
}

// Where a man's shield is while it is up. What tells of him stays there as it swings aside.
Point shield_at_guard(const PhalanxStage& stage, const PosedHoplite& man, Point held) {
  if (stage.lines.view.man(man.id).prone()) return held;
  return man.stance.feet + (stage.shield(man.id) - stage.feet(man.id));
}

// The edge of his neighbour's shield, before his own.
void paint_cover(const PhalanxStage& stage, const PosedHoplite& man, Point at) {
  if (!stage.lines.view.man(man.id).covered() || man.acting) return;
  stage.canvas.draw(
      "phalanx/cover", stage.square(at, 140),
      {.tint = Colour{}.faded(man.stance.tint.opacity), .mirrored = !stage.lines.ours(man.id)});
}

// A wreath for the leader, and a puzzle's mark.
void paint_distinctions(const PhalanxStage& stage, int man, Point at) {
  const wire::Puzzle& puzzle = stage.lines.view.pitch.puzzle();
  const float back = -stage.forward(man);
  if (stage.lines.leads(man))
    stage.canvas.draw("phalanx/leader", stage.square(at + stage.offset(30 * back, -30), 46));
  const Box mark = stage.square(at + stage.offset(42 * back, 14), 44);
  if (std::ranges::count(puzzle.quarry(), man) > 0) stage.canvas.draw("phalanx/quarry", mark);
  if (std::ranges::count(puzzle.wards(), man) > 0) stage.canvas.draw("phalanx/ward", mark);
}

}  // namespace

void paint_fallen(const PhalanxStage& stage) {
  for (const PosedHoplite& man : fallen_hoplites(stage)) {
    stage.stamp("dot", man.stance.feet - stage.offset(20 * stage.forward(man.id), 2), 60,
                {3.4F, 0.42F}, palette::wine.faded(0.7F));
    paint_figure(stage.canvas, *man.figure, man.posture, man.stance);
  }
}

void paint_men(const PhalanxStage& stage, const std::optional<PhalanxBeat>& beat,
               const WallMarks& marks, const std::function<void()>& under_tabs) {
  std::vector<PosedHoplite> men = posed_hoplites(stage, beat, marks.arranging);
  for (const PosedHoplite& man : men) paint_footing(stage, man, marks);
  // Shields go over all bodies, so that none is ever hidden. Those who shove go over everyone.
  const bool shoving = beat && beat->cue.has_shoved();
  const auto foremost = std::ranges::stable_partition(
      men, [&](const PosedHoplite& man) { return !(shoving && man.acting); });
  for (const auto group : {std::span(men.begin(), foremost.begin()), std::span(foremost)}) {
    std::vector<std::pair<const PosedHoplite*, Point>> shields;
    for (const PosedHoplite& man : group) {
      paint_body(stage, man, marks);
      if (man.counts)
        shields.emplace_back(&man, joint_of(*man.figure, man.posture, man.stance, "shield"));
    }
    if (marks.file && !marks.target && !group.empty()) paint_file_cord(stage, *marks.file);
    for (const auto& [man, at] : shields) {
      paint_cover(stage, *man, shield_at_guard(stage, *man, at));
      paint_held_shield(stage, *man, at, marks);
    }
    if (shove_spotlight(beat) > 0.3F) continue;
    if (under_tabs && !group.empty()) under_tabs();
    for (const auto& [man, at] : shields) {
      paint_shield_tab(stage, man->id, shield_at_guard(stage, *man, at), man->id == marks.chosen);
      paint_distinctions(stage, man->id, shield_at_guard(stage, *man, at));
    }
  }
}

void paint_bonds(const PhalanxStage& stage, bool all, std::optional<int> man) {
  const PhalanxView& view = stage.lines.view;
  for (const auto& [id, place] : stage.march.men()) {
    if (id != man && !(all && stage.lines.ours(id))) continue;
    for (const auto& tie : view.character(id).ties()) {
      const bool beside = std::ranges::count(view.man(id).beside(), tie.hoplite()) > 0;
      if (!stage.march.men().contains(tie.hoplite()) || (!beside && id != man)) continue;
      const Point kin = stage.shield(tie.hoplite());
      const Point middle = between(stage.shield(id), kin, 0.5F);
      const float half = std::max(0.F, (kin - middle).length() - stage.length(shield_radius - 3));
      const Point along = heading((kin - middle).angle()) * half;
      if (beside) {
        stage.canvas.line(middle - along, middle + along, palette::glaze, stage.length(9));
        stage.canvas.line(middle - along, middle + along, palette::gold, stage.length(5));
      }
      stage.canvas.draw(stage.lore.entry(wire::Glossary::BOND, tie.bond()).art(),
                        stage.square(beside ? middle : kin + stage.offset(-38, -30), 32));
    }
  }
}

}  // namespace othismos
