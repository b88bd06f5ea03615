// The dialog in which a player reports a name, or something that was said.
#pragma once

#include "client/state/client.h"
#include "client/ui/widgets.h"

namespace othismos {

class ReportForm {
 public:
  void open_for_name(const wire::Person& person);
  // Of the last few lines there that others have said.
  void open_for_line(const Client& client, const Conversation& where);
  void close() { *this = {}; }

  // A modal layer named "report-form", or nothing while it is closed.
  Element layer(Client& client);

 private:
  void send(Client& client);

  std::optional<wire::Person> person_;
  std::vector<wire::Said> lines_;  // The latest first.
  int chosen_ = 0;
  int reason_ = 0;
  std::string details_;
};

// It is named "report", and is there only once someone else has spoken.
Element report_button(ReportForm& form, const Client& client, const Conversation& where);

}  // namespace othismos
