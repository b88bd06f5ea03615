#include "client/modules/battle/tokens.h"

namespace othismos {
namespace {

void walk(const BattleField& field, const wire::Unit& unit, const wire::SkirmishCue::Moved& move,
          float share, TokenPose& pose) {
  if (move.path().empty()) return;
  const float steps = share * static_cast<float>(move.path_size());
  const int step = std::min(static_cast<int>(steps), move.path_size() - 1);
  const int from = step == 0 ? unit.cell() : move.path(step - 1);
  const float stride = steps - static_cast<float>(step);
  pose.spot = between(field.board.centre(from), field.board.centre(move.path(step)), stride);
  pose.spot.y -= field.board.tile / 16 * swell(stride, 0, 1);
  pose.facing = facing_towards(field.view.ground, from, move.path(step));
}

void flinch(const BattleField& field, float share, TokenPose& pose) {
  pose.spot.x += field.board.tile / 13 * std::sin(share * 30) * (1 - share);
  if (share < 0.5F) pose.tint = {0xFF7060};
}

void trade_blows(const BattleField& field, int id, const wire::SkirmishCue::Struck& blow,
                 float share, TokenPose& pose) {
  const Point way = heading((field.spot(blow.target()) - field.spot(blow.unit())).angle());
  if (id == blow.unit()) {
    const float lunge = blow.missile() ? 0 : swell(share, 0.3F, 0.7F);
    pose.spot =
        pose.spot + way * (field.board.tile * (0.45F * lunge - 0.12F * swell(share, 0, 0.35F)));
    pose.lean = 0.3F * lunge * way.x;
  } else if (id == blow.target() && !blow.check().passed()) {
    pose.spot =
        pose.spot + Point(-way.y, way.x) * (field.board.tile / 5 * swell(share, 0.35F, 0.9F));
  } else if (id == blow.target() && share > 0.5F) {
    flinch(field, 2 * share - 1, pose);
  }
}

void act_out(const BattleField& field, const wire::Unit& unit, const SkirmishBeat& beat,
             TokenPose& pose) {
  const wire::SkirmishCue& cue = beat.cue;
  const int id = unit.id();
  const float share = beat.share();
  const auto is = [&](bool has, const auto& part) { return has && part.unit() == id; };
  if (cue.has_struck()) trade_blows(field, id, cue.struck(), share, pose);
  if (is(cue.has_moved(), cue.moved())) walk(field, unit, cue.moved(), share, pose);
  if (is(cue.has_harmed(), cue.harmed())) flinch(field, share, pose);
  if (is(cue.has_power_used(), cue.power_used()))
    pose.spot.y -= field.board.tile / 8 * swell(share, 0, 0.4F);
  if (is(cue.has_summoned(), cue.summoned())) pose.tint.opacity = share;
  if (is(cue.has_fell(), cue.fell())) pose.lean = 1.5F * eased(share * 1.5F);
  if (is(cue.has_fell(), cue.fell()) || is(cue.has_fled(), cue.fled())) {
    pose.tint.opacity = 1 - eased(share);
  }
  if (is(cue.has_shifted(), cue.shifted())) {
    const bool blinks = cue.shifted().teleported();
    pose.spot = between(pose.spot, field.board.centre(cue.shifted().cell()),
                        blinks ? std::round(share) : eased(share));
    if (blinks) pose.tint.opacity = std::abs(2 * share - 1);
  }
}

void paint_badges(const BattleField& field, const wire::Unit& unit, const TokenPose& pose) {
  std::vector<std::string> badges;
  if (field.view.sheet(unit.id()).leader()) badges.emplace_back("crown");
  if (unit.defending()) badges.emplace_back("guard");
  if (unit.routed()) badges.emplace_back("rout");
  if (unit.surprised()) badges.emplace_back("warning");
  for (const wire::Affliction& affliction : unit.afflictions()) {
    badges.push_back(field.lore.condition(affliction.condition()).art());
  }
  const float scale = field.board.tile / 64;
  for (Point place = pose.spot + Point(-22, -21) * scale; const std::string& badge : badges) {
    field.canvas.draw(badge, field.board.sized(place, 24), {pose.tint});
    place.y += 17 * scale;
  }
}

}  // namespace

void paint_token(const BattleField& field, const wire::Unit& unit, const TokenPose& pose) {
  const Board& board = field.board;
  const wire::Sheet& sheet = field.view.sheet(unit.id());
  const bool ours = field.is_ours(unit.id());
  if (field.view.battle.has_active() && field.view.battle.active() == unit.id()) {
    field.canvas.draw("ring", board.sized(pose.spot, 96), {pose.tint});
  }
  field.canvas.draw(ours ? "wedge-black" : "wedge-cream", board.sized(pose.spot, 96),
                    {pose.tint, angle_of(pose.facing)});
  const bool leftward =
      pose.facing == wire::WEST || (pose.facing != wire::EAST && sheet.side() == 1);
  field.paint_medallion(unit.id(), board.sized(pose.spot, 64), {pose.tint, pose.lean, leftward});
  paint_badges(field, unit, pose);
  if (pose.tint.opacity < 1) return;
  // The bar gives way to a wedge that points south.
  const float scale = board.tile / 64;
  const Point corner = pose.spot + Point(-20, pose.facing == wire::SOUTH ? -34 : 26) * scale;
  gauge(field.canvas, {corner.x, corner.y, 40 * scale, 8 * scale}, unit.health(),
        sheet.max_health(), palette::gold);
}

void paint_tokens(const BattleField& field, const std::optional<SkirmishBeat>& beat,
                  std::optional<wire::Facing> turning) {
  // The active unit comes last, so that it passes over the others.
  for (const bool active : {false, true}) {
    for (const auto& [id, unit] : field.view.units) {
      if (!unit.has_cell() || active != (id == field.view.battle.active())) continue;
      TokenPose pose{field.spot(id), active ? turning.value_or(unit.facing()) : unit.facing()};
      if (beat) act_out(field, unit, *beat, pose);
      if (unit.status() == wire::Unit::STANDING) paint_token(field, unit, pose);
    }
  }
}

}  // namespace othismos
