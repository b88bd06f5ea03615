#include "client/figures/figure.h"

namespace othismos {
namespace {

float eased_as(KeyPose::Ease ease, float share) {
  switch (ease) {
    case KeyPose::Ease::smooth: return eased(share);
    case KeyPose::Ease::even: return share;
    case KeyPose::Ease::in: return share * share;
    case KeyPose::Ease::out: return 1 - (1 - share) * (1 - share);
    case KeyPose::Ease::step: return std::floor(share);
  }
  return share;
}

// Part of the way from one key pose to the next.
struct BetweenPoses {
  const KeyPose* from = nullptr;
  const KeyPose* to = nullptr;
  float share = 0;
};

BetweenPoses poses_around(const Clip* clip, float share) {
  if (!clip || clip->poses.empty()) return {};
  const auto& poses = clip->poses;
  const float at = clip->loop ? share - std::floor(share) : std::clamp(share, 0.F, 1.F);
  const auto next = std::ranges::upper_bound(poses, at, {}, &KeyPose::at);
  const bool before_all = next == poses.begin();
  const bool after_all = next == poses.end();
  if (!clip->loop && before_all) return {&poses.front(), &poses.front()};
  if (!clip->loop && after_all) return {&poses.back(), &poses.back()};
  const KeyPose& from = before_all ? poses.back() : next[-1];
  const KeyPose& to = after_all ? poses.front() : *next;
  const float start = before_all ? from.at - 1 : from.at;
  const float end = after_all ? to.at + 1 : to.at;
  return {&from, &to, eased_as(to.ease, ratio(at - start, end - start))};
}

// A PartPose with nothing left unsaid.
struct Bend {
  float turn = 0;
  Point move;
  Point stretch{1, 1};
  float opacity = 1;
};

Bend bend_between(const Bend& from, const Bend& to, float share) {
  return {std::lerp(from.turn, to.turn, share), between(from.move, to.move, share),
          between(from.stretch, to.stretch, share), std::lerp(from.opacity, to.opacity, share)};
}

Bend bend_in(const KeyPose* pose, const std::string& name, float opacity) {
  if (!pose) return {.opacity = opacity};
  const auto found = pose->parts.find(name);
  if (found == pose->parts.end()) return {.opacity = opacity};
  const PartPose& part = found->second;
  return {part.turn,
          {part.move[0], part.move[1]},
          {part.stretch[0], part.stretch[1]},
          part.show.value_or(opacity)};
}

Affine affine_of(const Bend& bend, Point pivot) {
  const Affine turn = Affine::turning(bend.turn * std::numbers::pi_v<float> / 180);
  return Affine::moving(bend.move) * (turn * Affine::stretching(bend.stretch)).about(pivot);
}

}  // namespace

const Clip& Figure::clip(const std::string& name) const {
  static const Clip standing_still;
  const std::string styled = name + "-" + (name == "shoot" ? shoot : strike);
  for (const Motion* motion : motions) {
    for (const std::string* wanted : {&styled, &name}) {
      if (const auto found = motion->clips.find(*wanted); found != motion->clips.end())
        return found->second;
    }
  }
  return standing_still;
}

std::vector<PosedLimb> posed(const Figure& figure, const Posture& posture) {
  const BetweenPoses own = poses_around(posture.clip, posture.share);
  const BetweenPoses other = poses_around(posture.other, posture.other_share);
  const auto bend_of = [&](const std::string& name, float opacity) {
    const auto along = [&](const BetweenPoses& poses) {
      return bend_between(bend_in(poses.from, name, opacity), bend_in(poses.to, name, opacity),
                          poses.share);
    };
    const Bend bend = along(own);
    if (posture.blend <= 0) return bend;
    // An arm that has swung right round is not wound back.
    Bend wanted = along(other);
    wanted.turn = bend.turn + std::remainder(wanted.turn - bend.turn, 360.F);
    return bend_between(bend, wanted, posture.blend);
  };
  const Bend root = bend_of("root", 1);
  const Affine whole = affine_of(root, {});
  std::vector<PosedLimb> limbs(figure.limbs.size());
  for (const int index : figure.parents_first) {
    const Limb& limb = figure.limbs[index];
    const Bend bend = bend_of(limb.name, limb.part && limb.part->hidden ? 0 : 1);
    const Affine& carrier = limb.parent < 0 ? whole : limbs[limb.parent].pose;
    limbs[index] = {carrier * affine_of(bend, limb.pivot), bend.opacity * root.opacity};
  }
  return limbs;
}

}  // namespace othismos
