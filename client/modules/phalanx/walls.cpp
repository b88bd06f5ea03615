#include "client/modules/phalanx/walls.h"

namespace othismos {
namespace {

struct HopliteStance {
  Point spot;
  std::string pose;
  Colour tint;
  float lean = 0;
};

void take_part_in(const PhalanxStage& stage, int man, const wire::PhalanxCue::Struck& blow,
                  float share, HopliteStance& stance) {
  const wire::Act& act = blow.act();
  const Point way = stage.spot(act.target()) - stage.spot(act.hoplite());
  const float sense = way.x > 0 ? 1 : -1;
  if (man == act.hoplite()) {
    const float lunge = act.deed() == wire::Act::JAVELIN
                            ? stage.length(0.11F)
                            : std::min(stage.length(0.85F), way.length() * 0.4F);
    const float out =
        lunge * swell(share, 0.3F, 0.7F) - stage.length(0.1F) * swell(share, 0, 0.35F);
    stance.spot = stance.spot + heading(way.angle()) * out;
    stance.lean = sense * 0.25F * swell(share, 0.3F, 0.7F);
  }
  if (man != act.target()) return;
  const bool hit = blow.check().passed();
  stance.tint.opacity = 1;
  stance.spot.x += sense * stage.length(hit ? 0.2F : 0.07F) * swell(share, 0.5F, 1);
  if (hit && share > 0.5F && share < 0.75F) stance.tint = {0xFF7060};
}

// The shovers draw back and charge; both files then strain, shield to shield.
void take_part_in(const PhalanxStage& stage, int man, const wire::PhalanxCue::Shoved& shove,
                  float share, HopliteStance& stance) {
  const bool shoves = stage.lines.view.character(man).side() == shove.side();
  const float from_seam = std::abs(stage.march.spot(man).x - stage.lines.seam(shove.file()).x);
  const float strain = swell(share, 0.33F, 1);
  float ahead = (std::min(0.85F, from_seam / 4) + 0.04F * std::sin(share * 90)) * strain;
  if (shoves) ahead -= 0.5F * swell(share, 0, 0.35F);
  if (shoves && shove.shift() == 0) ahead -= 0.43F * swell(share, 0.7F, 1);
  stance.pose = "shove";
  stance.tint.opacity = 1;
  stance.spot.x += stage.forward(man) * stage.length(ahead);
}

HopliteStance stance_of(const PhalanxStage& stage, int id, const std::optional<PhalanxBeat>& beat) {
  constexpr std::array poses{"sword", "spear", "javelin", "rest"};
  const wire::Hoplite& man = stage.lines.view.man(id);
  const bool spent = man.acted() && stage.lines.view.clash.phase() == wire::Clash::FIGHTING;
  HopliteStance stance{stage.spot(id), "rest", Colour{}.faded(spent ? 0.42F : 1)};
  int file = -1;
  const auto& files = stage.lines.wall(stage.lines.ours(id)).order().files();
  for (int index = 0; index < files.size(); ++index) {
    const auto found = std::ranges::find(files[index].men(), id);
    if (found == files[index].men().end()) continue;
    file = index;
    if (!man.acted())
      stance.pose = poses.at(std::min<std::ptrdiff_t>(3, found - files[index].men().begin()));
  }
  if (man.prone()) stance.pose = "prone";
  if (!beat) return stance;

  const wire::PhalanxCue& cue = beat->cue;
  if (cue.has_struck()) take_part_in(stage, id, cue.struck(), beat->share(), stance);
  if (cue.has_shoved() && cue.shoved().file() == file)
    take_part_in(stage, id, cue.shoved(), beat->share(), stance);
  if (cue.has_lost() && cue.lost().hoplite() == id) {
    const bool fled = cue.lost().status() == wire::Hoplite::FLED;
    stance.pose = fled ? "rest" : "prone";
    stance.spot.x -= stage.forward(id) * stage.length(fled ? 3.7F : 0.23F) * eased(beat->share());
    stance.tint.opacity = 1 - eased(2 * beat->share() - 1);
  }
  return stance;
}

// Arete on the shield, and health under it. A fallen shield is at his feet, so there it is above.
void paint_shield_of(const PhalanxStage& stage, int id, const HopliteStance& stance) {
  Canvas& canvas = stage.canvas;
  const wire::Hoplite& man = stage.lines.view.man(id);
  const int whole = stage.lines.view.pitch.health();
  const bool down = stance.pose == "prone";
  const Point shield =
      stance.spot + stage.offset(0.084F * stage.forward(id), down ? 0.266F : -0.036F);
  // On a small man the number outgrows the shield, and brings one of its own.
  const float size =
      std::clamp(canvas.theme.size(TextSize::small), stage.length(0.245F), stage.length(0.4F));
  if (size > stage.length(0.29F))
    canvas.draw("dot", Box::around(shield, size * 1.45F), {palette::wine});
  canvas.text(std::to_string(man.arete().total()), shield,
              {size, palette::cream.faded(stance.tint.opacity + 0.4F), Align::centre, true});
  const Point corner = shield + stage.offset(-0.28F, down ? -0.42F : 0.27F);
  gauge(canvas, {corner.x, corner.y, stage.length(0.56F), std::max(5.F, stage.length(0.11F))},
        man.health(), whole, 3 * man.health() > whole ? palette::gold : palette::ember);
}

// Morale and injuries, at his back.
void paint_tokens_of(const PhalanxStage& stage, int id, Point spot) {
  const wire::Hoplite& man = stage.lines.view.man(id);
  const float forward = stage.forward(id);
  const int morale = std::clamp(man.arete().morale(), -5, 5);
  const float up = morale > 0 ? -1 : 1;
  const auto arrowhead = [&](Point base, float size, Colour colour) {
    stage.canvas.triangle(base + stage.offset(-size, -up * size * 0.6F),
                          base + stage.offset(size, -up * size * 0.6F),
                          base + stage.offset(0, up * size * 0.7F), colour);
  };
  for (int pip = 0; pip < std::abs(morale); ++pip) {
    const Point base = spot + stage.offset(-0.385F * forward, ratio(pip, 10) - 0.115F);
    arrowhead(base, 0.1F, palette::glaze);
    arrowhead(base, 0.068F, morale > 0 ? palette::cream : palette::ember);
  }
  for (int wound = 0; wound < std::min(3, man.injuries()); ++wound) {
    const Point drop = spot + stage.offset((ratio(wound, 9) - 0.37F) * forward, -0.31F);
    stage.canvas.draw("wound", stage.square(drop, 0.23F));
  }
}

}  // namespace

void paint_men(const PhalanxStage& stage, const std::optional<PhalanxBeat>& beat) {
  std::vector<std::pair<int, HopliteStance>> men;
  for (const auto& [id, place] : stage.march.men()) {
    if (stage.lines.view.man(id).status() == wire::Hoplite::STANDING)
      men.emplace_back(id, stance_of(stage, id, beat));
  }
  std::ranges::stable_sort(men, {}, [](const auto& man) { return man.second.spot.y; });
  for (const auto& [id, stance] : men) {
    const std::string figure = "figures/hoplite-" + stance.pose;
    const bool ours = stage.lines.ours(id);
    stage.canvas.draw(ours ? figure : red_figure(figure), stage.square(stance.spot, 1.26F),
                      {stance.tint, stance.lean, !ours});
  }
  for (const auto& [id, stance] : men) {
    paint_tokens_of(stage, id, stance.spot);
    paint_shield_of(stage, id, stance);
  }
}

void paint_bonds(const PhalanxStage& stage, bool all, std::optional<int> man) {
  const PhalanxView& view = stage.lines.view;
  for (const auto& [id, place] : stage.march.men()) {
    if (id != man && !(all && stage.lines.ours(id))) continue;
    for (const auto& tie : view.character(id).ties()) {
      const bool beside = std::ranges::count(view.man(id).beside(), tie.hoplite()) > 0;
      if (!stage.march.men().contains(tie.hoplite()) || (!beside && id != man)) continue;
      const Point kin = stage.spot(tie.hoplite());
      const Point middle = between(stage.spot(id), kin, 0.5F);
      const Point along = heading((kin - middle).angle()) * stage.length(0.28F);
      if (beside) {
        stage.canvas.line(middle - along, middle + along, palette::glaze, stage.length(0.1F));
        stage.canvas.line(middle - along, middle + along, palette::gold, stage.length(0.057F));
      }
      stage.canvas.draw(stage.lore.entry(wire::Glossary::BOND, tie.bond()).art(),
                        beside ? stage.square(middle, 0.34F)
                               : stage.square(kin + stage.offset(0.31F, -0.34F), 0.43F));
    }
  }
}

}  // namespace othismos
