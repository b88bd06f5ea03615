// The operator's commands. Each throws std::invalid_argument, with the reason, if it can't be done.
#pragma once

#include "server/net/admin/admin.h"
#include "server/net/sessions.h"

namespace othismos {

struct AdminCommand {
  Sessions& sessions;
  Shard& shard;
  std::filesystem::path data;
  std::string object;  // The words after its name.
  Admin::Answer answer;

  void done(const std::string& text) const { answer({true, text}); }
};

// account_commands.cpp
void find_accounts(const AdminCommand& command);
void kick_account(const AdminCommand& command);
void ban_account(const AdminCommand& command);
void unban_account(const AdminCommand& command);
void mute_account(const AdminCommand& command);
void unmute_account(const AdminCommand& command);
void reset_password(const AdminCommand& command);
void delete_account(const AdminCommand& command);

// server_commands.cpp
void show_status(const AdminCommand& command);
void list_all(const AdminCommand& command);
void ban_address(const AdminCommand& command);
void unban_address(const AdminCommand& command);
void announce_to_all(const AdminCommand& command);
void end_match(const AdminCommand& command);
void name_data_folder(const AdminCommand& command);

}  // namespace othismos
