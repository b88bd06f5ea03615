#pragma once

#include "client/modules/module.h"
#include "client/modules/party/outfitter.h"
#include "client/modules/world/giving.h"
#include "client/state/joined_match.h"

namespace othismos {

// A company's heroes and levy between battles, and those who follow its camp.
class Camp : public Module {
 public:
  explicit Camp(JoinedMatch& joined) : joined_(joined) {}

  void hear(const wire::ServerFrame& frame) override;
  std::optional<Screen> draw(Ui& ui) override;

 private:
  enum class Page { hero, levy, giving, follower };

  void draw_followers(Ui& ui, Box box, const wire::Camp& camp);
  void draw_roster(Ui& ui, Box room, const wire::Camp& camp);
  void draw_hero(Ui& ui, const wire::HeroView& hero);
  void draw_levy(Ui& ui, const wire::Camp& camp);
  Errand draw_follower(Ui& ui, const wire::Camp& camp);

  JoinedMatch& joined_;
  Page page_ = Page::hero;
  int hero_ = 1;
  bool disbanding_ = false;  // Pressed once, and waiting to be sure.
  std::string receipt_;
  Outfitter outfitter_;
  Giving giving_;
  Counter counter_;
};

}  // namespace othismos
