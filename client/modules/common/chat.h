// What players say to each other: on a server, at one match, or in whispers.
#pragma once

#include "client/modules/common/report_form.h"
#include "client/paint/unicode.h"

namespace othismos {

// "Name: words", in that order whatever their scripts.
std::string line_for(const wire::Said& said);

// A field named "say", or "whisper:ACCOUNT". Its Enter says the text, unless that is blank, and
// then calls `said`.
Element say_field(std::string& draft, Client& client, const Conversation& where,
                  bool to_team = false, Callback said = {});

// What has been said, and a line to say more.
class Chat {
 public:
  // It fills its room. The lines are named "chat".
  Element shown(const View& view, Client& client, const Conversation& where);

 private:
  std::map<Conversation, std::string> drafts_;
  ReportForm report_;
};

}  // namespace othismos
