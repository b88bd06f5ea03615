#include <climits>

#include "server/cli/commands.h"
#include "shared/reading/fields.h"
#include "shared/system/folders.h"
#include "shared/text.h"

namespace othismos {
namespace {

// As the command line would have it. A list is the flag repeated.
std::vector<std::string> inputs_in(const toml::node& value) {
  if (const toml::array* list = value.as_array()) {
    std::vector<std::string> inputs;
    for (const toml::node& item : *list)
      std::ranges::move(inputs_in(item), std::back_inserter(inputs));
    return inputs;
  }
  std::ostringstream shown;
  value.visit([&](const auto& node) { shown << node; });
  return {value.value_exact<std::string>().value_or(shown.str())};
}

// Read as all the other TOML is, since CLI11's own reader knows only a part of the format.
struct ConfigFile : CLI::ConfigTOML {
  explicit ConfigFile(const CLI::App& owner) : app(owner) {}
  const CLI::App& app;

  std::vector<CLI::ConfigItem> from_config(std::istream& input) const override {
    std::string text(std::istreambuf_iterator<char>(input), {});
    std::vector<CLI::ConfigItem> entries;
    for (const auto& [key, value] : parse_toml(text, "the configuration")) {
      if (!app.get_option_no_throw("--" + std::string(key.str()))) {
        Where{"the configuration", static_cast<int>(key.source().begin.line)}.fail(
            "there is no setting \"{}\"; --help lists them all", key.str());
      }
      entries.push_back({{}, std::string(key.str()), inputs_in(value)});
    }
    return entries;
  }
};

// With no port, it is not the players' one that is meant.
Address link_address(const std::string& text) {
  Address address = parse_address(text);
  if (!trimmed(text).ends_with(":" + std::to_string(address.port))) address.port = 0;
  return address;
}

void add_places(CLI::App& app, ServerSettings& settings) {
  settings.listen = {"::"};
  settings.data = user_folder() / "server";
  settings.sources.content = shipped_folder() / "content";
  app.add_option_function<std::string>(
      "--listen", [&](auto& text) { settings.listen = parse_address(text); },
      "HOST:PORT; port 0 picks one. By default, port 7480 of every address");
  app.add_option_function<std::string>(
      "--metrics",
      [&](auto& text) {
        const bool port_alone = text.find_first_not_of("0123456789") == std::string::npos;
        settings.metrics = parse_address(port_alone ? "127.0.0.1:" + text : text);
      },
      "Serve /metrics and /health on HOST:PORT, or on this PORT of loopback");
  app.add_option("--trusted-proxy", settings.trusted_proxies,
                 "An address or a CIDR network whose connections begin with PROXY protocol v2")
      ->allow_extra_args(false);
  auto* data = app.add_option("--data", settings.data, "The folder for matches and accounts");
  auto* database =
      app.add_option("--database", settings.database,
                     "postgresql://…, in place of --data; several nodes can share one");
  app.add_flag("--memory", settings.memory, "Store nothing")->excludes(data, database);
  app.add_option_function<std::string>(
         "--node-listen", [&](auto& text) { settings.node_listen = link_address(text); },
         "HOST:PORT for the other nodes. By default, a free port on the --listen host")
      ->needs(database);
  app.add_option_function<std::string>(
         "--node-address", [&](auto& text) { settings.node_address = link_address(text); },
         "HOST:PORT at which they reach this one, if that is not where it listens")
      ->needs(database);
  app.add_option("--content", settings.sources.content, "The content folder");
  app.add_option("--mod", settings.sources.mods,
                 "A mod to offer: a folder or a zip. It may be repeated")
      ->allow_extra_args(false)
      ->take_all();
  app.add_option("--mods", settings.sources.mods_folder, "A folder of mods to offer");
  app.add_option("--try", settings.sources.tried,
                 "For othismos --try: serve the mod that this file is in")
      ->needs("--memory");
  app.add_option("--admin-socket", settings.admin_socket,
                 "By default, admin.sock in the data folder");
  app.add_flag("--plaintext", settings.plaintext, "Do without TLS");
  auto* certificate = app.add_option("--certificate", settings.certificate,
                                     "A PEM file; by default the server makes its own");
  certificate->needs(app.add_option("--key", settings.key, "Its private key")->needs(certificate));
  app.add_option("--name", settings.name, "As the local network sees it")
      ->check([](const std::string& name) {
        const auto fault = fault_in_line(name, 2 * longest_name);
        return fault ? "it " + *fault : "";
      });
  app.add_flag("--unlisted", settings.unlisted, "Don't call out on the local network");
}

void add_policy(CLI::App& app, Policy& policy) {
  const auto add = [&](const char* flag, int& value, int least, const char* meaning) {
    app.add_option(flag, value, meaning)->check(CLI::Range(least, 10'000'000));
  };
  app.add_option("--password", policy.password, "That every player must give");
  add("--keep-days", policy.keep_days, 0, "For which finished matches are kept; 0 for ever");
  add("--absence", policy.patience.absence, 1,
      "Seconds until the AI stands in, where there is no clock");
  add("--idle-ally", policy.patience.idle_ally, 1,
      "Seconds until allies may hand an idle seat to the AI");
  add("--table-absence", policy.patience.table_absence, 1,
      "Seconds until a guest who is cut off from an open table loses the seat");
  add("--desertion", policy.patience.desertion, 1,
      "Seconds until an absent player loses a rated match");
  add("--no-show", policy.patience.no_show, 1, "Seconds that a tournament waits for a player");
  add("--broadcast-delay", policy.patience.broadcast_delay, 1, "In seconds");
  add("--idleness", policy.patience.idleness, 1, "Seconds until an unattended match leaves memory");
  add("--max-matches", policy.limits.matches, 1, "Unfinished and awake, in all");
  add("--max-matches-per-account", policy.limits.matches_per_account, 1, "Unfinished");
  add("--max-connections-per-address", policy.limits.connections_per_address, 1, "At once");
  add("--max-thoughts", policy.limits.thoughts, 1,
      "Waiting AI moves, past which no match with an AI is made");
  add("--max-requests-per-second", policy.limits.requests_per_second, 1, "For each account");
  add("--max-chat-per-minute", policy.limits.chat_per_minute, 1, "For each account");
  add("--max-logins-per-minute", policy.limits.logins_per_minute, 1, "For each address");
  add("--max-mib-per-day", policy.limits.mib_per_day, 1, "Of journal, for each account");
  add("--min-free-mib", policy.min_free_mib, 0, "Of disk, below which no match is made");
}

}  // namespace

void add_settings(CLI::App& app, ServerSettings& settings) {
  app.set_config("--config", "",
                 "A TOML file of these flags, which the environment and then the flags override");
  app.config_formatter(std::make_shared<ConfigFile>(app));
  add_places(app, settings);
  add_policy(app, settings.policy);
  app.add_option("--threads", settings.threads, "That run matches. By default, one for each core")
      ->default_str("")
      ->check(CLI::Range(1, 1024));
  app.add_option("--batch-ms", settings.batch_ms, "For which spectators' updates may wait")
      ->check(CLI::Range(0, 50));
  app.add_option("--ai-pace-ms", settings.ai_pace_ms,
                 "Between moves, in a match that no person plays")
      ->check(CLI::Range(0, 10'000));
  const CLI::Option* load_test =
      app.add_flag("--load-test")->description("Lift the limits on matches, addresses and rates");
  app.parse_complete_callback([&settings, load_test, data = app.get_option("--data")] {
    settings.data_was_given = data->count() > 0;
    if (load_test->as<bool>())
      settings.policy.limits = {INT_MAX, INT_MAX, INT_MAX, INT_MAX,
                                INT_MAX, INT_MAX, INT_MAX, INT_MAX};
    if (settings.admin_socket.empty() && !settings.memory && settings.database.empty())
      settings.admin_socket = settings.data / "admin.sock";
  });
}

std::vector<std::string> flags_from_environment(const CLI::App& app) {
  std::vector<std::string> flags;
  for (const CLI::Option* option : app.get_options()) {
    const std::string& flag = option->get_lnames().front();
    std::string variable = "OTHISMOS_" + flag;
    for (char& letter : variable)
      letter = letter == '-' ? '_' : static_cast<char>(std::toupper(letter));
    const char* value = std::getenv(variable.c_str());
    if (value && *value) flags.push_back("--" + flag + "=" + value);
  }
  return flags;
}

}  // namespace othismos
