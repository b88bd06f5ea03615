// The client's own scores and sounds, with those of one content laid over them.
#pragma once

#include "client/art/art.h"
#include "client/audio/foley.h"
#include "shared/staging/score.h"

namespace othismos {

class Repertoire {
 public:
  explicit Repertoire(std::shared_ptr<const Art> own);

  // Null for no content.
  void use(const std::shared_ptr<const Art>& served);

  // Null if there is none. A content's faulty score gives way to the client's own.
  std::shared_ptr<const Composition> score(const std::string& name);
  // The first of them that there is. Empty if there is none.
  FoundSound sound(const std::vector<std::string>& names) const;
  // By its name without "ambience/", or else that of ground which is all of the terrain so named.
  FoundSound ambience(const std::string& name) const;

  std::vector<std::string> score_names() const;
  const SoundBook& sounds() const { return *served_.sounds; }
  // What is wrong with the files that have been read.
  std::vector<std::string> faults() const;

 private:
  struct Shelf {
    std::shared_ptr<const Art> art;
    std::shared_ptr<const SoundBook> sounds;
    ByName<std::shared_ptr<const Composition>> scores;  // Each is read when it is first wanted.
    Faults faults;

    std::shared_ptr<const Composition> score(const std::string& name);
  };

  Shelf own_;
  Shelf served_;
};

}  // namespace othismos
