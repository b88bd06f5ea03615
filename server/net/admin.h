// What a host can tell a running server to do.
#pragma once

#include <filesystem>

#include "server/net/porch.h"

namespace othismos {

using Words = std::vector<std::string>;

struct AdminAnswer {
  bool done = true;
  std::string text;
};

class Admin {
 public:
  using Answer = std::function<void(const AdminAnswer&)>;

  static constexpr const char* usage =
      "status | list | kick WHO | ban WHO | unban WHO | ban-address ADDRESS | unban-address "
      "ADDRESS | mute WHO | "
      "unmute WHO | announce TEXT | end MATCH | reset-password WHO | delete-account WHO | backup "
      "FOLDER";

  Admin(Lobby& lobby, Porch& porch, std::filesystem::path data)
      : lobby_(lobby), porch_(porch), data_(std::move(data)) {}

  // Answers once what it has done is committed.
  void obey(const Words& words, const Answer& answer);

 private:
  std::string status();
  std::string list() const;
  std::string deal_with(const std::string& verb, stored::Account account);
  std::string ban_address(const std::string& address, bool banned);
  std::string announce(const std::string& text);
  std::string end_match(const std::string& id);
  void reset_password(const stored::Account& account, const Answer& answer);
  void back_up(const std::filesystem::path& folder, const Answer& answer);
  // By its id, the name that it is here under, or its login. Throws if there is not just one.
  stored::Account account_named(const std::string& who);
  int dismiss(const std::function<bool(const Session&)>& chosen, const Refusal& reason);

  Lobby& lobby_;
  Porch& porch_;
  std::filesystem::path data_;
};

}  // namespace othismos
