#pragma once

#include "client/modules/module.h"

namespace othismos {

class MatchForm {
 public:
  // Returns the request for the match, when the player makes it.
  std::optional<wire::ClientFrame> draw(Ui& ui, Box box, const Lore& lore);

 private:
  // Choosers in two columns.
  struct Sheet {
    Ui& ui;
    Box room;
    void choose(int place, const char* name, const std::string& label, int& value,
                std::size_t count) const;
  };

  std::optional<wire::MatchOptions> draw_skirmish(const Sheet& sheet, bool monsters,
                                                  const Lore& lore);
  std::optional<wire::MatchOptions> draw_phalanx(const Sheet& sheet, const Lore& lore);

  std::optional<wire::MatchOptions> draw_campaign(const Sheet& sheet, bool coop, const Lore& lore);
  std::optional<wire::MatchOptions> draw_cards(const Sheet& sheet, const Lore& lore);

  wire::Terms draw_terms(Ui& ui, Box first, int& access);

  // Each is an index into its list of choices.
  int mode_ = 0;
  int goal_ = 0;
  int pitch_ = 0;
  int card_rules_ = 0;
  int format_ = 0;
  int map_ = 0;
  int skill_ = 1;
  int order_ = 0;
  int tie_break_ = 0;
  int heroes_ = 3;
  int level_ = 0;
  int clock_ = 0;
  int access_ = 0;
  int solo_access_ = 1;  // A game alone is private until its maker says otherwise.
};

}  // namespace othismos
