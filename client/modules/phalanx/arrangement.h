// Drawing up the line by drag and drop. The server says what each arrangement would do.
#pragma once

#include "client/modules/phalanx/actions.h"

namespace othismos {

class Arrangement {
 public:
  // Starts from the suggestion for that formation.
  Arrangement(wire::ArrayPrompt prompt, wire::Formation formation);

  // What to ask the server about, if that has changed.
  std::optional<wire::Command> question();
  void hear(const wire::Previewed& answer);

  // Makes the view show the arrangement in hand.
  void overlay(PhalanxView& view, int side) const;

  void paint_places(const Stage& stage) const;
  PhalanxOrder draw(const Stage& stage);

  std::optional<int> subject() const { return lifted_ ? lifted_ : pointed_; }

  // The man in the player's hand, while the button is down.
  std::optional<int> dragged() const { return dragging_ ? lifted_ : std::nullopt; }

 private:
  using Plan = wire::PhalanxCommand::Array;

  // Lists are numbered as files are, with these two before them.
  static constexpr int queue = -1;
  static constexpr int reserve = -2;

  struct Slot {
    int list = 0;
    int index = 0;
    Point spot;
  };

  void start_from(int choice);
  std::vector<Slot> slots(const Stage& stage) const;
  void handle(const Stage& stage);
  void carry(Ui& ui, const Slot* slot, std::optional<int> there);
  void draw_bandages(const Stage& stage);
  void toggle_tending(int man);
  PhalanxOrder draw_bar(Ui& ui);

  // The plan with the lifted man set down there.
  Plan dropped(const Slot& slot) const;

  wire::ArrayPrompt prompt_;
  int choice_ = 0;
  Plan plan_;
  Plan tried_;  // As it would be if he were let go now.
  std::string asked_;
  std::uint64_t questions_ = 0;
  wire::Previewed answer_;
  std::optional<int> lifted_;
  std::optional<int> earlier_;  // Who was in hand when this one was lifted.
  std::optional<int> pointed_;
  std::optional<Point> marker_;
  bool dragging_ = false;
  bool withdrawing_ = false;
};

}  // namespace othismos
