#include "client/modules/battle/effects.h"

#include "client/modules/battle/motes.h"
#include "shared/staging/view_box.h"

namespace othismos {
namespace {

using EffectCue = wire::SkirmishCue;

// As a layer's `during` counts it. The wind-up comes before -1.
float effect_time(const SkirmishBeat& beat, float release) {
  const float landing = landing_seconds(beat);
  if (beat.seconds < release) return ratio(beat.seconds, release) - 2;
  if (!beat.landed) return ratio(beat.seconds - landing, landing - release);
  return std::max(0.F, ratio(beat.seconds - landing, beat.timing.length - landing));
}

// In a rig's units. It is a little larger than its view box says, or it would be lost in flight.
float missile_side(std::string_view svg) {
  return std::clamp(1.15F * view_box_in(svg)[2], 36.F, 260.F);
}

// One beat's effects, on one level.
struct EffectPainter {
  const BattleField& field;
  const Performers& performers;
  const SkirmishBeat& beat;
  EffectLevel level;
  const EffectBook& book = field.lore.read_as<EffectBook>();
  float tile = field.board.tile;

  Point heart_over(int cell) const {
    const wire::Unit* unit = field.view.unit_at(cell);
    const Performer* performer = unit ? performer_in(performers, unit->id()) : nullptr;
    return performer ? performer->chest() : field.board.centre(cell) - Point(0, 0.55F * tile);
  }

  static Point hand_of(const Performer& performer) {
    return performer.body.at(performer.body.width * (performer.act.leftward ? 0.05F : 0.95F),
                             performer.body.height * 0.27F);
  }

  EffectPlaces places_for(int unit, int cell) const {
    const Performer* performer = performer_in(performers, unit);
    const Point user = field.spot(unit);
    return {tile,
            user,
            field.board.centre(cell),
            {},
            performer ? hand_of(*performer) : user,
            heart_over(cell),
            beat.number};
  }

  EffectPlaces places_at(Point ground, Point heart, bool leftward = false) const {
    return {tile, ground + Point(leftward ? 1 : -1, 0), ground, {}, heart, heart, beat.number};
  }

  void place(const std::string& drawing, float side, const Mote& mote, Colour tint = {}) const {
    // A larger one is drawn at this size and stretched, to spare time and memory.
    const float drawn = std::min(side, 4 * tile);
    const Affine pose = Affine::moving(mote.at) * Affine::turning(mote.angle) *
                        Affine::stretching(mote.stretch * ratio(side, drawn));
    field.canvas.place(drawing, Box::around({}, drawn), pose, tint.faded(mote.opacity));
  }

  void show(const EffectLook& look, const EffectPlaces& places, float time,
            const std::string& icon = "") const {
    for (const EffectLayer& layer : look.layers) {
      if ((layer.move == EffectLayer::Move::spread) != (level == EffectLevel::ground)) continue;
      for (const Mote& mote : motes_of(layer, places, time))
        place(layer.drawing.empty() ? icon : layer.drawing, layer.size * tile, mote,
              {layer.colour});
    }
  }

  void show_on(int unit, const char* moment, const std::string& icon = "") const {
    if (const Performer* performer = performer_in(performers, unit)) {
      show(book.moment(moment),
           places_at(performer->base, performer->chest(), performer->act.leftward),
           effect_time(beat, 0), icon);
    }
  }

  // On the side of the target that the blow comes from, and no higher than the striker can reach.
  Point contact_of(const Performer& striker, const Performer& target) const {
    const float height = std::min(0.58F * target.body.height, 0.66F * striker.body.height);
    const float side = std::min(target.body.width / 4, 0.3F * tile);
    return target.base + Point(striker.act.leftward ? side : -side, -height);
  }

  // The path of the weapon, which ends at the contact.
  void paint_swing(const Performer& striker, Point contact) const {
    const float at = striker.act.play.at;
    if (level != EffectLevel::air || at < -0.25F || at > 0.5F) return;
    const std::string& style = striker.figure->strike;
    const bool straight = style == "thrust" || style == "stab";
    const float way = striker.act.leftward ? -1 : 1;
    const float side = tile * (straight ? 0.8F : 1.7F) * bulk_of(field.view.sheet(striker.id));
    const float early = std::min(0.F, 4 * at);
    const float left = 1 - eased(2 * at);
    if (straight) {
      return place(
          "effects/streak", side,
          {contact - Point(way * side * (0.5F - 0.4F * early), 0), {way, left}, 0, 1 + early});
    }
    // The drawing is an arc about its middle, and this is its leading tip.
    constexpr float tilt = 0.5F;
    const Point tip = Affine::turning(way * tilt)(Point(way * 0.43F, -0.08F) * side);
    place("effects/slash", side,
          {contact - tip,
           {way, 1},
           way * (tilt + 0.9F * early + 0.5F * std::max(0.F, at)),
           std::min(left, 2 + 2 * early)});
  }

