#pragma once

#include <deque>

#include "client/modules/match/match_menu.h"
#include "client/modules/module.h"
#include "client/state/joined_match.h"

namespace othismos {

// An event: what befalls the company, the vote on what to do, and what comes of it.
class Tale : public Module {
 public:
  explicit Tale(JoinedMatch& joined) : joined_(joined) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override { seconds_ = 0; }
  void update(float seconds) override {
    seconds_ += joined_.client().preferences.still ? 1 : seconds;
  }
  bool settled() const override { return unread_.empty() && !dilemma(); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  const wire::Dilemma* dilemma() const;
  void paint_scene(Canvas& canvas, const std::string& name, const std::string& art,
                   const std::string& text) const;
  void draw_outcome(Ui& ui, const wire::CampaignCue& told);
  void draw_choices(Ui& ui, const wire::Dilemma& dilemma);
  // The players who have voted for the choice.
  std::string backers(const wire::Dilemma& dilemma, int choice) const;
  std::string player_of(int company) const;

  JoinedMatch& joined_;
  std::deque<wire::CampaignCue> unread_;
  MatchMenu menu_;  // A vote can wait on an idle ally, and the map is out of reach meanwhile.
  float seconds_ = 0;
};

}  // namespace othismos
