// The panel that tells how a match ended.
#pragma once

#include "client/modules/common/tableau.h"
#include "client/modules/common/words.h"
#include "client/ui/widgets.h"

namespace othismos {

// A sentence on why, by its number, with the winner as {0} and the loser as {1}.
std::string cause_in_words(const std::array<const char*, 4>& causes, int cause,
                           const wire::Table& table, std::optional<int> winner);

struct Ending {
  std::optional<int> winner;
  std::string cause;
  std::vector<SceneActor> victors;  // Those of the winner's who are left to cheer.
  std::string scene_of_victory = "scenes/victory";
  std::string headline;  // In place of the word for who won.
};

// As the viewer's side has it. For one with no seat, whoever won has won.
std::string scene_of_ending(const wire::Table& table, const Ending& ending);

// The scene and the head, which is named "verdict"; then each side's figures, the player's own
// first and beside the other's if there is room; then the foot, if there is one.
Element verdict(const View& view, const Lore& lore, const wire::Table& table, Ending ending,
                Element ours, Element theirs, Element foot);

// The course of a battle, gathered as its cues are shown, to be told at the foot of that panel.
class Saga {
 public:
  // Unless it hears of the start, it says nothing of what came first.
  void begin() { whole_ = true; }
  bool heard_start() const { return whole_; }
  void note_blow(const std::string& striker, const std::string& target, int damage);
  // Of all who stand, by side.
  void note_health(std::array<int, 2> health);
  void note_loss(int side, const std::string& name, bool fled);

  Element told(const wire::Table& table) const;

 private:
  struct Loss {
    std::size_t moment = 0;  // In the tide.
    int side = 0;
    std::string words;
  };

  bool whole_ = false;
  int hardest_ = 0;
  std::string first_blood_;
  std::string hardest_blow_;
  std::string last_fall_;
  std::vector<std::array<int, 2>> tide_;
  std::vector<Loss> losses_;
};

}  // namespace othismos
