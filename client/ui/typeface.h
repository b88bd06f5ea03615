#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>

struct FT_LibraryRec_;
struct FT_FaceRec_;

namespace othismos {

// Linux Biolinum; and for a letter that it lacks, whichever installed font has it.
class Typeface {
 public:
  struct Letter {
    int left = 0;  // These two are from the pen, on the baseline.
    int top = 0;
    int width = 0;
    int height = 0;
    float advance = 0;
    std::vector<std::uint8_t> coverage;
  };

  // Throws std::runtime_error if it is not installed.
  Typeface();

  Letter render(char32_t letter, unsigned pixels, bool bold);

 private:
  FT_FaceRec_* open(const std::string& file);

  std::shared_ptr<FT_LibraryRec_> library_;  // It owns the faces.
  std::map<std::string, FT_FaceRec_*> faces_;
  FT_FaceRec_* regular_ = nullptr;
  FT_FaceRec_* bold_ = nullptr;
};

}  // namespace othismos
