// What the screens of all modes share: the frame, the chronicle, talk, and leaving.
#pragma once

#include "client/modules/common/module.h"
#include "client/modules/match/chronicle_panel.h"
#include "client/modules/match/clock_line.h"
#include "client/modules/match/floating_labels.h"
#include "client/modules/match/match_menu.h"
#include "client/modules/match/pings.h"
#include "client/modules/match/telling.h"
#include "client/state/joined_match.h"

namespace othismos {

// What one mode puts into the frame.
struct MatchPage {
  std::string title;
  std::string subtitle;
  Element middle;  // Of the masthead.
  std::string status;
  std::string score;
  // The board, with all the room that the rest leaves: from about 600 × 300 upwards, in any shape.
  Element stage;
  // At the side, over the chronicle, in a column about 18 em wide that scrolls if it must.
  Element card;
  Element forecast;
  Element list;     // To choose from. It takes the card's place, where it hides none of the board.
  Elements orders;  // The buttons under the stage. They wrap.
  Elements extras;  // Its own small buttons, beside Auto, Talk and Menu.
  // Once it is over(). It takes the stage's place, scrolls, and has the ways on under it.
  Element result;
};

class MatchModule : public Module {
 public:
  MatchModule(const Services& services, JoinedMatch& joined);

  void hear(const wire::ServerFrame& frame) final;
  void appear() final;
  void update(float seconds) final;
  bool settled() const final { return caught_up(); }
  Page page(const View& view) final;

 protected:
  // What it shows. Null if there is nothing for it.
  virtual const Feed* feed() const { return joined_.bout(); }

  // Forgets the last match.
  virtual void reset() = 0;
  virtual void take(const wire::ServerFrame& frame) = 0;
  virtual void advance(float seconds) = 0;
  virtual bool caught_up() const = 0;
  virtual MatchPage match_page(const View& view) = 0;

  // So that what is pointed out on one board is not shown on another: its kind in small letters,
  // and then whatever tells it from others of that kind, as in "town:7".
  virtual std::string board_name() const;
  // Where the whole board lies, in view or not, on a stage with that box.
  virtual Box board_extent(Box stage) const { return stage; }
  // The place that the player is pointing at there, by any device.
  virtual std::optional<Point> pointed_at(Box /*stage*/) const { return std::nullopt; }

  JoinedMatch& joined() const { return joined_; }
  Navigation& navigation() const { return services_.navigation; }
  bool over() const { return feed()->over && caught_up(); }
  void play(const Noise& noise) const;
  void play_all(const Noises& noises) const {
    for (const Noise& noise : noises) play(noise);
  }
  // Whether the scene is in a beat that it was not in at the last call.
  bool begins_beat(const auto& scene) {
    const auto& beat = scene.beat();
    return beat && std::exchange(memory_.beat, beat->number) != beat->number;
  }
  bool still() const { return joined_.client().preferences.still; }
  // The beat to act out, if there is one and motion is not reduced.
  auto motion_in(const auto& scene) const { return still() ? std::nullopt : scene.beat(); }
  const FloatingLabels& labels() const;
  void record(const Tellings& tellings, const std::function<int(int unit)>& side_of);

  // For a player who has no choice to make.
  std::string waiting_hint(const View& view) const;
  // Who has the turn, at the top right.
  std::string status(std::optional<int> seat, const char* otherwise) const;

 private:
  // All that is dropped when another battle begins.
  struct Memory {
    Chronicle chronicle;
    FloatingLabels labels;
    Ping ping;
    IdleWatch idle;
    float skipping_seconds = 0;
    int beat = 0;
    bool seen = false;
  };

  void skip_ahead();
  void point_out();
  Element dressed_stage(const View& view, Element stage);
  Element clock(const View& view) const;
  Element auto_button();
  Elements lesser_buttons(const View& view);
  Elements menu_extras();

  Services services_;
  JoinedMatch& joined_;
  Memory memory_;
  ChroniclePanel chronicle_panel_;
  MatchMenu menu_;
  Box stage_box_;  // As it was last painted.
  bool catching_up_ = false;
};

}  // namespace othismos
