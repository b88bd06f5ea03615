#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

namespace othismos {

// Counts any number of values in fixed room. It is exact below 128, and within 1 in 64 above.
class Histogram {
 public:
  void add(std::int64_t value) {
    const auto size = static_cast<std::uint64_t>(std::clamp<std::int64_t>(value, 0, largest));
    const std::size_t shift = std::bit_width(size >> 7U);
    ++counts_[64 * shift + (size >> shift)];
    ++total_;
    most_ = std::max(most_, value);
  }

  std::int64_t total() const { return total_; }

  // The least value that this many in a thousand do not exceed, rounded up to its bucket's end.
  std::int64_t at(int per_mille) const {
    std::int64_t left = (total_ * per_mille + 999) / 1000;
    for (std::size_t bucket = 0; bucket < counts_.size(); ++bucket) {
      left -= counts_[bucket];
      const std::size_t shift = bucket < 128 ? 0 : bucket / 64 - 1;
      if (left <= 0)
        return std::min(most_, static_cast<std::int64_t>(((bucket - 64 * shift + 1) << shift) - 1));
    }
    return most_;
  }

 private:
  static constexpr std::int64_t largest = (std::int64_t{1} << 36) - 1;

  std::array<std::int64_t, 2048> counts_{};
  std::int64_t total_ = 0;
  std::int64_t most_ = 0;
};

}  // namespace othismos
