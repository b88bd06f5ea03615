// The panel that tells how a match ended.
#pragma once

#include "client/modules/match/match_module.h"

namespace othismos {

// A sentence on why, by its number, with the winner as {0} and the loser as {1}.
std::string cause_in_words(const std::array<const char*, 4>& causes, int cause,
                           const wire::Table& table, std::optional<int> winner);

// Its head. Returns the room for the first side's column.
Box paint_verdict(Canvas& canvas, const wire::Table& table, std::optional<int> winner,
                  const std::string& cause);

// In the forecast's place, unless there is nothing to tell.
void paint_aftermath(Canvas& canvas, const std::vector<std::string>& news);

// The course of a battle, gathered as its cues are shown, to be told at the foot of that panel.
class Saga {
 public:
  // Unless it hears of the start, it says nothing of what came first.
  void begin() { whole_ = true; }
  void note_blow(const std::string& striker, const std::string& target, int damage);
  // Of all who stand, by side.
  void note_health(std::array<int, 2> health);
  void note_loss(int side, const std::string& name, bool fled);

  void draw(Ui& ui, const wire::Table& table) const;

 private:
  struct Loss {
    std::size_t moment = 0;  // In the tide.
    int side = 0;
    std::string words;
  };

  void draw_tide(Ui& ui, Box box, const wire::Table& table) const;

  bool whole_ = false;
  int hardest_ = 0;
  std::string first_blood_;
  std::string hardest_blow_;
  std::string last_fall_;
  std::vector<std::array<int, 2>> tide_;
  std::vector<Loss> losses_;
};

}  // namespace othismos
