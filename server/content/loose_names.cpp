#include "server/content/loose_names.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "server/content/client_assets.h"
#include "shared/staging/assets.h"
#include "shared/staging/dyes.h"
#include "shared/staging/region.h"
#include "shared/staging/sound.h"

namespace othismos {
namespace {

// For each kind of name that stands for a file under art/, that file.
const ByName<std::string_view> file_patterns{{"drawing", "{}.svg"},
                                             {"motion", "clips/{}.toml"},
                                             {"region", "regions/{}.toml"},
                                             {"score", "scores/{}.toml"},
                                             {"body", "wardrobe/bodies/{}.svg"},
                                             {"hair", "wardrobe/hair/{}.svg"},
                                             {"beard", "wardrobe/beards/{}.svg"},
                                             {"helmet", "wardrobe/helmets/{}.svg"},
                                             {"dress", "wardrobe/dress/{}.svg"},
                                             {"regalia", "wardrobe/regalia/{}.svg"},
                                             {"blazon", "blazons/{}.svg"}};

// All that a client has, once it has been sent the content's art.
class KnownNames {
 public:
  KnownNames(const Bundle& bundle, const Content& content) : content_(content) {
    for (const char* drawing : client_drawings) add_drawing(drawing);
    for (const auto& drawing : drawings_in(bundle)) add_drawing(drawing.first);
    for (const auto& [file, text] : assets_in(bundle)) {
      files_.insert(file);
      if (kind_of(file) != "sounds") continue;
      Faults told_already;
      for (const auto& sound : read_sounds(text, file, told_already)) sounds_.insert(sound.first);
    }
  }

  bool has(const std::string& kind, const std::string& name) const {
    if (kind == "sound") return sounds_.contains(name);
    if (kind == "family") return families_.contains(name);
    if (kind == "terrain") return content_.terrains.contains(name);
    if (kind == "dye") return std::ranges::find(dyes, name, &Dye::name) != dyes.end();
    return files_.contains(fmt::format(fmt::runtime(file_patterns.at(kind)), name));
  }

 private:
  void add_drawing(const std::string& drawing) {
    files_.insert(drawing + ".svg");
    if (const auto family = family_of(drawing)) families_.insert(*family);
  }

  const Content& content_;
  std::set<std::string> files_{client_tomls.begin(), client_tomls.end()};
  std::set<std::string> families_;
  std::set<std::string> sounds_{client_sounds.begin(), client_sounds.end()};
};

}  // namespace

void warn_of_loose_names(const Bundle& bundle, const Content& content, Faults& faults) {
  const KnownNames known(bundle, content);
  for (const auto& [where, kind, name] : faults.mentions()) {
    if (!known.has(kind, name)) faults.warn(where, "there is no {} \"{}\"", kind, name);
  }
}

}  // namespace othismos
