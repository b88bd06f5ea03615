// What the screens of all modes share: the frame, the chronicle, talk, and leaving.
#pragma once

#include "client/modules/common/module.h"
#include "client/modules/match/chronicle_panel.h"
#include "client/modules/match/clock_line.h"
#include "client/modules/match/floating_labels.h"
#include "client/modules/match/floating_layout.h"
#include "client/modules/match/match_menu.h"
#include "client/modules/match/pings.h"
#include "client/modules/match/side_boards.h"
#include "client/modules/match/telling.h"
#include "client/state/joined_match.h"

namespace othismos {

// What one mode puts into the frame.
//
// A mode that sets `floating` has the whole window for its stage, and must paint all of it. What
// matters should lie in clear_part(box). Over the stage float the title, subtitle, status and score
// at the top left; `middle` at the top, which paints its own ground and has 17 em or more; the card
// or the list at the bottom left; the orders, best made by order_button(); and the forecast at the
// bottom right. A card of up to 4.5 em leaves the clear part free. The layout's audit finds any
// words or buttons of the stage that lie under a panel.
// Unless has_room_to_float(view), the same parts are docked, and the clear part is the whole stage.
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
  bool floating = false;
  std::string advice;  // A line on what to do next, so that the forecast may be left out.
  // Where the thing is that the forecast tells of. A floating forecast keeps off it.
  std::optional<Point> subject;
  // By side. With these, one who only watches has a screen of their own, if has_audience().
  std::optional<std::array<Roster, 2>> rosters;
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

  // For a page that floats: the part of the stage that the panels along its top and bottom leave
  // free. It depends only on the window and the size of the text.
  Box clear_part(Box stage) const { return clear_part_of(view_, stage); }
  // Whether its end is shown on the board, and not by a result that takes the board's place.
  virtual bool ends_on_its_board() const { return false; }
  // Whether a page with rosters would be laid out for a spectator.
  bool has_audience(const View& view) const;
  // As it was for the last page.
  const View& last_view() const { return view_; }
  // Shows at once all that is still to be acted out.
  void skip_ahead();

  JoinedMatch& joined() const { return joined_; }
  Navigation& navigation() const { return services_.navigation; }
  bool over() const { return feed()->over && caught_up(); }
  // How many seconds advance() is given for each that passes.
  float speed() const;
  void play(Noise noise) const;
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

  void point_out();
  void take_talk();
  Element audience_page(const View& view, const MatchPage& own, const MatchHeading& heading,
                        MatchParts parts);
  MatchParts parts_of(const View& view, MatchPage& own, bool floats);
  void show_ending(const View& view, Element result, bool floats, MatchParts& parts);
  Element dressed_stage(const View& view, Element stage, bool floats);
  bool paused() const { return joined_.feed()->table.paused() && !joined_.feed()->over; }
  Element clock(const View& view, bool floats) const;
  Element auto_button();
  Elements lesser_buttons(const View& view);
  Elements menu_extras();

  Services services_;
  JoinedMatch& joined_;
  Memory memory_;
  ChroniclePanel chronicle_panel_;
  MatchMenu menu_;
  View view_;
  Box stage_box_;      // As it was last painted.
  int last_talk_ = 0;  // The arrival of the last line that has gone into a chronicle.
  bool draw_offered_ = false;
  bool catching_up_ = false;
};

}  // namespace othismos
