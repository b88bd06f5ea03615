// Mods as they lie on the disk: zips, folders and folders of them.
#include <zip.h>

#include "tests/support/catch.h"
#include "tests/support/mods.h"

namespace othismos {
namespace {

namespace fs = std::filesystem;

constexpr const char* plain_manifest = "id = 'a'\nversion = '1'\n";

struct ModShelf {
  fs::path zip_of(const ModFiles& files, const std::string& name = "a.zip",
                  const std::function<void(zip_t*)>& finish = {}) const {
    fs::path path = folder.path() / name;
    create_directories(path.parent_path());
    zip_t* archive = zip_open(path.c_str(), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    for (const auto& [entry, bytes] : files)
      REQUIRE(zip_file_add(archive, entry.c_str(),
                           zip_source_buffer(archive, bytes.data(), bytes.size(), 0), 0) >= 0);
    if (finish) finish(archive);
    REQUIRE(zip_close(archive) == 0);
    return path;
  }

  Stock stock(const std::vector<fs::path>& mods = {}) const {
    return take_stock({source_folder / "server/data", mods, folder.path() / "mods"});
  }

  ScratchFolder folder;
};

TEST_CASE_METHOD(ModShelf, "A zip is the same mod as its folder, however it was packed") {
  folder.write("a/mod.toml", plain_manifest);
  folder.write("a/more/x.toml", satyrs_health(9));
  const auto [manifest, other] =
      GENERATE(table<std::string, std::string>({{"mod.toml", "more/x.toml"},
                                                {"a-1.0/mod.toml", "a-1.0/more/x.toml"},
                                                {"a\\mod.toml", "a\\more\\x.toml"},
                                                {"x/a/mod.toml", "x/a/more/x.toml"},
                                                {"./mod.toml", "./more//x.toml"}}));
  const Bundle packed = read_mod_files(zip_of({{manifest, plain_manifest},
                                               {other, satyrs_health(9)},
                                               {"__MACOSX/mod.toml", "?"},
                                               {".git/x.toml", "?"},
                                               {"README.md", "?"}}));
  CHECK(digest_of(packed) == digest_of(read_mod_files(folder.path() / "a")));
  CHECK(packed.strays.empty());
}

TEST_CASE_METHOD(ModShelf, "A path that leaves the mod is refused") {
  const std::string path =
      GENERATE("../x.toml", "art/../../x.svg", "/tmp/x.toml", "..\\x.txt", "C:\\x.toml");
  CHECK_THROWS_WITH(read_mod_files(zip_of({{"mod.toml", plain_manifest}, {path, ""}})),
                    Contains("leads out of the mod"));
}

TEST_CASE_METHOD(ModShelf, "A link may not bring another file of the machine into a mod") {
  const fs::path secret = folder.write("secret.toml", "");
  const fs::path manifest = folder.write("a/mod.toml", plain_manifest);
  create_symlink(folder.write("a/x.toml", ""), folder.path() / "a/own.toml");
  CHECK(read_mod_files(manifest.parent_path()).files.contains("own.toml"));
  create_symlink(secret, folder.path() / "a/y.toml");
  CHECK_THROWS_WITH(read_mod_files(manifest.parent_path()),
                    Contains("y.toml: this link leads out of the mod"));
  const auto make_link = [](zip_t* archive) {
    zip_file_set_external_attributes(archive, 1, 0, ZIP_OPSYS_UNIX, 0120777U << 16);
  };
  CHECK_THROWS_WITH(read_mod_files(zip_of({{"mod.toml", plain_manifest}, {"y.toml", secret}},
                                          "a.zip", make_link)),
                    Contains(R"("y.toml" is a link)"));
}

TEST_CASE_METHOD(ModShelf, "A zip past a limit, or one that is no mod, says which") {
  const auto fault_of = [](const fs::path& path) -> std::string {
    try {
      read_mod_files(path);
    } catch (const ContentError& error) {
      return error.what();
    }
    return "";
  };
  CHECK_THAT(fault_of(zip_of({{"x.toml", ""}})), Contains("there is no mod.toml in it"));
  CHECK_THAT(fault_of(zip_of({{"a/mod.toml", ""}, {"b/mod.toml", ""}})),
             Contains("pack each by itself"));
  CHECK_THAT(fault_of(zip_of({{"mod.toml", ""}, {"./mod.toml", ""}})), Contains("in it twice"));
  CHECK_THAT(fault_of(folder.write("b.zip", "Rar!")), Contains("can't be opened as one"));
  CHECK_THAT(fault_of(zip_of({{"mod.toml", ""}, {"x.toml", std::string((4 << 20) + 1, ' ')}})),
             Contains("x.toml: the file is larger than 4 MiB"));
  resize_file(folder.path() / "b.zip", (32 << 20) + 1);
  CHECK_THAT(fault_of(folder.path() / "b.zip"), Contains("a zip may be 32 MiB"));

  // Its list gives the size that each file unpacks to, 24 bytes into its entry.
  const std::string bytes = read_file(zip_of({{"mod.toml", std::string(1000, '#')}}));
  const auto claiming = [&](const std::string& size) {
    return folder.write("c.zip",
                        std::string(bytes).replace(bytes.find("PK\x01\x02") + 24, 4, size));
  };
  CHECK_THAT(fault_of(claiming({"\x01\x00\x00\x04", 4})), Contains("may unpack to 64 MiB"));
  CHECK_THAT(fault_of(claiming({"\x10\x00\x00\x00", 4})), Contains(R"("mod.toml" is damaged)"));
}

TEST_CASE_METHOD(ModShelf,
                 "A faulty mod in the folder is left out, and one that was asked for is an error") {
  zip_of({{"mod.toml", plain_manifest}}, "mods/a-1.zip");
  zip_of({{"mod.toml", "id = 'a'\nversion = '1.1'"}}, "mods/a-0.zip");
  const fs::path faulty =
      zip_of({{"mod.toml", "id = 'b'\nversion = '1'"}, {"x.toml", satyrs_health(0)}}, "mods/b.zip");
  folder.write("mods/c/mod.toml", "id = 'c'\nversion = '1'\nneeds.b = '1'");
  folder.write("mods/d.zip", "");
  folder.write("mods/notes.txt", "");
  const Stock taken = stock();
  REQUIRE(taken.mods.size() == 1);
  CHECK(taken.mods.at("a")->manifest.version.text == "1.1");
  std::map<std::string, std::string> faults;
  for (const auto& [name, words] : taken.rejects) faults[name] = words;
  CHECK(faults.size() == 4);
  CHECK(faults["a-1.zip"] == "a-1.zip: a-0.zip has the same id, and is offered in its place");
  CHECK_THAT(faults["b.zip"], StartsWith("b.zip/x.toml:2: health must be"));
  CHECK(faults["c"] == faults["b.zip"]);
  CHECK_THAT(faults["d.zip"], StartsWith("d.zip: "));
  CHECK_THROWS_WITH(stock({faulty}), faults["b.zip"]);
}

TEST_CASE_METHOD(ModShelf, "A content folder may still have definitions in a mod.toml") {
  CHECK_FALSE(is_mod(folder.write("content/mod.toml", "[trait.x]\nname = 'X'").parent_path()));
  CHECK(is_mod(folder.write("a/mod.toml", "version = '1'").parent_path()));
}

TEST_CASE_METHOD(ModShelf, "A file that is tried gives the match that plays it") {
  folder.write("a/mod.toml", plain_manifest);
  const std::string battle = "]\nname = 'A'\nobjective = 'rout'\n";
  const fs::path file =
      folder.write("a/deep/x.toml", "[battle.zeta" + battle + "[battle.alpha" + battle);
  const auto options_for_trying = [&](const fs::path& tried) {
    return take_stock({.content = source_folder / "server/data", .tried = tried})
        .trial.value()
        .options();
  };
  CHECK(options_for_trying(file).skirmish().battle() == "zeta");
  CHECK(options_for_trying(
            folder.write("a/y.toml", "change.world.greece.name = 'G'\n[battle.beta2" + battle))
            .campaign()
            .world() == "greece");
  CHECK(options_for_trying(file.string() + "#alpha").skirmish().battle() == "alpha");
  CHECK_THROWS_WITH(options_for_trying(file.string() + "#beta"),
                    Contains("there is no [battle.beta]"));
  CHECK_THROWS_WITH(options_for_trying(folder.write("loose.tmx", "")),
                    Contains("this is in no mod"));
  CHECK(options_for_trying(source_folder / "server/data/maps/pass.tmx").skirmish().map() == "pass");
  CHECK_FALSE(
      options_for_trying(source_folder / "server/data/puzzles.toml").phalanx().puzzle().empty());
}

}  // namespace
}  // namespace othismos
