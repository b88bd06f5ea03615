// The menu's model: what it leads with, and what each of its choices asks of the server.
#pragma once

#include "client/modules/common/navigation.h"
#include "client/modules/front/venues.h"

namespace othismos {

// The one thing that the menu puts before all others.
struct Lead {
  enum class Kind : std::uint8_t { resume, first_lesson, skirmish };

  Kind kind = Kind::first_lesson;
  std::string label;
  std::string caption;
};

// What the lead depends on.
struct LeadFacts {
  std::optional<std::string> in_hand;  // That match's title.
  // The address of the one that has answered, if any has. It is empty for the client's own.
  std::optional<std::string> server;
  std::vector<std::string> unfinished;  // As the server has them.
  std::string name;
  Visits visits;
};

Lead lead_of(const LeadFacts& facts);
// The bookmarked one if it is among them, or else the first. Empty if there is none.
std::string match_to_resume(const std::vector<std::string>& unfinished, const Visits& visits);

// By its mode's name on the command line.
wire::ClientFrame quick_match_request(const std::string& mode, const Lore& lore);

class FrontDoor {
 public:
  // Sets about whatever the command line asks.
  FrontDoor(Client& client, Navigation& navigation, const Start& start);

  void update() { when_ready_.update(); }
  Lead lead() const { return lead_of(facts()); }

  // Each of these goes to the server first, if the client is not there.
  void follow_lead();
  void return_to(const std::string& match);
  void play_quick(const std::string& mode);
  void find_rival();
  void plan_campaign();
  void open(Screen screen);

  // It asks first.
  void host_for_the_network();

 private:
  LeadFacts facts() const;
  void resume();
  void begin_first_lesson();
  void at_server(Job job) { when_ready_.go(client_.venue(), std::move(job)); }
  void enter_by_the_lobby(const wire::ClientFrame& request);

  Client& client_;
  Navigation& navigation_;
  Venues venues_;
  WhenReady when_ready_{client_};
};

// What hosting for the network means, for the player to agree to.
Question hosting_question(const Venues& venues, Job then);

}  // namespace othismos
