// Drawing up the line, by dragging a man or by choosing two places. The server says what each
// arrangement would do.
#pragma once

#include <set>

#include "client/modules/phalanx/line_up.h"

namespace othismos {

class Arrangement {
 public:
  using Plan = wire::PhalanxCommand::Array;

  // Lists are numbered as files are, with these two before them.
  static constexpr int queue = -1;
  static constexpr int reserve = -2;

  struct Slot {
    int list = 0;
    int index = 0;
    Point place;
  };

  // Starts from the suggestion for the formation that the side is in.
  Arrangement(wire::ArrayPrompt prompt, const LineUp& lines);

  // What to ask the server about, if that has changed.
  std::optional<wire::Command> question();
  void hear(const wire::Previewed& answer);
  // Makes the view show the arrangement in hand.
  void overlay(PhalanxView& view) const;

  const wire::ArrayPrompt& prompt() const { return prompt_; }
  // Whether the view is still at the pause that this was made for.
  bool is_for(const wire::Clash& clash) const;
  const Plan& plan() const { return plan_; }
  wire::PhalanxCommand command() const;
  // Why the server won't have it. Empty if it will.
  const std::string& refusal() const { return answer_.refusal().reason(); }
  int suggestion() const { return suggestion_; }
  const ReserveBench& bench() const { return bench_; }
  std::vector<Slot> slots() const;

  // One cursor serves every device. The mouse may be off it.
  std::optional<Slot> cursor() const;
  bool hovering() const { return hovering_; }
  std::optional<int> lifted() const { return lifted_; }
  // The man in hand, or else the one at the cursor.
  std::optional<int> subject() const;
  // Where the man in hand is, while he is being dragged.
  std::optional<Point> dragged_to() const { return dragging_ ? mouse_ : std::nullopt; }

  // The hurt men, if there are bandages to give.
  const std::set<int>& patients() const { return patients_; }
  bool tends(int man) const { return std::ranges::count(plan_.tend(), man) > 0; }
  static Box bandage_box(Point place) { return Box::around(place + Point(-0.3F, 0.3F), 0.38F); }
  std::optional<int> hovered_bandage() const;

  void start_from(int suggestion);
  // With none left, the bandage that was given first is taken for him.
  void toggle_tending(int man);
  void step(Point way);
  // On to the next hurt man or, if there is none, the next place.
  void cycle(int by);
  // Lifts the man at the cursor, or sets down the one in hand.
  void confirm();
  void cancel();

  void hover(std::optional<Point> at);
  void press();
  void release();

 private:
  std::optional<int> man_in(const std::optional<Slot>& slot) const;
  void set_down();
  // The plan as it would be if the man in hand were set down now.
  Plan tried() const;

  wire::ArrayPrompt prompt_;
  PhalanxView before_;
  int side_ = 0;
  std::set<int> patients_;
  int suggestion_ = 0;
  ReserveBench bench_;
  Plan plan_;

  std::optional<std::string> asked_;
  std::uint64_t questions_ = 0;
  wire::Previewed answer_;

  int cursor_ = 0;
  std::optional<Point> mouse_;  // Nothing once the keys lead.
  bool hovering_ = false;
  bool dragging_ = false;
  std::optional<int> lifted_;
  std::optional<int> earlier_;  // Who was in hand when this one was lifted.
};

}  // namespace othismos
