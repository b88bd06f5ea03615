#include "shared/staging/assets.h"

#include <algorithm>
#include <array>
#include <filesystem>

#include "shared/drawing_limits.h"
#include "shared/staging/effect.h"
#include "shared/staging/motion.h"
#include "shared/staging/region.h"
#include "shared/staging/score.h"
#include "shared/staging/sound.h"

namespace othismos {
namespace {

struct AssetKind {
  std::string_view folder;
  void (*check)(std::string_view text, const std::string& file, Faults& faults);
};

template <auto read>
void read_and_drop(std::string_view text, const std::string& file, Faults& faults) {
  read(text, file, faults);
}

constexpr std::array asset_kinds{AssetKind{"clips/", read_and_drop<read_motion>},
                                 AssetKind{"effects/", read_and_drop<read_effects>},
                                 AssetKind{"regions/", read_and_drop<read_region>},
                                 AssetKind{"scores/", read_and_drop<read_score>},
                                 AssetKind{"sounds/", read_and_drop<read_sounds>}};

const AssetKind* kind_of_asset(std::string_view name) {
  const auto* found = std::ranges::find_if(
      asset_kinds, [&](const AssetKind& kind) { return name.starts_with(kind.folder); });
  return found == asset_kinds.end() ? nullptr : found;
}

}  // namespace

std::optional<std::string> asset_named_by(const std::string& path) {
  auto name = std::filesystem::path(path).lexically_relative("art");
  if (!kind_of_asset(name.string()) || lower_case(name.extension()) != ".toml") return std::nullopt;
  return name.replace_extension(".toml");
}

void check_asset(const std::string& name, std::string_view text, const Where& where,
                 Faults& faults) {
  if (text.size() > largest_drawing) where.fail("this file may be {} KiB", largest_drawing >> 10);
  kind_of_asset(name)->check(text, where.file, faults);
}

}  // namespace othismos
