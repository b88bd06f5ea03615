// What an operator can tell a running server to do.
#pragma once

#include <filesystem>
#include <functional>
#include <vector>

namespace othismos {

class Sessions;

using Words = std::vector<std::string>;

struct AdminAnswer {
  bool done = true;
  std::string text;
};

class Admin {
 public:
  using Answer = std::function<void(const AdminAnswer&)>;

  // The data folder is empty for a server that stores nothing.
  Admin(Sessions& sessions, std::filesystem::path data)
      : sessions_(sessions), data_(std::move(data)) {}

  static std::string usage();

  // Answers once what it has done is committed. To `backup` it answers with the MiB to leave free
  // and the data folder, which the asker is to copy: a server may be unable to write where its
  // operator can.
  void obey(const Words& words, const Answer& answer);

 private:
  Sessions& sessions_;
  std::filesystem::path data_;
};

}  // namespace othismos
