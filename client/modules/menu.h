#pragma once

#include "client/modules/module.h"
#include "client/modules/venue_form.h"

namespace othismos {

// Chooses a name and a server, and what to do there.
class Menu : public Module {
 public:
  enum class Errand { quick, meet, resume, watch, lobby, party, parlour, school, reference };

  struct Start {
    Client::Venue venue;
    bool connect = false;  // Before any errand.
    std::string last_address;
    std::optional<Errand> errand;
    std::string mode;  // Of the quick match.
    std::string watched;
    std::filesystem::path replay;
  };

  Menu(Client& client, const Start& start, Job quit);

  void hear(const wire::ServerFrame& frame) override { form_.hear(frame); }
  std::optional<Screen> draw(Ui& ui) override;

 private:
  std::optional<Screen> draw_errands(Ui& ui);
  void draw_status(Ui& ui);
  void set_out(Errand errand);
  Screen arrive(Errand errand);

  Client& client_;
  Job quit_;
  VenueForm form_;
  std::string mode_;
  std::string watched_;
  std::optional<Errand> errand_;
};

}  // namespace othismos
