#include "server/net/admin/socket.h"

#include <fmt/core.h>

#include <asio/io_context.hpp>
#include <asio/local/stream_protocol.hpp>
#include <asio/read.hpp>
#include <asio/write.hpp>
#include <sstream>

namespace othismos {
namespace {

using Local = asio::local::stream_protocol;

struct Call {
  Local::socket socket;
  std::string bytes;
};

void take_call(const std::shared_ptr<Call>& call, Shard& shard) {
  constexpr std::size_t longest_request = 8192;
  const auto answer = [call](const AdminAnswer& result) {
    call->bytes = (result.done ? "0" : "1") + result.text;
    asio::async_write(call->socket, asio::buffer(call->bytes),
                      [call](std::error_code, std::size_t) {});
  };
  asio::async_read(call->socket, asio::dynamic_buffer(call->bytes, longest_request),
                   [call, answer, &shard](std::error_code error, std::size_t) {
                     if (error != asio::error::eof)
                       return answer({false, "The command is too long."});
                     Words words;
                     std::istringstream stream(call->bytes);
                     for (std::string word; std::getline(stream, word, '\0');)
                       words.push_back(word);
                     obey_operator(shard, words, answer);
                   });
}

}  // namespace

struct AdminSocket::Parts {
  void accept_next() {
    acceptor.async_accept([this](std::error_code error, Local::socket socket) {
      if (error == asio::error::operation_aborted) return;
      if (error) return pause.start(Milliseconds(100), [this] { accept_next(); });
      take_call(std::make_shared<Call>(Call{std::move(socket)}), shard);
      accept_next();
    });
  }

  std::filesystem::path path;
  Shard& shard;
  Local::acceptor acceptor;
  Timer pause;
};

AdminSocket::AdminSocket(EventLoop& loop, const std::filesystem::path& path, Shard& shard)
    : parts_(new Parts{path, shard, Local::acceptor(loop.context()), Timer(loop)}) {
  try {
    const Local::endpoint endpoint(path);
    std::error_code nobody;
    Local::socket(loop.context()).connect(endpoint, nobody);
    // One that nobody answers was left by a crash.
    if (nobody && is_socket(path)) remove(path);
    parts_->acceptor.open();
    parts_->acceptor.bind(endpoint);
    permissions(path, std::filesystem::perms::owner_read | std::filesystem::perms::owner_write);
    parts_->acceptor.listen();
  } catch (const std::system_error& error) {
    throw std::runtime_error(
        fmt::format("can't make the admin socket {}: {}; --admin-socket names another",
                    path.string(), error.code().message()));
  }
  parts_->accept_next();
}

AdminSocket::~AdminSocket() {
  std::error_code ignored;
  remove(parts_->path, ignored);
}

AdminAnswer ask_admin(const std::filesystem::path& path, const Words& words) try {
  asio::io_context context;
  Local::socket socket(context);
  socket.connect(Local::endpoint(path));
  std::string bytes;
  for (const std::string& word : words) bytes += word + '\0';
  asio::write(socket, asio::buffer(bytes));
  socket.shutdown(Local::socket::shutdown_send);
  bytes.clear();
  std::error_code end;
  asio::read(socket, asio::dynamic_buffer(bytes), end);
  if (bytes.empty()) return {false, "The server stopped before it answered."};
  return {bytes[0] == '0', bytes.substr(1)};
} catch (const std::system_error& error) {
  throw std::runtime_error(
      fmt::format("No server answers at {}: {}.", path.string(), error.code().message()));
}

}  // namespace othismos
