#include <fmt/format.h>

#include <iostream>

#include "server/cli/commands.h"
#include "server/match/audit.h"
#include "server/net/admin/socket.h"
#include "server/store/sqlite/data_folder.h"
#include "server/tools/inspect.h"
#include "shared/replay_file.h"
#include "shared/text.h"

namespace othismos {
namespace {

void verify(const std::filesystem::path& file) {
  const wire::Replay replay = read_replay(file);
  const Audit found = audit(replay);
  const wire::Table& table = replay.table();
  std::cout << "commitment " << to_hex(table.dice().commitment()) << '\n';
  for (int seat = 0; seat < std::min(table.seats_size(), table.dice().contributions_size());
       ++seat) {
    if (!table.dice().contributions(seat).empty())
      std::cout << fmt::format("contribution {} {:?}\n", to_hex(table.dice().contributions(seat)),
                               table.seats(seat).name());
  }
  if (found.replayed) {
    std::cout << fmt::format("ok: {} rolls in {} steps\n", found.rolls, replay.rolls_size());
    return;
  }
  std::cerr << fmt::format(
      "Its list of {} rolls is right. But it was played under other rules, so only a server of "
      "that version can check that the match kept to the list.\n",
      found.rolls);
  throw CLI::RuntimeError(3);
}

// It is this program that writes it, so it lands where the operator sees it, even if the server is
// confined to a temporary folder of its own.
void make_backup(const std::string& answer, const std::filesystem::path& folder) try {
  back_up(answer.substr(answer.find(' ') + 1), folder, std::stoull(answer) << 20);
  std::cout << "backed up to " << absolute(folder).string() << '\n';
} catch (const std::runtime_error& error) {
  throw std::runtime_error(std::string("The backup failed: ") + error.what());
}

void administer(const ServerSettings& settings, const Words& words) {
  const AdminAnswer answer = ask_admin(settings.admin_socket, words);
  if (!answer.done) throw std::runtime_error(answer.text);
  if (words.front() == "backup")
    return make_backup(answer.text, fmt::to_string(fmt::join(std::span(words).subspan(1), " ")));
  if (!answer.text.empty()) std::cout << answer.text << '\n';
}

}  // namespace

void add_tools(CLI::App& app, const ServerSettings& settings) {
  const auto path = std::make_shared<std::string>();
  app.add_subcommand("check", "Check a content folder")
      ->callback([path] { check_content(*path, std::cout); })
      ->add_option("DIR", *path)
      ->required();
  app.add_subcommand("inspect-map", "Print a Tiled map's layers as JSON")
      ->callback([path] { inspect_map(*path, std::cout); })
      ->add_option("FILE", *path)
      ->required();
  app.add_subcommand("scenario", "Play a written position, and print its cues as JSON lines")
      ->callback([path, &settings] { play_scenario(settings.content, *path, std::cout); })
      ->add_option("FILE", *path)
      ->required();
  app.add_subcommand("verify", "Check every roll in a replay file")
      ->callback([path] { verify(*path); })
      ->add_option("FILE", *path)
      ->required();
  const auto words = std::make_shared<Words>();
  app.add_subcommand("admin", "Give a running server a command")
      ->callback([words, &settings] { administer(settings, *words); })
      ->add_option("COMMAND", *words, Admin::usage())
      ->required();
}

}  // namespace othismos
