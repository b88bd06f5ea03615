#include "client/modules/phalanx/walls.h"

namespace othismos {
namespace {

struct Stance {
  Point spot;
  std::string pose;
  Colour tint;
  float lean = 0;
};

std::string figure_named(const std::string& pose) { return "figures/hoplite-" + pose; }

void take_part_in(const Stage& stage, int man, const wire::PhalanxCue::Struck& blow, float share,
                  Stance& stance) {
  const wire::Act& act = blow.act();
  const Point way = stage.spot(act.target()) - stage.spot(act.hoplite());
  if (man == act.hoplite()) {
    const float lunge = act.deed() == wire::Act::JAVELIN ? 8 : std::min(60.F, way.length() * 0.4F);
    stance.spot = stance.spot + heading(way.angle()) *
                                    (lunge * swell(share, 0.3F, 0.7F) - 7 * swell(share, 0, 0.35F));
    stance.lean = (way.x > 0 ? 0.25F : -0.25F) * swell(share, 0.3F, 0.7F);
  }
  if (man != act.target()) return;
  stance.tint.opacity = 1;
  stance.spot.x +=
      (way.x > 0 ? 1.F : -1.F) * (blow.check().passed() ? 14.F : 5.F) * swell(share, 0.5F, 1);
  if (blow.check().passed() && share > 0.5F && share < 0.75F) stance.tint = {0xFF7060};
}

// The shovers draw back and charge; both files then strain, shield to shield.
void take_part_in(const Stage& stage, int man, const wire::PhalanxCue::Shoved& shove, float share,
                  Stance& stance) {
  const float forward = stage.ours(man) ? 1 : -1;
  const bool shoves = stage.view.character(man).side() == shove.side();
  const float from_seam = std::abs(stance.spot.x - stage.seam(shove.file()).x);
  stance.pose = "shove";
  stance.tint.opacity = 1;
  if (shoves) stance.spot.x -= forward * 34 * swell(share, 0, 0.35F);
  const float strain = swell(share, 0.33F, 1);
  stance.spot.x +=
      forward * std::min(60.F, from_seam * 0.25F) * strain + 3 * strain * std::sin(share * 90);
  if (shoves && shove.shift() == 0) stance.spot.x -= forward * 30 * swell(share, 0.7F, 1);
}

Stance stance_of(const Stage& stage, int id, const std::optional<PhalanxBeat>& beat) {
  constexpr std::array poses{"sword", "spear", "javelin", "rest"};
  const wire::Hoplite& man = stage.view.man(id);
  const bool spent = man.acted() && stage.view.clash.phase() == wire::Clash::FIGHTING;
  Stance stance{stage.spot(id), "rest", Colour{}.faded(spent ? 0.42F : 1)};
  int file = -1;
  const auto& files =
      stage.view.walls[stage.view.character(id).side() == 0 ? 0 : 1].order().files();
  for (int index = 0; index < files.size(); ++index) {
    const auto found = std::ranges::find(files[index].men(), id);
    if (found == files[index].men().end()) continue;
    file = index;
    if (!man.acted())
      stance.pose = poses[std::min<std::ptrdiff_t>(3, found - files[index].men().begin())];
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
    stance.spot.x += (stage.ours(id) ? -1.F : 1.F) * (fled ? 260.F : 16.F) * eased(beat->share());
    stance.tint.opacity = 1 - eased(2 * beat->share() - 1);
  }
  return stance;
}

// Arete on the shield, health under it, and morale and injuries at his back.
void paint_tokens_of(const Stage& stage, int id, const Stance& stance) {
  Canvas& canvas = stage.canvas;
  const wire::Hoplite& man = stage.view.man(id);
  const float forward = stage.ours(id) ? 1 : -1;
  const Point shield = stance.spot + Point(5.9F * forward, stance.pose == "prone" ? 18.6F : -2.5F);
  canvas.text(std::to_string(man.arete().total()), shield,
              {17, palette::cream.faded(stance.tint.opacity + 0.4F), Align::centre, true});
  if (stance.pose != "prone") {
    gauge(canvas, {shield.x - 18, shield.y + 17, 36, 7}, man.health(), stage.view.pitch.health(),
          3 * man.health() > stage.view.pitch.health() ? palette::gold : palette::ember);
  }
  const int morale = man.arete().morale();
  const float up = morale > 0 ? -1 : 1;
  for (int pip = 0; pip < std::abs(morale); ++pip) {
    const Point base = stance.spot + Point(-27 * forward, -8 + 7 * pip);
    canvas.triangle(base + Point(-7, -up * 4), base + Point(7, -up * 4), base + Point(0, up * 5),
                    palette::glaze);
    canvas.triangle(base + Point(-5, -up * 3), base + Point(5, -up * 3), base + Point(0, up * 3),
                    morale > 0 ? palette::cream : palette::ember);
  }
  for (int wound = 0; wound < std::min(3, man.injuries()); ++wound) {
    canvas.draw("wound",
                Box::around(stance.spot + Point((-26 + 8 * ratio(wound, 1)) * forward, -22), 16));
  }
}

void paint_verge(const Stage& stage, Box strip) {
  const Lore::Entry& terrain = stage.lore.terrain(stage.view.pitch.verge());
  stage.canvas.clip(strip);
  for (int cell = 0; cell < 14 * 4; ++cell) {
    const Box tile = strip.part(0, 0, 64, 64).across(cell % 14).down(cell / 14);
    stage.canvas.draw(terrain.floor(), tile);
    stage.canvas.draw(terrain.art(), tile.inset(ratio(cell * 7 % 5, 1)),
                      {.mirrored = cell % 3 == 0});
  }
  stage.canvas.fill(strip, palette::glaze.faded(0.45F));
  stage.canvas.clip(board_window);
}

}  // namespace

void paint_pitch(const Stage& stage, const std::vector<float>& seams) {
  Canvas& canvas = stage.canvas;
  const int files = static_cast<int>(seams.size());
  canvas.fill(board_window.part(0, 0, board_window.width / 2, board_window.height), palette::clay);
  for (int file = 0; file < files; ++file) {
    const float top = stage.seam(file).y - file_height / 2 + 4;
    canvas.fill({board_window.x, top, board_window.width, file_height}, palette::glaze);
    canvas.fill({board_window.x, top, seams[file] - board_window.x, file_height}, palette::clay);
    canvas.fill({board_window.x, top + file_height - 1, board_window.width, 1},
                palette::terracotta.faded(0.6F));
    for (const float way : {-1.F, 1.F}) {
      const Point edge(board_window.centre().x + way * 416, top + file_height / 2);
      canvas.draw(
          "palmette", Box::around(edge, 64),
          {way < 0 ? palette::glaze.faded(0.8F) : Colour{}, -way * std::numbers::pi_v<float> / 2});
    }
  }
  const float margin = stage.seam(0).y - file_height / 2 - board_window.y - 28;
  if (margin < 20) return;
  for (const bool above : {true, false}) {
    const Box strip =
        board_window.part(0, above ? 0 : board_window.height - margin, board_window.width, margin);
    paint_verge(stage, strip);
    const Box border = strip.part(0, above ? margin - 4 : -14, strip.width, 20);
    canvas.fill(border, palette::terracotta);
    meander(canvas, border, palette::glaze);
  }
}

void paint_men(const Stage& stage, const std::optional<PhalanxBeat>& beat) {
  std::vector<std::pair<int, Stance>> men;
  for (const auto& [id, spot] : stage.spots) {
    if (stage.view.man(id).status() == wire::Hoplite::STANDING)
      men.emplace_back(id, stance_of(stage, id, beat));
  }
  std::ranges::sort(men, {}, [](const auto& man) { return man.second.spot.y; });
  for (const auto& [id, stance] : men) {
    const std::string figure = figure_named(stance.pose);
    stage.canvas.draw(stage.ours(id) ? figure : red_figure(figure), Box::around(stance.spot, 88),
                      {stance.tint, stance.lean, !stage.ours(id)});
  }
  for (const auto& [id, stance] : men) paint_tokens_of(stage, id, stance);
}

void paint_bonds(const Stage& stage, bool all, std::optional<int> man) {
  for (const auto& [id, spot] : stage.spots) {
    if (id != man && !(all && stage.ours(id))) continue;
    for (const auto& tie : stage.view.character(id).ties()) {
      if (!stage.spots.contains(tie.hoplite())) continue;
      const Point kin = stage.spot(tie.hoplite());
      const bool beside = std::ranges::count(stage.view.man(id).beside(), tie.hoplite()) > 0;
      if (!beside && id != man) continue;
      const Point middle = between(spot, kin, 0.5F);
      const Point along = heading((kin - spot).angle()) * 20;
      if (beside) {
        stage.canvas.line(middle - along, middle + along, palette::glaze, 7);
        stage.canvas.line(middle - along, middle + along, palette::gold, 4);
      }
      stage.canvas.draw(stage.lore.entry(wire::Glossary::BOND, tie.bond()).art(),
                        Box::around(beside ? middle : kin + Point(22, -24), beside ? 24 : 30));
    }
  }
}

void paint_spectacle(const Stage& stage, const PhalanxBeat& beat) {
  Canvas& canvas = stage.canvas;
  const wire::PhalanxCue& cue = beat.cue;
  const float share = beat.share();
  const auto burst = [&](Point at, float age, int sparks, float reach) {
    for (int spark = 0; spark < sparks && age > 0; ++spark) {
      const Point flung =
          heading(2.4F * ratio(spark, 1)) * (reach * age * (0.5F + ratio(spark % 4, 6)));
      canvas.draw("spark", Box::around(at + flung, 18), {palette::gold.faded(2 - 2 * age)});
    }
  };
  if (cue.has_struck()) {
    const Point from = stage.spot(cue.struck().act().hoplite()) - Point(0, 24);
    const Point to = stage.spot(cue.struck().act().target());
    const auto flight = [&](float t) {
      return between(from, to, t) - Point(0, 70 * swell(t, 0, 1));
    };
    const float t = (share - 0.1F) / 0.4F;
    if (cue.struck().act().deed() == wire::Act::JAVELIN && t > 0 && t < 1) {
      canvas.draw("arrow", Box::around(flight(t), 64),
                  {.angle = (flight(t + 0.02F) - flight(t)).angle()});
    }
    burst(to, 2 * share - 1, cue.struck().check().passed() ? 9 : 3, 50);
  }
  if (cue.has_shoved() && share > 0.35F) {
    const float age = (share - 0.35F) / 0.65F;
    const Point seam = stage.seam(cue.shoved().file());
    for (int puff = 0; puff < 14; ++puff) {
      const Point foot = seam + Point(36 * puff - 234, 34 - 26 * age * ratio(puff % 3 + 1, 2));
      canvas.draw("dot", Box::around(foot, 10 + 30 * age),
                  {palette::cream.faded(0.5F * (1 - age))});
    }
    canvas.draw("halo", Box::around(seam, 40 + 420 * age), {palette::cream.faded(1 - 2.5F * age)});
    burst(seam, std::min(1.F, 2 * age), 22, 130);
    outlined(canvas, cue.shoved().shift() != 0 ? "ΩΘΙΣΜΟΣ!" : "HELD!",
             {468, seam.y < 388 ? seam.y + 90 : seam.y - 90},
             {52, palette::gold.faded(4 - 4 * age), Align::centre, true, 6});
  }
  if (cue.has_phase_began()) {
    constexpr std::array names{"", "THE LINES MEET", "REPRIEVE", "SUNSET"};
    const float opacity = 3 * swell(share, 0, 1);
    canvas.fill(board_window.part(0, 243, board_window.width, 90), palette::wine.faded(opacity));
    canvas.text(name_in(names, cue.phase_began().phase()), board_window.centre(),
                {48, palette::cream.faded(opacity), Align::centre, true, 8});
  }
}

}  // namespace othismos
