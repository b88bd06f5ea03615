#pragma once

#include "client/modules/cards/script.h"
#include "client/modules/match/match_module.h"

namespace othismos {

// A game of Ostraka: a match of its own, or the player's wager in a campaign.
class CardGame : public MatchModule {
 public:
  using MatchModule::MatchModule;

 private:
  using Move = wire::CardsPrompt::Move;

  // All that is dropped when another game begins.
  struct Sitting {
    Scene<CardsScript> scene;
    int wager = 0;
    int chosen = 0;  // In the hand.
    std::optional<int> cursor;
    bool forfeiting = false;  // Pressed once, and waiting to be sure.
  };

  const Feed* feed() const override { return joined().feed(); }
  const char* board_name() const override { return "cards"; }
  Box way_back_box() const override { return {338, 686, 260, 30}; }
  void reset() override { now_ = {}; }
  void take(const wire::ServerFrame& frame) override;
  void advance(float seconds) override;
  bool caught_up() const override { return now_.scene.caught_up(); }
  void draw_match(Ui& ui, const wire::Table& table) override;

  const wire::Wager* wager() const;
  int near_side() const { return wager() ? 0 : our_side(feed()->table) & 1; }
  Livery livery_of(int side) const { return side == near_side() ? Livery::ours : Livery::theirs; }
  std::string name_of(int side) const;
  // Empty unless the player can move.
  const wire::List<Move>& moves() const;

  void steer(Ui& ui);
  const Move* planned() const;
  void send(const wire::CardsCommand& move);
  // Each of these two returns the card that is pointed at, if any.
  std::string paint_hands(Ui& ui) const;
  std::string paint_board(Ui& ui, const Move* plan) const;
  void paint_beat(Canvas& canvas) const;
  void paint_cards(Canvas& canvas, const std::string& subject, const Move* plan) const;
  void draw_foot(Ui& ui);
  void draw_result(Ui& ui);

  Sitting now_;
};

}  // namespace othismos
