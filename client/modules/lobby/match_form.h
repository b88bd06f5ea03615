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

  wire::Terms draw_terms(Ui& ui, Box first);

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
};

// The map in small, over its name and its idea.
void paint_map_card(Canvas& canvas, Box box, const wire::MapView& map, bool monsters,
                    const Lore& lore);

void paint_world_card(Canvas& canvas, Box box, const wire::WorldMap& world);
void paint_pitch_card(Canvas& canvas, Box box, const wire::Pitch& pitch);

inline constexpr std::array order_names{"Agility", "Initiative, by unit", "Initiative, by side"};
inline constexpr std::array tie_break_names{"Highest agility", "Fullest bucket", "By lot"};

}  // namespace othismos