  void paint_missile(const Performer& shooter, const Performer& target, Point end, bool hit) const {
    const float time = effect_time(beat, wind_up_seconds);
    if (time < -1) return;
    const float share = std::min(1.F, time + 1);
    const Point from = hand_of(shooter);
    const float arc = std::min(0.13F * (end - from).length(), 1.2F * tile);
    const std::string& own = shooter.figure->missile;
    const std::string drawing = field.lore.files().has(own) ? own : "missiles/arrow";
    const float side =
        missile_side(field.lore.files()[drawing]) * field.board.stature() / mans_height;
    if (level == EffectLevel::ground) {
      const Point under = between({from.x, shooter.base.y}, hit ? target.base : end, share);
      if (time < 0) place("effects/shadow", side, {under, {1, 1}, 0, 0.6F});
      return;
    }
    const float quiver = time > 0 ? 0.12F * std::sin(time * 30) * (1 - time) : 0;
    const float angle = angle_along_arc(from, end, arc, share);
    // Its point is on the path, and goes a little way in.
    const Point tip =
        along_arc(from, end, arc, share) + (hit ? target.stance.feet - target.base : Point());
    const Point middle = tip - heading(angle + quiver) * (0.36F * side * share);
    if (time < 0) {
      place("effects/streak", tile,
            {middle - heading(angle) * (0.4F * side + 0.4F * tile * share),
             {share, 0.5F},
             angle,
             0.8F});
    }
    place(drawing, side,
          {middle, {1, end.x < from.x ? -1 : 1}, angle + quiver, eased(4 - 4 * time)});
  }

  void paint_blow(const EffectCue::Struck& blow) const {
    const Performer* striker = performer_in(performers, blow.unit());
    const Performer* target = performer_in(performers, blow.target());
    if (!striker || !target) return;
    const bool hit = blow.check().passed();
    Point contact = contact_of(*striker, *target);
    const char* moment = !hit ? "parry" : blow.health() <= 0 ? "kill" : "hit";
    if (blow.missile() && !hit) {
      contact =
          target->base + heading((striker->base - target->base).angle() + 0.3F) * (0.6F * tile);
      moment = "short";
    }
    if (blow.missile()) {
      paint_missile(*striker, *target, contact, hit);
    } else {
      paint_swing(*striker, contact);
    }
    if (!beat.landed) return;
    // The stop holds the star at its largest.
    const float start = landing_seconds(beat) + stop_seconds(blow);
    const float after = std::max(0.F, ratio(beat.seconds - start, beat.timing.length - start));
    show(book.moment(moment), places_at(target->base, contact, striker->act.leftward),
         std::lerp(0.14F, 1.F, after));
  }

  EffectPlaces over(EffectPlaces places, const auto& area) const {
    for (int at = 0; at < std::min(area.size(), most_motes); ++at)
      places.area.push_back(field.board.centre(area[at]));
    return places;
  }

  void paint_warning(const EffectCue::Warned& cue) const {
    const Point own = field.spot(cue.unit());
    show(book.moment("warn"),
         over(places_at(own, heart_over(field.unit(cue.unit()).cell())), cue.omen().area()),
         effect_time(beat, 0), field.lore.talent(cue.omen().talent()).art());
  }

  void paint_crash(const EffectCue::Crashed& cue) const {
    const Point there = field.board.centre(cue.against());
    const Point at = cue.plunged() ? there : between(field.spot(cue.unit()), there, 0.6F);
    show(book.moment(cue.plunged() ? "plunge" : "crash"),
         places_at(at, at - Point(0, 0.55F * tile)), beat.share());
  }

  void paint_change(const EffectCue::GroundChanged& cue) const {
    if (cue.cells().empty()) return;
    const Point first = field.board.centre(cue.cells(0));
    show(book.ground(cue.terrain()), over(places_at(first, first), cue.cells()), beat.share());
  }

  void paint_heads(const EffectCue::HeadsChanged& cue) const {
    show_on(cue.unit(), name_in(std::array{"sever", "sear", "regrow"}, cue.cause()));
  }

  void paint_power(const EffectCue::PowerUsed& power) const {
    const EffectPlaces places = over(places_for(power.unit(), power.cell()), power.area());
    const float time = effect_time(beat, std::min(wind_up_seconds, 0.7F * landing_seconds(beat)));
    const std::string& icon = field.lore.entry(power.kind(), power.id()).art();
    if (power.kind() == wire::Glossary::SPELL) show(book.moment("cast"), places, time, icon);
    show(book.power(power), places, time, icon);
  }

