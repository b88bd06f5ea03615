// Which of the side's quests, and which note of what befell it, the journal lies open at.
#pragma once

#include "client/link/world_view.h"
#include "client/modules/common/words.h"

namespace othismos {

class JournalModel {
 public:
  // The first, unless the one that was chosen is still there. Null if there are none.
  const wire::Quest* quest(const WorldView& world) const {
    const auto found = std::ranges::find(world.quests, quest_, &wire::Quest::id);
    if (found != world.quests.end()) return &*found;
    return world.quests.empty() ? nullptr : &world.quests.front();
  }
  void choose(const wire::Quest& quest) { quest_ = quest.id(); }

  // The one that is being read in full. Null if none is.
  const wire::Note* note(const WorldView& world) const { return entry_in(world.notes, note_); }
  void open_note(std::optional<int> number) { note_ = number; }

  // A quest has no scene of its own, so it takes that of the latest event with its face.
  static std::string scene_of(const WorldView& world, const wire::Quest* quest) {
    std::string scene = !quest || quest->main() ? "scenes/setting-out" : "";
    for (const auto& [number, note] : world.notes) {
      if (quest && note.art() == quest->art()) scene = note.scene();
    }
    return scene;
  }

  // Where it leads, or how it ended.
  static std::string standing_of(const WorldView& world, const wire::Quest& quest) {
    constexpr std::array statuses{"", "Finished", "Failed"};
    const wire::Quest::Step* step = present_step(quest);
    return step ? "To " + world.place(step->place()).name() : name_in(statuses, quest.status());
  }

 private:
  std::string quest_;
  std::optional<int> note_;
};

}  // namespace othismos
