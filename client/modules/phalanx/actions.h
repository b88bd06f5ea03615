// A turn in two clicks: a man and then what he does, or Othismos and then a file.
#pragma once

#include "client/modules/phalanx/stage.h"

namespace othismos {

using PhalanxOrder = std::optional<wire::PhalanxCommand>;

class Actions {
 public:
  explicit Actions(wire::ActionPrompt prompt) : prompt_(std::move(prompt)) {}

  // These two lie under the men, and over them.
  void paint_selection(const Stage& stage) const;
  PhalanxOrder draw(const Stage& stage);

  // The man whom the card should tell of.
  std::optional<int> subject() const { return subject_; }

  static void draw_closed_bar(Ui& ui, const std::string& why);

 private:
  // Something that a click would do, and the tag that says so.
  struct Chip {
    Box tag;
    Box reach;
    std::string label;
    const wire::ActOption* act = nullptr;
    const wire::ShoveOption* shove = nullptr;
  };

  std::vector<Chip> chips_for(const Stage& stage, std::optional<int> man) const;
  std::vector<int> ready_men() const;
  const Chip* pointed_chip(const Stage& stage, const std::vector<Chip>& chips);
  void point_at_man(const Stage& stage, bool committed);
  static void paint_chips(const Stage& stage, const std::vector<Chip>& chips, const Chip* pointed);
  void explain(const Stage& stage, const Chip* pointed);
  void choose(std::optional<int> man, bool shoving);
  PhalanxOrder draw_bar(Ui& ui);

  wire::ActionPrompt prompt_;
  std::optional<int> chosen_;
  std::optional<int> pointed_;
  std::optional<int> subject_;
  bool shoving_ = false;
  bool holding_all_ = false;     // Pressed once, and waiting to be sure.
  std::optional<Point> marker_;  // Where the keys have got to; nothing while the mouse leads.
};

}  // namespace othismos
