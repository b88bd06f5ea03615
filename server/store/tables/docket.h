// Players' reports, and the log of what has been done to keep order.
#pragma once

#include "proto/stored.h"
#include "server/store/ids.h"
#include "server/store/sql.h"

namespace othismos {

class Docket {
 public:
  explicit Docket(Sql& sql) : sql_(sql) {}

  void file(const stored::Report& report);
  // It is erased. Nothing if it was not open.
  std::optional<stored::Report> close(const std::string& id);
  // The oldest first.
  std::vector<stored::Report> open(int most);
  std::vector<stored::Report> filed_by(const AccountId& reporter);
  int count_open();

  void log(const std::string& text);
  // The latest first.
  std::vector<wire::Docket::Line> latest(int most);

 private:
  Sql& sql_;
};

}  // namespace othismos
