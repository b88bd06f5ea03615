#pragma once

#include "client/modules/chat.h"
#include "client/modules/lobby/listing.h"
#include "client/modules/lobby/match_form.h"
#include "client/modules/seat_controls.h"

namespace othismos {

// The server's matches and a form for a new one; or the table of the one that is about to start.
class Lobby : public Module {
 public:
  explicit Lobby(Client& client) : client_(client) {}

  void hear(const wire::ServerFrame& frame) override;
  void appear() override { listing_.refresh_soon(); }
  void update(float seconds) override { listing_.update(seconds, client_); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  void draw_lost_seat(Ui& ui, Box box);
  void draw_listing(Ui& ui, Box box);
  void draw_row(Ui& ui, Box row, const wire::Table& table);
  void go_in(const wire::Table& table, const wire::ClientFrame& request);

  Client& client_;
  Listing listing_;
  int first_row_ = 0;
  bool returning_ = false;  // To a match that the client is in already.

  std::optional<std::ptrdiff_t> vacant_;  // Seats at the table, when it was last shown.
  RemoveButton remove_;
  MatchForm form_;
  Chat chat_;
};

}  // namespace othismos
