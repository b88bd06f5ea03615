#include "client/link/keyring.h"

#include <fmt/core.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "shared/folders.h"

namespace othismos {
namespace {

using nlohmann::json;

constexpr int format_version = 1;

// Gives `use` the file's contents.
auto with_keys(const std::filesystem::path& file, const auto& use) {
  try {
    json keys = std::filesystem::exists(file) ? json::parse(std::ifstream(file)) : json::object();
    if (keys.value("version", format_version) > format_version) {
      throw std::runtime_error(file.string() + " is from a newer version: update the game.");
    }
    keys["version"] = format_version;
    return use(keys);
  } catch (const json::exception& error) {
    throw std::runtime_error(
        fmt::format("{} is damaged; mend or move it. {}", file.string(), error.what()));
  }
}

// A server is known by its certificate, so its tokens outlast a change of address, and are never
// shown to another server at the same one. Without TLS there is only the address to go by.
std::string identity_of(const Link::Settings& settings) {
  return settings.plaintext ? "plaintext " + settings.address.text() : settings.fingerprint;
}

}  // namespace

std::string Keyring::last_name() const {
  return with_keys(file_, [](json& keys) { return keys.value("name", ""); });
}

std::string Keyring::last_address() const {
  return with_keys(file_, [](json& keys) { return keys.value("address", ""); });
}

std::string Keyring::pin_for(const Address& address) const {
  return with_keys(file_, [&](json& keys) {
    return keys.value("pins", json::object()).value(address.text(), "");
  });
}

void Keyring::fill_in_secrets(Link::Settings& settings) const {
  with_keys(file_, [&](json& keys) {
    const std::string server = identity_of(settings);
    if (settings.token.empty())
      settings.token = keys.value("tokens", json::object())
                           .value(server, json::object())
                           .value(settings.name, "");
    if (settings.server_password.empty())
      settings.server_password = keys.value("server_passwords", json::object()).value(server, "");
  });
}

std::vector<std::string> Keyring::recent_addresses() const {
  return with_keys(file_,
                   [](json& keys) { return keys.value("recent", std::vector<std::string>()); });
}

void Keyring::remember(const Link::Settings& settings) const {
  with_keys(file_, [&](json& keys) {
    keys["name"] = settings.name;
    keys["address"] = settings.address.text();
    constexpr std::size_t most_recent = 8;
    auto recent = keys.value("recent", std::vector<std::string>());
    std::erase(recent, settings.address.text());
    recent.insert(recent.begin(), settings.address.text());
    recent.resize(std::min(recent.size(), most_recent));
    keys["recent"] = recent;
    if (!settings.server_password.empty())
      keys["server_passwords"][identity_of(settings)] = settings.server_password;
    if (!settings.plaintext) keys["pins"][settings.address.text()] = settings.fingerprint;
    keys["tokens"][identity_of(settings)][settings.name] = settings.token;
    write_private_file(file_, keys.dump(2));
  });
}

void Keyring::forget(const Address& address) const {
  with_keys(file_, [&](json& keys) {
    keys["pins"][address.text()] = "";
    write_private_file(file_, keys.dump(2));
  });
}

}  // namespace othismos
