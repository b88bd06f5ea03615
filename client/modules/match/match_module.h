// What the screens of all modes share: the frame, the chronicle, talk, and leaving.
#pragma once

#include "client/modules/match/chronicle.h"
#include "client/modules/match/floating_labels.h"
#include "client/modules/match/match_menu.h"
#include "client/modules/match/telling.h"
#include "client/modules/module.h"
#include "client/state/joined_match.h"
#include "client/ui/sounds.h"

namespace othismos {

inline constexpr Box board_window(20, 100, 896, 576);
inline constexpr Box card_box(935, 94, 330, 246);
inline constexpr Box forecast_box(935, 346, 330, 176);
inline constexpr Box log_box(935, 528, 330, 154);
inline constexpr Box result_box(110, 116, 716, 544);

class MatchModule : public Module {
 public:
  MatchModule(JoinedMatch& joined, Sounds& sounds) : joined_(joined), sounds_(sounds) {}

  void hear(const wire::ServerFrame& frame) final;
  void appear() final;
  void update(float seconds) final;
  bool settled() const final { return caught_up(); }
  std::optional<Screen> draw(Ui& ui) final;

 protected:
  // What it shows. Null if there is nothing for it.
  virtual const Feed* feed() const { return joined_.bout(); }

  // Forgets the last match.
  virtual void reset() = 0;
  virtual void take(const wire::ServerFrame& frame) = 0;
  virtual void advance(float seconds) = 0;
  virtual bool caught_up() const = 0;

  virtual void draw_match(Ui& ui, const wire::Table& table) = 0;
  // So that what is pointed out on one board is not shown on another.
  virtual const char* board_name() const { return "battle"; }
  // The middle one of the buttons that lead on from the result.
  virtual Box way_back_box() const { return result_box.part(228, 490, 260, 38); }
  // It may have a button of its own, in the corner.
  virtual void draw_extra(Ui& ui, Box box);

  JoinedMatch& joined() const { return joined_; }
  bool over() const { return feed()->over && caught_up(); }
  void play(Sounds::Noise noise) const;
  void go_to(Screen screen) { next_ = screen; }
  // For this frame, the keys lead and have got to this place on the board.
  void note_keys_at(Point spot) { now_.keys_at = spot; }
  // Where the whole of a board that pans or zooms now lies, in view or not.
  void note_extent(Box extent) { now_.extent = extent; }
  bool still() const { return joined_.client().preferences.still; }
  // The beat to act out, if there is one and motion is not reduced.
  auto motion_in(const auto& scene) const { return still() ? std::nullopt : scene.beat(); }
  const FloatingLabels& labels() const { return now_.labels; }
  void record(const Tellings& tellings, const std::function<int(int unit)>& side_of);

  // For a player who has no choice to make.
  std::string waiting_hint() const;

  // Who has the turn, at the top right.
  std::string status(std::optional<int> seat, const char* otherwise) const;

 private:
  struct Sitting {
    Chronicle chronicle;
    FloatingLabels labels;
    MatchMenu menu;
    bool talking = false;
    std::optional<wire::Mark> mark;
    float mark_seconds = 0;
    std::optional<Point> keys_at;
    Box extent = board_window;
    bool seen = false;
  };

  void skip_ahead();
  void paint_mark(Ui& ui) const;
  void point_out(Ui& ui);
  std::optional<Screen> draw_way_back(Ui& ui);
  void draw_corner(Ui& ui);

  JoinedMatch& joined_;
  Sounds& sounds_;
  Sitting now_;
  std::string draft_;
  std::optional<Screen> next_;
  bool catching_up_ = false;
};

// The masthead's right end.
void paint_status(Canvas& canvas, const std::string& status, const std::string& score);

// A click on the board, or a key that stands for one.
bool confirmed(Ui& ui);

}  // namespace othismos
