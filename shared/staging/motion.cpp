#include "shared/staging/motion.h"

#include "shared/reading/fields.h"

namespace othismos {
namespace {

constexpr std::array ease_names{"smooth", "even", "in", "out", "step"};
constexpr int most_poses = 64;

std::array<float, 2> read_pair(const Value& value, float most) {
  const std::vector<Value> both = value.list(2, 2);
  return {both[0].real(-most, most), both[1].real(-most, most)};
}

// A table with a value for each part that it names.
void read_channel(const Value& channel, KeyPose& pose, const auto& read) {
  if (!channel) return;
  Fields values(channel);
  for (const std::string& part : values.keys()) read(values[part], pose.parts[part]);
}

KeyPose read_pose(const Value& value) {
  Fields fields(value);
  KeyPose pose{fields["at"].real(0, 1), fields.maybe("ease").choice<KeyPose::Ease>(ease_names)};
  read_channel(fields.maybe("turn"), pose,
               [](const Value& turn, PartPose& part) { part.turn = turn.real(-1440, 1440); });
  read_channel(fields.maybe("move"), pose,
               [](const Value& move, PartPose& part) { part.move = read_pair(move, 1000); });
  read_channel(fields.maybe("stretch"), pose,
               [](const Value& by, PartPose& part) { part.stretch = read_pair(by, 8); });
  read_channel(fields.maybe("show"), pose,
               [](const Value& show, PartPose& part) { part.show = show.real(0, 1); });
  fields.done();
  return pose;
}

Clip read_clip(const Value& value) {
  Fields fields(value);
  Clip clip{.seconds = fields["seconds"].real(0.05F, 30, 1),
            .contact = fields.maybe("contact").real(0, 1, 0.5F),
            .loop = fields.maybe("loop").flag()};
  for (const Value& one : fields["poses"].list(1, most_poses)) {
    KeyPose pose = read_pose(one);
    if (!clip.poses.empty() && pose.at < clip.poses.back().at)
      one.where().fail("this pose is earlier than the one before it");
    clip.poses.push_back(std::move(pose));
  }
  fields.done();
  return clip;
}

}  // namespace

Motion read_motion(std::string_view text, const std::string& file, Faults& faults) {
  Motion motion;
  read_toml(text, file, faults, [&](Fields& fields) {
    motion.like = fields.maybe("like").name_of("motion");
    for (const std::string& name : fields.keys()) {
      if (name != "like") faults.attempt([&] { motion.clips[name] = read_clip(fields[name]); });
    }
  });
  return motion;
}

}  // namespace othismos
