#include "client/window/driver_socket.h"

#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <array>
#include <system_error>

namespace othismos {
namespace {

// Calls `bind` or `connect`, and returns whether it worked.
bool reach_path(int socket, const std::filesystem::path& path,
                int (*call)(int, const sockaddr*, socklen_t)) {
  sockaddr_un address{.sun_family = AF_UNIX};
  if (path.native().size() >= sizeof address.sun_path) {
    errno = ENAMETOOLONG;
    return false;
  }
  path.native().copy(address.sun_path, sizeof address.sun_path);
  return call(socket, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

int unix_socket(int flags = 0) { return socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | flags, 0); }

bool is_abandoned(const std::filesystem::path& path) {
  std::error_code ignored;
  if (!is_socket(symlink_status(path, ignored))) return false;
  const int probe = unix_socket(SOCK_NONBLOCK);
  const bool refused = !reach_path(probe, path, connect) && errno == ECONNREFUSED;
  close(probe);
  return refused;
}

void limit_waits(int socket, int seconds) {
  const timeval limit{.tv_sec = seconds};
  for (const int option : {SO_RCVTIMEO, SO_SNDTIMEO})
    setsockopt(socket, SOL_SOCKET, option, &limit, sizeof limit);
}

bool send_line(int socket, std::string line) {
  line += '\n';
  return send(socket, line.data(), line.size(), MSG_NOSIGNAL) == std::ssize(line);
}

// Empty if no whole line comes.
std::string receive_line(int socket) {
  constexpr std::size_t longest = 16 << 20;
  std::string line;
  std::array<char, 16384> part{};
  while (!line.ends_with('\n')) {
    const ssize_t count = recv(socket, part.data(), part.size(), 0);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0 || line.size() > longest) return "";
    line.append(part.data(), static_cast<std::size_t>(count));
  }
  return line;
}

}  // namespace

DriverSocket::DriverSocket(std::filesystem::path path)
    : path_(std::move(path)), listener_(unix_socket(SOCK_NONBLOCK)) {
  if (is_abandoned(path_)) remove(path_);
  // Linux gives the file the socket's mode, so there is no moment at which others could connect.
  if (fchmod(listener_, S_IRUSR | S_IWUSR) == 0 && reach_path(listener_, path_, bind) &&
      listen(listener_, SOMAXCONN) == 0)
    return;
  const int cause = errno;
  close(listener_);
  throw std::system_error(cause, std::generic_category(), "Can't listen on " + path_.string());
}

DriverSocket::~DriverSocket() {
  hang_up();
  close(listener_);
  unlink(path_.c_str());
}

std::optional<DriverRequest> DriverSocket::next() {
  if (asker_ >= 0) return std::nullopt;
  asker_ = accept4(listener_, nullptr, nullptr, SOCK_CLOEXEC);
  if (asker_ < 0) return std::nullopt;
  limit_waits(asker_, 5);
  try {
    return decode_driver_request(receive_line(asker_));
  } catch (const std::exception&) {
    hang_up();
    return std::nullopt;
  }
}

void DriverSocket::answer(const DriverAnswer& answer) {
  send_line(asker_, encode(answer));
  hang_up();
}

void DriverSocket::hang_up() {
  if (asker_ >= 0) close(std::exchange(asker_, -1));
}

std::optional<DriverAnswer> ask_driver(const std::filesystem::path& path,
                                       const DriverRequest& request) {
  const int client = unix_socket();
  limit_waits(client, 30);
  const bool asked = reach_path(client, path, connect) && send_line(client, encode(request));
  const std::string line = asked ? receive_line(client) : "";
  close(client);
  return line.empty() ? std::nullopt : std::optional(decode_driver_answer(line));
}

}  // namespace othismos
