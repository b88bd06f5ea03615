#include "server/store/sql.h"

namespace othismos {

std::vector<std::string> Sql::run(const char* sql, Arguments arguments) {
  std::vector<std::string> column;
  for (Row& row : query(sql, arguments)) column.push_back(std::move(row.cells.at(0)).value_or(""));
  return column;
}

std::int64_t Sql::number(const char* sql, Arguments arguments) {
  const std::vector<Row> found = query(sql, arguments);
  return found.empty() ? 0 : found.front().number(0);
}

}  // namespace othismos
