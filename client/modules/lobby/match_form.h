// The choices that make a new match.
#pragma once

#include "client/state/lore.h"

namespace othismos {

inline constexpr std::array order_names{"Agility", "Initiative, by unit", "Initiative, by side"};
inline constexpr std::array tie_break_names{"Highest agility", "Fullest bucket", "By lot"};

class MatchForm {
 public:
  // One of several values, which are gone through in turn.
  struct Line {
    std::string name;
    std::string label;
    std::vector<std::string> values;
    int MatchForm::* index = nullptr;
    std::string tip;
  };

  // Those that bear on what is chosen so far.
  std::vector<Line> lines(const Lore& lore) const;
  const std::string& value_of(const Line& line) const;
  void step(const Line& line, int by);
  void choose_campaign_for_two();

  // Nothing if the server has no ground for them.
  std::optional<wire::MatchOptions> options(const Lore& lore) const;
  std::optional<wire::ClientFrame> request(const Lore& lore) const;
  // How many men a rolled levy is to have. Until that is known, nothing is asked about levies.
  void set_full_levy(int men) { full_levy_ = men; }
  void set_modded(bool modded) { modded_ = modded; }
  // Whether the player's own levy would take the field.
  bool takes_levy() const { return mode_ == phalanx && !rolled() && people() > 0; }
  // Whether it is a campaign that a seed deals.
  bool takes_seed() const;
  // There is nobody to wait for, so it starts at once.
  bool alone() const { return people() <= 1; }

  std::string seed;  // As typed. With none, the server picks one.
  // Why no match can be made of that. Empty if one can.
  std::string seed_fault() const;

 private:
  struct Format;
  enum Mode : std::uint8_t { skirmish, phalanx, campaign, cards };

  const Format& format() const;
  int people() const;
  wire::CampaignOptions::Goal goal() const;
  std::vector<const wire::MapView*> maps(const Lore& lore) const;
  std::vector<const wire::WorldMap*> worlds(const Lore& lore) const;
  std::vector<Line> lines_of_mode(const Lore& lore) const;
  std::vector<Line> skirmish_lines(const Lore& lore) const;
  std::vector<Line> phalanx_lines(const Lore& lore) const;
  wire::PhalanxOptions phalanx_options(const Lore& lore) const;
  bool offers_one_evening(const Lore& lore) const;
  bool offers_draft(const Lore& lore) const;
  bool drafted(const Lore& lore) const { return offers_draft(lore) && parties_ == 1; }
  bool rolled() const { return full_levy_ > 0 && levies_ == 1; }
  bool can_be_rated() const;
  bool rated() const { return can_be_rated() && rated_ == 1; }
  wire::Terms terms() const;

  int full_levy_ = 0;
  bool modded_ = false;

  // Each is an index into its list of values, and goes round if that list has shrunk.
  int mode_ = skirmish;
  int format_ = 0;
  int skill_ = 1;
  int parties_ = 0;
  int map_ = 0;
  int heroes_ = 3;
  int level_ = 0;
  int order_ = 0;
  int tie_break_ = 0;
  int pitch_ = 0;
  int levies_ = 0;
  int first_city_ = 0;  // For a side that only the AI leads. 0 is by lot.
  int second_city_ = 0;
  int goal_ = 0;
  int world_ = 0;
  int length_ = 0;
  int deaths_ = 0;
  int card_rules_ = 0;
  int rated_ = 0;
  int bank_ = 0;
  int clock_ = 0;
  int access_ = 0;
  int solo_access_ = 1;  // A game alone is private until its maker says otherwise.
};

}  // namespace othismos
