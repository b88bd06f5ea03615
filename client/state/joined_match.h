// One of the matches that the client is in, as its screens see it.
#pragma once

#include "client/link/autoplay.h"
#include "client/link/lens.h"
#include "client/link/world_view.h"
#include "client/state/client.h"
#include "client/state/lesson_progress.h"

namespace othismos {

class JoinedMatch {
 public:
  // The listener hears the match's own frames, and those of the battle that is being followed.
  JoinedMatch(Client& client, std::string match, Link::Listener listener)
      : client_(client), match_(std::move(match)), listener_(std::move(listener)) {}

  void hear(const wire::ServerFrame& frame);
  // Call each frame.
  void follow();

  Client& client() const { return client_; }
  const std::string& match() const { return match_; }
  // Null once it has been left.
  const Feed* feed() const { return past_ ? &*past_ : client_.feed(match_); }
  const Lore* lore() const { return feed() ? client_.lore_for(feed()->table.content()) : nullptr; }
  bool begun() const { return lore() && feed()->view.sequence() > 0; }
  bool awaited() const;
  // As it happens, and with no seat.
  bool watching() const { return feed() && !feed()->table.has_your_seat() && !projector(); }
  // Null unless it is a replay, or the past of a match that is being watched.
  Projector* projector() const { return client_.projector(match_); }
  // While the listener hears steps that are only for the chronicle: the player has seen them
  // before, or has sought past them in a replay.
  bool rushing() const { return retelling_seen_ || (projector() && projector()->rushing()); }

  // Null unless it is a lesson.
  const wire::Lesson* lesson() const;
  int lesson_step() const { return progress_.step(); }
  void turn_lesson_to(int step);

  // The battle in hand: the match itself, or the one being followed in a campaign.
  const Feed* bout() const;
  bool in_campaign() const { return feed() && feed()->table.options().has_campaign(); }
  // The rest are for a campaign.
  const WorldView& world() const { return world_; }
  // The player's own, while it is in the field.
  std::optional<int> company() const;
  // Where that company, or for a spectator any, is staying in a town. Null if it is in none.
  const wire::Stay* town_stay() const;
  // Likewise, for a dungeon.
  const wire::Delve* delve() const;
  // That of the battle in hand. Null if there is none.
  const wire::Engagement* engagement() const { return lens_ ? &lens_->engagement() : nullptr; }
  // The player's own battles open by themselves.
  void look_in_on(std::uint32_t battle);
  void leave_battle();
  // What the campaign made of the battle in hand, once that is over.
  const std::vector<std::string>& aftermath() const { return aftermath_; }

  void command(const wire::Command& command);
  void command(const wire::CampaignCommand& command);
  void command(const wire::TownCommand& command);
  // Turning it off also takes the seat back from an AI that stands in.
  void set_autoplay(bool on);
  // Call each frame.
  void pace_autoplay(Autoplay::Viewing viewing, float seconds);
  void leave();

 private:
  void open_lens(std::uint32_t battle, const wire::Update& cause);
  void pass_on(const wire::Update& update);
  void take(const wire::ServerFrame& frame);
  void tell_recap();
  void retell(const wire::Update& update);
  std::uint32_t battle_to_follow() const;

  Client& client_;
  std::string match_;
  Link::Listener listener_;
  Autoplay autoplay_;
  WorldView world_;
  std::optional<Lens> lens_;
  std::vector<std::string> aftermath_;
  // Until the snapshot that it leads up to, and the words to tell it in, have both come.
  std::optional<wire::Recap> recap_;
  std::vector<wire::Update> after_recap_;
  std::optional<Feed> past_;  // The match as it stood at the step that is being retold.
  bool retelling_seen_ = false;
  LessonProgress progress_;
  int told_step_ = 0;  // As the server has it.
};

}  // namespace othismos
