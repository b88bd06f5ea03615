// The file's keys, where a server is a pin, or "plaintext" and an address:
//   pins              address -> pin
//   tokens            server -> name -> tokens, the latest first
//   server_passwords  server -> password
//   owners            pin -> the address where it was first met, and those that were vouched for
//   servers, bookmark, has_played  the Visits
#include "client/link/keyring.h"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "shared/system/folders.h"

namespace othismos {
namespace {

using nlohmann::json;
using Strings = std::vector<std::string>;

constexpr int format_version = 2;

// Version 1 had one token for a name, and no owners. Its pins stay until their certificates are
// seen again, since a key's hash can't be had from a certificate's.
void upgrade_from_version_1(json& keys) {
  for (json& names : keys["tokens"]) {
    for (json& token : names) token = Strings{token.get<std::string>()};
  }
  std::map<std::string, Strings> addresses;
  for (const auto& pin : keys["pins"].items()) addresses[pin.value()].push_back(pin.key());
  for (const auto& [pin, all] : addresses) {
    // Of several, there is no telling which came first.
    if (!pin.empty() && all.size() == 1) keys["owners"][pin] = all;
  }
}

// Gives `use` the file's contents.
auto with_keys(const std::filesystem::path& file, const auto& use) {
  try {
    json keys = std::filesystem::exists(file) ? json::parse(std::ifstream(file)) : json::object();
    const int version = keys.value("version", 1);
    if (version > format_version)
      throw std::runtime_error(file.string() + " is from a newer version: update the game.");
    for (const char* table : {"pins", "tokens", "server_passwords", "owners"})
      keys.emplace(table, json::object());
    if (version == 1) upgrade_from_version_1(keys);
    keys["version"] = format_version;
    return use(keys);
  } catch (const json::exception& error) {
    throw std::runtime_error(
        fmt::format("{} is damaged; mend or move it. {}", file.string(), error.what()));
  }
}

// A server is known by its key, so its tokens outlast a change of address, and are not shown to
// another server at the same one. Without TLS there is only the address to go by.
std::string server_of(const Login::Settings& settings) {
  return settings.plaintext ? "plaintext " + settings.address.text() : settings.fingerprint;
}

void add_new(Strings& list, const Strings& more) {
  for (const std::string& one : more) {
    if (!one.empty() && std::ranges::count(list, one) == 0) list.push_back(one);
  }
}

// After those that the list already has.
void merge_list(json& table, const std::string& key, const Strings& more) {
  Strings list = table.is_null() ? Strings() : table.value(key, Strings());
  add_new(list, more);
  table[key] = list;
}

void copy_secrets(json& keys, const std::string& from, const std::string& to) {
  const json names = keys["tokens"].value(from, json::object());
  for (const auto& name : names.items()) merge_list(keys["tokens"][to], name.key(), name.value());
  json& passwords = keys["server_passwords"];
  if (passwords.contains(from)) passwords.emplace(to, passwords.at(from));
}

// Files under the certificate's key all that version 1 filed under the whole of it.
void convert_old_pin(json& keys, const Certificate& certificate) {
  const std::string& old = certificate.whole_pin;
  if (!keys["tokens"].contains(old)) return;
  copy_secrets(keys, old, certificate.key_pin);
  merge_list(keys["owners"], certificate.key_pin, keys["owners"].value(old, Strings()));
  for (const char* table : {"tokens", "server_passwords", "owners"}) keys[table].erase(old);
  for (json& pin : keys["pins"]) {
    if (pin == old) pin = certificate.key_pin;
  }
}

bool is_owner(const json& keys, const Login::Settings& settings) {
  if (!keys.at("tokens").contains(settings.fingerprint)) return true;
  const Strings owners = keys.at("owners").value(settings.fingerprint, Strings());
  return std::ranges::count(owners, settings.address.text()) > 0;
}

// They are copied, for if the former key comes back.
void carry_secrets_over(json& keys, const Login::Settings& settings) {
  for (const std::string& former : settings.former_pins)
    copy_secrets(keys, former, server_of(settings));
}

Strings tokens_in(const json& keys, const Login::Settings& settings) {
  Strings tokens;
  add_new(tokens, {settings.token});
  add_new(tokens, settings.older_tokens);
  const json names = keys.at("tokens").value(server_of(settings), json::object());
  add_new(tokens, names.value(settings.name, Strings()));
  return tokens;
}

// A file from before the list of servers has only the recent ones. Those on this machine were
// mostly the client's own.
Visits visits_in(const json& keys) {
  Strings recent = keys.value("recent", Strings());
  std::erase_if(recent, [](const std::string& address) { return address.starts_with("127."); });
  Visits visits{keys.value("servers", recent), {}, keys.value("has_played", false)};
  if (const json mark = keys.value("bookmark", json()); !mark.is_null())
    visits.bookmark = {mark.at("name"), mark.at("address"), mark.at("match"), mark.at("title")};
  return visits;
}

void put_visits(json& keys, const Visits& visits) {
  keys["servers"] = visits.servers;
  keys["has_played"] = visits.has_played;
  keys.erase("bookmark");
  if (const std::optional<Bookmark>& mark = visits.bookmark) {
    keys["bookmark"] = {{"name", mark->name},
                        {"address", mark->address},
                        {"match", mark->match},
                        {"title", mark->title}};
  }
}

}  // namespace

std::string Keyring::last_name() const {
  return with_keys(file_, [](json& keys) { return keys.value("name", ""); });
}

std::string Keyring::pin_for(const Address& address) const {
  return with_keys(file_, [&](json& keys) { return keys["pins"].value(address.text(), ""); });
}

bool Keyring::has_server_password(const Address& address, bool plaintext) const {
  const std::string server =
      server_of({.address = address, .plaintext = plaintext, .fingerprint = pin_for(address)});
  return with_keys(file_, [&](json& keys) { return keys["server_passwords"].contains(server); });
}

Visits Keyring::visits() const { return with_keys(file_, visits_in); }

Visits Keyring::change_visits(const std::function<void(Visits&)>& change) const {
  create_directories(file_.parent_path());
  // Or two clients that write at once would lose each other's tokens. It is the folder that is
  // locked, since each write replaces the file.
  const Handle folder(file_.parent_path());
  folder.lock();
  return with_keys(file_, [&](json& keys) {
    Visits visits = visits_in(keys);
    change(visits);
    put_visits(keys, visits);
    write_private_file(file_, keys.dump(2));
    return visits;
  });
}

void Keyring::prepare(Login::Settings& settings) const {
  settings.find_secrets = [keyring = *this](Login::Settings& met) { keyring.fill_in_secrets(met); };
  if (settings.plaintext) return;
  with_keys(file_, [&](json& keys) {
    settings.fingerprint = keys["pins"].value(settings.address.text(), "");
    settings.host_owns_key = is_owner(keys, settings);
  });
}

void Keyring::fill_in_secrets(Login::Settings& settings) const {
  with_keys(file_, [&](json& keys) {
    convert_old_pin(keys, settings.certificate);
    settings.host_owns_key =
        !settings.plaintext &&
        (is_owner(keys, settings) || settings.certificate.is_vouched_for(settings.address.host));
    carry_secrets_over(keys, settings);
    const Strings tokens = tokens_in(keys, settings);
    if (!tokens.empty()) {
      settings.token = tokens.front();
      settings.older_tokens.assign(tokens.begin() + 1, tokens.end());
    }
    if (settings.server_password.empty())
      settings.server_password = keys["server_passwords"].value(server_of(settings), "");
  });
}

void Keyring::remember(const Login::Settings& settings) const {
  create_directories(file_.parent_path());
  const Handle folder(file_.parent_path());
  folder.lock();
  with_keys(file_, [&](json& keys) {
    const std::string server = server_of(settings);
    keys["name"] = settings.name;
    convert_old_pin(keys, settings.certificate);
    carry_secrets_over(keys, settings);
    keys["tokens"][server][settings.name] = tokens_in(keys, settings);
    if (!settings.server_password.empty())
      keys["server_passwords"][server] = settings.server_password;
    if (!settings.plaintext) {
      keys["pins"][settings.address.text()] = server;
      if (settings.host_owns_key) merge_list(keys["owners"], server, {settings.address.text()});
    }
    write_private_file(file_, keys.dump(2));
  });
}

}  // namespace othismos
