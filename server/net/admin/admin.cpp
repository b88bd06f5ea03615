#include "server/net/admin/admin.h"

#include <spdlog/spdlog.h>

#include "server/net/admin/commands.h"
#include "shared/text.h"

namespace othismos {
namespace {

struct CommandKind {
  std::string_view name;
  std::string_view object;
  void (*carry_out)(const AdminCommand&);
  bool changes = true;
};

constexpr std::array command_kinds{
    CommandKind{"status", "", show_status, false},
    CommandKind{"list", "", list_all, false},
    CommandKind{"find", "WHO", find_accounts, false},
    CommandKind{"kick", "WHO", kick_account},
    CommandKind{"ban", "WHO", ban_account},
    CommandKind{"unban", "WHO", unban_account},
    CommandKind{"ban-address", "ADDRESS", ban_address},
    CommandKind{"unban-address", "ADDRESS", unban_address},
    CommandKind{"mute", "WHO", mute_account},
    CommandKind{"unmute", "WHO", unmute_account},
    CommandKind{"announce", "TEXT", announce_to_all},
    CommandKind{"end", "MATCH", end_match},
    CommandKind{"reset-password", "WHO", reset_password},
    CommandKind{"delete-account", "WHO", delete_account},
    CommandKind{"backup", "FOLDER", name_data_folder, false},
};

}  // namespace

std::string Admin::usage() {
  Words forms;
  for (const CommandKind& kind : command_kinds)
    forms.push_back(trimmed(fmt::format("{} {}", kind.name, kind.object)));
  return fmt::to_string(fmt::join(forms, " | "));
}

void Admin::obey(const Words& words, const Answer& answer) {
  const auto kind =
      std::ranges::find(command_kinds, words.empty() ? "" : words[0], &CommandKind::name);
  if (kind == command_kinds.end() || (!kind->object.empty() && words.size() < 2))
    return answer({false, "The commands are: " + usage()});
  const std::string object = fmt::to_string(fmt::join(std::span(words).subspan(1), " "));
  if (!is_utf8(object) && kind->object != "FOLDER") return answer({false, "That is not UTF-8."});
  Outbox& outbox = sessions_.shard().outbox();
  const Answer once_stored = [&outbox, answer, kind, object](const AdminAnswer& result) {
    // Not the answer itself, which may be a password.
    spdlog::info("the operator's {} {:?} {}", kind->name, object,
                 result.done ? "is done" : "failed");
    outbox.then([answer, result] { answer(result); });
    outbox.flush();
  };
  const AdminCommand command{sessions_, sessions_.shard(), data_, object,
                             kind->changes ? once_stored : answer};
  try {
    kind->carry_out(command);
  } catch (const std::exception& error) {
    command.answer({false, error.what()});
  }
}

}  // namespace othismos
