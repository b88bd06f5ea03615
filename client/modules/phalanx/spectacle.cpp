#include "client/modules/phalanx/spectacle.h"

#include "client/modules/phalanx/drills.h"

namespace othismos {
namespace {

// The share of a throw at which the javelin leaves the hand.
constexpr float javelin_leaves = 0.3F;

bool is_killing(const wire::PhalanxCue::Struck& blow) {
  return blow.check().passed() && blow.health() <= 0;
}

void paint_sparks(const PhalanxStage& stage, Point at, float age, int sparks, float reach,
                  Colour colour) {
  if (age <= 0 || age >= 1) return;
  const float flown = 1 - (1 - age) * (1 - age);
  for (int spark = 0; spark < sparks; ++spark) {
    const Point way = heading(2.4F * ratio(spark, 1));
    const Point head = at + way * stage.length(reach * flown * (0.55F + 0.45F * scatter(spark, 0)));
    const Point side = Point(-way.y, way.x) * stage.length(5 * (1 - age));
    stage.canvas.triangle(head + way * stage.length(34 * (1 - age)), head + side, head - side,
                          colour);
  }
}

void paint_impact(const PhalanxStage& stage, Point at, float age, float size) {
  if (age <= 0 || age >= 1) return;
  stage.stamp("halo", at, 170, Point(1, 1) * size * (0.3F + age), palette::cream.faded(1 - age));
  stage.stamp("spark", at, 110, Point(1, 1) * size * std::max(0.F, 1 - 2.2F * age), {0xFFF6DC});
}

void paint_blow(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::PhalanxCue::Struck& blow = beat.cue.struck();
  const bool hit = blow.check().passed();
  const Point from = stage.shield(blow.act().hoplite()) - stage.offset(0, 70);
  const Point shield = stage.shield(blow.act().target());
  const float way = shield.x > from.x ? 1 : -1;
  const Point to = shield - stage.offset(way * 26, hit ? 34 : 14);
  const float flown = (beat.share() - javelin_leaves) / (beat.timing.landing - javelin_leaves);
  const float age = (beat.share() - beat.timing.landing) / (1 - beat.timing.landing);
  if (blow.act().deed() == wire::Act::JAVELIN && flown > 0) {
    const float share = std::min(1.F, flown);
    const Point tip = javelin_flight(from, to, share);
    const float angle = (tip - javelin_flight(from, to, share - 0.02F)).angle();
    // One that is turned by a shield spins away.
    const float glance = hit ? 0 : std::max(0.F, age);
    const Point middle = tip - heading(angle) * stage.length(62) +
                         stage.offset(-way * 50 * glance, (260 * glance - 130) * glance);
    stage.canvas.draw("missiles/javelin", stage.square(middle, 150),
                      {Colour{}.faded(3 - 3 * age), angle - way * 5 * glance});
  }
  paint_impact(stage, to, age, is_killing(blow) ? 1.9F : hit ? 1 : 0.5F);
  paint_sparks(stage, to, age, hit ? 11 : 6, is_killing(blow) ? 150 : 80,
               hit ? Colour{0xD8392F} : palette::gold);
}

void paint_cloud(const PhalanxStage& stage, Point foot, float size, float opacity, bool mirrored) {
  // The drawing's ground is a little over a quarter of the way up.
  stage.canvas.place("phalanx/dust", stage.square(foot - stage.offset(0, 66), 300),
                     Affine::stretching(Point(mirrored ? -1 : 1, 1) * size).about(foot),
                     Colour{}.faded(opacity));
}

// Each heel kicks up its own, over and over.
void paint_heel_dust(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const float share = beat.share();
  const Point seam = stage.camera.ground(stage.seam(beat.cue.shoved().file()));
  for (int puff = 0; puff < 10; ++puff) {
    const float way = puff % 2 == 0 ? 1 : -1;
    const int pair = puff / 2;
    const float age = std::fmod(share * 4 + scatter(puff, 7), 1.F);
    const Point foot =
        seam + stage.offset(way * (70 + 80 * ratio(pair, 1) + 60 * age), 30 - 16 * age);
    paint_cloud(stage, foot, 0.16F + 0.3F * age,
                2 * swell(share, shields_meet, 1) * swell(age, 0, 1), way < 0);
  }
}

void paint_crash(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::PhalanxCue::Shoved& shove = beat.cue.shoved();
  const float share = beat.share();
  const Point seam = stage.camera.to_screen(stage.seam(shove.file())) + stage.offset(0, 28);
  paint_heel_dust(stage, beat);
  for (const float moment : {shields_meet, beat.timing.landing}) {
    paint_impact(stage, seam, (share - moment) / 0.16F, 2);
    paint_sparks(stage, seam, (share - moment) / 0.2F, 20, 210, palette::gold);
  }
  if (share < shields_meet) return;
  const char* outcome = shove.shift() != 0 ? "BROKEN!" : "HELD!";
  const float middle = stage.camera.to_screen({0, 0}).x;
  const float size = stage.canvas.theme.size(TextSize::display);
  const bool high = seam.y - stage.length(200) - size < stage.box.y + stage.box.height / 8;
  outlined(stage.canvas, beat.landed ? outcome : "ΩΘΙΣΜΟΣ!",
           {middle, seam.y + stage.length(high ? 190 : -200)},
           {size, palette::gold.faded(12 - 12 * share), Align::centre, true, 6});
}

void paint_drill(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::Act& act = beat.cue.acted();
  const float age = (beat.share() - beat.timing.landing) / (1 - beat.timing.landing);
  if (act.deed() == wire::Act::BASH) {
    const Point at = stage.shield(act.target()) + stage.offset(40 * stage.forward(act.target()), 0);
    paint_impact(stage, at, age, 1.1F);
    paint_sparks(stage, at, age, 9, 90, palette::gold);
  }
  if (act.deed() == wire::Act::COVER) paint_impact(stage, stage.shield(act.target()), age, 0.6F);
  if (act.deed() == wire::Act::STEADY)
    paint_sparks(stage, stage.shield(act.target()), age, 8, 70, palette::foam);
  if (act.deed() != wire::Act::CALL) return;
  for (const float late : {0.1F, 0.25F, 0.4F}) {
    const float spread = std::clamp((beat.share() - late) / 0.5F, 0.F, 1.F);
    stage.stamp("halo", stage.shield(act.hoplite()) - stage.offset(0, 60), 170,
                Point(1, 1) * (0.2F + 2.4F * spread), palette::gold.faded(swell(spread, 0, 1)));
  }
}

// A shudder runs from the file to each man. Before those whom the leader steadies, it breaks.
void paint_fear(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::PhalanxCue::Shaken& shaken = beat.cue.shaken();
  const bool ours = shaken.side() == stage.lines.side;
  const Point source = stage.camera.shield(stage.lines.place(ours, shaken.file(), 0), ours);
  for (const bool steadied : {false, true}) {
    for (const int man : steadied ? shaken.steadied() : shaken.men()) {
      const float arrives = fear_arrives(stage.lines, shaken, man);
      const float age = (beat.share() - arrives) / (1 - arrives);
      const Point head = stage.shield(man) - stage.offset(0, 46);
      const float run = std::min(1.F, beat.share() / arrives) * (steadied ? 0.6F : 1);
      const Point at =
          between(source, head, run) + stage.offset(3 * std::sin(beat.seconds * 60), 0);
      stage.canvas.draw("phalanx/fear", stage.square(at, 64),
                        {Colour{}.faded(steadied ? 1 - 4 * age : 3 - 3 * age)});
      if (!steadied || age <= 0) continue;
      stage.stamp("halo", stage.shield(man), 120, Point(1, 1) * (1 + 0.2F * age),
                  palette::gold.faded(3 - 3 * age));
      paint_sparks(stage, at, age, 8, 60, palette::gold);
    }
  }
}

void paint_phase_banner(const PhalanxStage& stage, wire::Clash::Phase phase, float share) {
  constexpr std::array names{"", "THE LINES MEET", "REPRIEVE", "SUNSET"};
  const std::string name = name_in(names, phase);
  if (name.empty()) return;
  const float opacity = 3 * swell(share, 0, 1);
  const Type type = stage.fitted(name,
                                 {stage.canvas.theme.size(TextSize::display),
                                  palette::cream.faded(opacity), Align::centre, true, 6},
                                 stage.box.width * 0.8F);
  const Box band(stage.box.x, stage.box.centre().y - 1.1F * type.size, stage.box.width,
                 2.2F * type.size);
  const float border = std::max(8.F, band.height / 7);
  stage.canvas.fill(band, palette::wine.faded(opacity));
  for (const float y : {band.y + 2, band.bottom() - border - 2})
    meander(stage.canvas, {band.x, y, band.width, border}, palette::clay.faded(opacity));
  stage.canvas.text(name, stage.box.centre(), type);
}

}  // namespace

Point javelin_flight(Point from, Point to, float share) {
  return between(from, to, share) - Point(0, (to - from).length() * 0.8F * share * (1 - share));
}

Point jolt_of(const PhalanxBeat& beat) {
  const auto after = [&](float moment, float strength) {
    const float seconds = beat.seconds - moment * beat.timing.length;
    if (seconds < 0 || seconds > 0.25F) return Point();
    return Point(std::cos(seconds * 70), 0.5F * std::sin(seconds * 95)) * strength *
           (1 - 4 * seconds);
  };
  if (beat.cue.has_shoved()) return after(shields_meet, 10) + after(beat.timing.landing, 7);
  return beat.cue.has_struck() && is_killing(beat.cue.struck()) ? after(beat.timing.landing, 6)
                                                                : Point();
}

void paint_shove_dust(const PhalanxStage& stage, const PhalanxBeat& beat) {
  if (!beat.cue.has_shoved()) return;
  const Point seam = stage.camera.ground(stage.seam(beat.cue.shoved().file()));
  const float risen = eased((beat.share() - shields_meet) / 0.5F);
  for (int cloud = 0; cloud < 5; ++cloud) {
    const float aside = ratio(cloud % 2 == 0 ? 4 - cloud : cloud - 5, 2);
    const float height = 150 - 45 * std::abs(aside);
    paint_cloud(stage, seam + stage.offset(aside * (70 + 80 * risen), -height * risen),
                (0.35F + 0.95F * risen) * (1 - std::abs(aside) / 7),
                2.5F * swell(beat.share(), shields_meet, 1), cloud % 2 == 1);
  }
}

void paint_spectacle(const PhalanxStage& stage, const PhalanxBeat& beat) {
  const wire::PhalanxCue& cue = beat.cue;
  if (cue.has_struck()) paint_blow(stage, beat);
  if (cue.has_shoved()) paint_crash(stage, beat);
  if (cue.has_acted()) paint_drill(stage, beat);
  if (cue.has_shaken()) paint_fear(stage, beat);
  if (cue.has_healed())
    paint_sparks(stage, stage.shield(cue.healed().hoplite()), beat.share(), 10, 70,
                 palette::laurel);
  if (cue.has_phase_began()) paint_phase_banner(stage, cue.phase_began().phase(), beat.share());
}

}  // namespace othismos