  // Each puff stays where the unit was when it raised it.
  void paint_dust(int unit) const {
    constexpr float gap = 0.11F;
    constexpr int puffs = 3;
    if (level != EffectLevel::ground) return;
    const int newest = static_cast<int>(beat.seconds / gap);
    SkirmishBeat then = beat;
    for (int puff = std::max(0, newest - puffs + 1); puff <= newest; ++puff) {
      then.seconds = gap * static_cast<float>(puff);
      const float age =
          std::max((beat.seconds - then.seconds) / (gap * puffs), 8 * beat.share() - 7);
      const Point at = field.board.at(act_of(field.view, field.unit(unit), book, &then, 0).place);
      const float size = swell(std::sqrt(age), 0, 1);
      place("effects/puff", 0.42F * tile,
            {at + Point(0, (0.2F * scatter(puff, unit) - 0.25F * age) * tile),
             {size, size},
             0,
             0.85F});
    }
  }

  void paint_shift(const EffectCue::Shifted& shift) const {
    if (!shift.teleported()) return paint_dust(shift.unit());
    const Point up(0, 0.55F * tile);
    const Point from = field.spot(shift.unit());
    const Point to = field.spot(shift.unit(), shift.cell());
    show(book.moment("teleport"), places_at(from, from - up), beat.share() / 0.6F);
    show(book.moment("teleport"), places_at(to, to - up), (beat.share() - 0.4F) / 0.6F);
  }

  void paint_find(const EffectCue::Found& found) const {
    const std::string icon = !found.trap().empty()   ? field.lore.trap(found.trap()).art()
                             : !found.ware().empty() ? field.lore.ware(found.ware()).art()
                                                     : "coins/gold";
    show(book.moment("find"), places_for(found.unit(), found.cell()), beat.share(), icon);
  }

  void paint_trap(const EffectCue::TrapSprang& trap) const {
    show(book.trap(trap.trap()), places_for(trap.unit(), trap.cell()), beat.share(),
         field.lore.trap(trap.trap()).art());
  }

  void paint_gift(const EffectCue::Gave& gift) const {
    show(book.moment("give"), places_for(gift.unit(), field.unit(gift.to()).cell()),
         effect_time(beat, 0),
         gift.ware().empty() ? "effects/jar" : field.lore.ware(gift.ware()).art());
  }

  void paint_affliction(const EffectCue::Afflicted& cue) const {
    if (!cue.immune())
      show_on(cue.unit(), "afflict", field.lore.condition(cue.affliction().condition()).art());
  }
};

}  // namespace

void paint_effect(const BattleField& field, const Performers& performers, const SkirmishBeat& beat,
                  EffectLevel level) {
  const EffectPainter painter{field, performers, beat, level};
  const EffectCue& cue = beat.cue;
  switch (cue.kind_case()) {
    case EffectCue::kStruck: return painter.paint_blow(cue.struck());
    case EffectCue::kPowerUsed: return painter.paint_power(cue.power_used());
    case EffectCue::kMoved: return painter.paint_dust(cue.moved().unit());
    case EffectCue::kFled: return painter.paint_dust(cue.fled().unit());
    case EffectCue::kShifted: return painter.paint_shift(cue.shifted());
    case EffectCue::kWarned: return painter.paint_warning(cue.warned());
    case EffectCue::kCrashed: return painter.paint_crash(cue.crashed());
    case EffectCue::kGroundChanged: return painter.paint_change(cue.ground_changed());
    case EffectCue::kHeadsChanged: return painter.paint_heads(cue.heads_changed());
    case EffectCue::kFound: return painter.paint_find(cue.found());
    case EffectCue::kTrapSprang: return painter.paint_trap(cue.trap_sprang());
    case EffectCue::kGave: return painter.paint_gift(cue.gave());
    case EffectCue::kAfflicted: return painter.paint_affliction(cue.afflicted());
    case EffectCue::kHarmed: return painter.show_on(cue.harmed().unit(), "harm");
    case EffectCue::kHealed: return painter.show_on(cue.healed().unit(), "heal");
    case EffectCue::kFell: return painter.show_on(cue.fell().unit(), "fall");
    case EffectCue::kSummoned: return painter.show_on(cue.summoned().unit(), "summon");
    case EffectCue::kSearched: return painter.show_on(cue.searched().unit(), "search");
    case EffectCue::kDefended: return painter.show_on(cue.defended().unit(), "defend");
    case EffectCue::kScored: return painter.show_on(cue.scored().unit(), "score");
    case EffectCue::kTurnBegan: return painter.show_on(cue.turn_began().unit(), "turn");
    default: break;
  }
}

}  // namespace othismos
