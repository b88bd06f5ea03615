// A bot that plays whatever rated match the server summons it to.
#pragma once

#include "client/bots/policy.h"
#include "client/bots/score.h"
#include "client/bots/settings.h"
#include "client/link/club_frames.h"
#include "client/link/link.h"

namespace othismos {

class Contestant {
 public:
  // The listener hears each frame after it has.
  Contestant(EventLoop& loop, const BotSettings& settings, int number, Score& score,
             Link::Listener listener);

  Link& link() { return link_; }
  std::string trouble() const { return link_.trouble(); }
  const Link& link() const { return link_; }
  BotSkill skill() const { return skill_; }
  const std::string& account() const { return account_; }
  bool idle() const { return link_.online() && link_.feeds().empty(); }
  // Those that it has seen to their ends.
  const std::set<std::string>& finished() const { return finished_; }

 private:
  void hear(const wire::ServerFrame& frame);
  void follow(const wire::Table& table);
  void answer();

  const BotSettings& settings_;
  Score& score_;
  Link::Listener listener_;
  BotSkill skill_;
  std::mt19937 chance_;
  Link link_;
  Timer thought_;
  std::string account_;
  std::set<std::string> finished_;
  bool thinking_ = false;
};

}  // namespace othismos
