#include "server/content/loose_names.h"

#include <algorithm>
#include <set>

#include "server/content/client_assets.h"
#include "shared/staging/assets.h"
#include "shared/staging/region.h"
#include "shared/staging/sound.h"
#include "shared/staging/wardrobe.h"

namespace othismos {
namespace {

struct FileOfKind {
  std::string folder;  // Under art/.
  std::string ending = ".svg";
};

// For each kind of name that stands for a file, where that file is.
const ByName<FileOfKind> file_of_kind{{"drawing", {""}},
                                      {"motion", {"clips/", ".toml"}},
                                      {"region", {"regions/", ".toml"}},
                                      {"score", {"scores/", ".toml"}},
                                      {"body", {wardrobe::bodies}},
                                      {"hair", {wardrobe::hair}},
                                      {"beard", {wardrobe::beards}},
                                      {"helmet", {wardrobe::helmets}},
                                      {"dress", {wardrobe::dress}},
                                      {"regalia", {wardrobe::regalia}},
                                      {"blazon", {wardrobe::blazons}}};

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
    const auto& [folder, ending] = file_of_kind.at(kind);
    return files_.contains(folder + name + ending);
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
