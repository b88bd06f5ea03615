#include "client/modules/library/replays_model.h"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include "client/modules/common/words.h"
#include "shared/system/process.h"

namespace othismos {

void ReplaysModel::refresh(const std::filesystem::path& folder) {
  finished_.Clear();
  saved_.clear();
  std::error_code none_yet;
  for (const auto& file : std::filesystem::directory_iterator(folder, none_yet)) {
    if (file.path().extension() == ".othismos-replay") saved_.push_back(file);
  }
  // Their names begin with the date.
  std::ranges::sort(saved_, std::greater{});
}

void ReplaysModel::hear(const wire::ServerFrame& frame) {
  if (frame.listing().finished()) finished_ = frame.listing();
}

std::string ReplaysModel::summary(const wire::Table& table) {
  std::string what = fmt::format("{} · {}", mode_name(table.options()), table.title());
  if (!table.has_outcome()) return what;
  const std::optional<int> winner = winner_in(table.outcome());
  const std::string verdict =
      table.abandoned()
          ? (table.outcome().cause() == wire::Outcome::CALLED_OFF ? "Called off"
                                                                  : "Ended by the operator")
          : verdict_of(table, winner, our_side(table), side_name(table, winner.value_or(0)));
  const std::tm local = local_time(table.outcome().ended_at()).value_or(std::tm{});
  return fmt::format("{} · {:%F %R} · {}", verdict, local, what);
}

}  // namespace othismos
