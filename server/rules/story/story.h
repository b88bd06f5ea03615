// What has befallen one side.
#pragma once

#include <set>

#include "server/rules/story/definitions.h"

namespace othismos::campaign {

struct Progress {
  std::vector<int> steps;  // The present one is last.
  wire::Quest::Status status = wire::Quest::UNDER_WAY;
  bool operator==(const Progress&) const = default;
};

struct Note {
  const Event* event = nullptr;
  int choice = 0;
  bool passed = true;
  int day = 0;
  std::vector<std::string> gains;
  ById<std::string> cast;  // What each word in braces stood for.
  int company = 0;
  bool operator==(const Note&) const = default;
};

struct Story {
  std::set<std::string> flags;
  std::set<std::string> beaten;
  ById<int> told;  // The day from which each event may be told again.
  ById<Progress> quests;
  std::vector<Note> notes;
  std::vector<std::string> deeds;  // For the ending.

  // Null unless the quest is under way.
  const Quest::Step* step_of(const Quest& quest) const {
    const auto found = quests.find(quest.id);
    const bool open = found != quests.end() && found->second.status == wire::Quest::UNDER_WAY;
    return open ? &quest.steps[found->second.steps.back()] : nullptr;
  }
  void remember(const std::string& deed) {
    if (!has(deeds, deed)) deeds.push_back(deed);
  }
  bool finished(const Quest& quest) const {
    return quests.contains(quest.id) && quests.at(quest.id).status == wire::Quest::FINISHED;
  }
  bool operator==(const Story&) const = default;
};

}  // namespace othismos::campaign
