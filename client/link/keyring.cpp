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

// A token that went over plaintext is kept apart, so that TLS ones never do.
std::string key_for(const Link::Settings& settings) {
  return (settings.plaintext ? "plaintext " : "") + settings.address.text();
}

}  // namespace

std::string Keyring::last_name() const {
  return with_keys(file_, [](json& keys) { return keys.value("name", ""); });
}

std::string Keyring::last_address() const {
  return with_keys(file_, [](json& keys) { return keys.value("address", ""); });
}

void Keyring::recall(Link::Settings& settings) const {
  with_keys(file_, [&](json& keys) {
    json& server = keys["servers"][key_for(settings)];
    if (server.is_null()) return;
    settings.fingerprint = server.value("fingerprint", "");
    settings.token = server.at("tokens").value(settings.name, "");
  });
}

void Keyring::remember(const Link::Settings& settings) const {
  with_keys(file_, [&](json& keys) {
    keys["name"] = settings.name;
    keys["address"] = settings.address.text();
    json& server = keys["servers"][key_for(settings)];
    server["fingerprint"] = settings.fingerprint;
    server["tokens"][settings.name] = settings.token;
    write_private_file(file_, keys.dump(2) + "\n");
  });
}

void Keyring::forget(const Address& address) const {
  with_keys(file_, [&](json& keys) {
    keys["servers"][address.text()] = nullptr;
    write_private_file(file_, keys.dump(2) + "\n");
  });
}

}  // namespace othismos
