#pragma once

#include "client/modules/battle/ground.h"
#include "client/modules/match/match_module.h"
#include "client/modules/town/counter.h"

namespace othismos {

// The player's stay in a town that can be walked; for one with no company, any such stay. Null if
// there is none.
const wire::Stay* town_stay(const JoinedMatch& joined);

// A village, castle, cave or dungeon, walked tile by tile.
class Town : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  struct Stroll {
    std::deque<int> cells;  // From the one that is being left.
    float stride = 0;       // How far to the next.
  };
  // All that is dropped on coming to another place.
  struct Sitting {
    int place = -1;
    std::map<int, Stroll> strolls;  // By company.
    bool at_counter = false;
    std::optional<int> dared;  // A foe that has been chosen once, and waits to be sure.
    std::string news;
    Counter counter;
  };

  const Feed* feed() const override { return joined().feed(); }
  const char* board_name() const override { return "town"; }
  void reset() override { now_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override {
    return !now_.strolls.contains(joined().company().value_or(-1));
  }
  void draw_match(Ui& ui, const wire::Table& table) override;

  void witness(const wire::CampaignCue& cue);
  void paint_companies(Canvas& canvas, const Board& board, const wire::Stay& stay) const;
  void paint_notes(Canvas& canvas, const wire::Stay& stay) const;
  void draw_counter(Ui& ui, const wire::Fixture& host, const wire::Counter& counter);
  void steer(Ui& ui, const Board& board, const wire::Stay& stay);
  void make_for(const wire::Stay& stay, int cell);
  void draw_bar(Ui& ui);

  Sitting now_;
};

}  // namespace othismos
