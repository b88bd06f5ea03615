#include <fmt/format.h>

#include <iostream>

#include "server/cli/commands.h"
#include "server/match/audit.h"
#include "server/net/admin/socket.h"
#include "server/net/identity.h"
#include "server/net/relay/links.h"
#include "server/store/sqlite/data_folder.h"
#include "server/store/store.h"
#include "server/tools/inspect.h"
#include "server/tools/moving.h"
#include "server/tools/new_mod.h"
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
      "Its list of {} rolls is right. But it was played under other rules, or began at a step of "
      "another match, so this server can't check that the match kept to the list.\n",
      found.rolls);
  throw CLI::RuntimeError(3);
}

// It is this program that writes it, so it lands where the operator sees it, even if the server is
// confined to a temporary folder of its own.
void make_backup(const ServerSettings& settings, const Words& words) {
  const std::filesystem::path folder = fmt::to_string(fmt::join(std::span(words).subspan(1), " "));
  const AdminAnswer answer =
      settings.database.empty() ? ask_admin(settings.admin_socket, words) : AdminAnswer();
  if (!answer.done) throw std::runtime_error(answer.text);
  try {
    if (settings.database.empty()) {
      back_up(answer.text.substr(answer.text.find(' ') + 1), folder,
              std::stoull(answer.text) << 20);
    } else {
      back_up_postgres(settings.database, folder);
    }
  } catch (const std::runtime_error& error) {
    throw std::runtime_error(std::string("The backup failed: ") + error.what());
  }
  std::cout << "backed up to " << absolute(folder).string() << '\n';
}

// Whoever can read the database has the key to the nodes' links.
AdminAnswer ask_any_node(const std::string& database, const Words& words) {
  const auto store = open_postgres_store(database);
  auto nodes = store->fetch([](Tables& tables) { return tables.nodes.all(); });
  std::ranges::sort(nodes, {},
                    [](const NodeRow& node) { return std::pair(node.lapsed, node.draining); });
  Words addresses;
  for (const NodeRow& node : nodes) addresses.push_back(node.address);
  return ask_cluster(addresses, LinkKey(identity_in(*store, link_identity_fact)), words);
}

void administer(const ServerSettings& settings, const Words& words) {
  if (words.front() == "backup" && words.size() > 1) return make_backup(settings, words);
  const AdminAnswer answer = settings.database.empty() ? ask_admin(settings.admin_socket, words)
                                                       : ask_any_node(settings.database, words);
  if (!answer.done) throw std::runtime_error(answer.text);
  if (!answer.text.empty()) std::cout << answer.text << '\n';
}

void migrate(const ServerSettings& settings) {
  if (settings.database.empty()) throw std::runtime_error("migrate needs --database.");
  migrate_to_postgres(settings.data, settings.database);
  std::cout << "migrated " << absolute(settings.data).string() << '\n';
}

}  // namespace

void add_tools(CLI::App& app, const ServerSettings& settings) {
  const auto path = std::make_shared<std::string>();
  app.add_subcommand("check", "Check a mod, with any other --mod; or a content folder")
      ->callback([path, &settings] { check_content(settings.sources, *path, std::cout); })
      ->add_option("PATH", *path)
      ->required();
  app.add_subcommand("new-mod", "Start a mod in a new folder; or renew one's files for editors")
      ->callback([path, &settings] { start_mod(settings.sources, *path, std::cout); })
      ->add_option("DIR", *path)
      ->required();
  app.add_subcommand("inspect-map", "Print a Tiled map's layers as JSON")
      ->callback([path] { inspect_map(*path, std::cout); })
      ->add_option("FILE", *path)
      ->required();
  app.add_subcommand("scenario", "Play a written position, and print its cues as JSON lines")
      ->callback([path, &settings] { play_scenario(settings.sources, *path, std::cout); })
      ->add_option("FILE", *path)
      ->required();
  app.add_subcommand("verify", "Check every roll in a replay file")
      ->callback([path] { verify(*path); })
      ->add_option("FILE", *path)
      ->required();
  app.add_subcommand("migrate", "Move a stopped server from --data into an empty --database")
      ->callback([&settings] { migrate(settings); });
  const auto words = std::make_shared<Words>();
  const auto terms = std::make_shared<Words>();
  CLI::App& admin = *app.add_subcommand("admin", "Give a running server a command");
  admin.add_option("COMMAND", *words, admin_usage())->required();
  for (const auto& [flag, meaning] :
       {std::pair{"--for", "How long a mute or a ban lasts, as 30m, 12h or 7d"},
        {"--reason", "For a mute, a kick or a ban. The player is told it"}}) {
    const auto keep = [terms, key = std::string(flag) + "="](const std::string& value) {
      terms->push_back(key + value);
    };
    admin.add_option_function<std::string>(flag, keep, meaning);
  }
  admin.callback([words, terms, &settings] {
    words->insert(words->end(), terms->begin(), terms->end());
    administer(settings, *words);
  });
}

}  // namespace othismos
