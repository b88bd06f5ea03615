#pragma once

#include <chrono>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace othismos {

// A program that ends with this object, or with this process. Its input and output are one stream
// to the parent, and it has none of the parent's other files.
class ChildProcess {
 public:
  enum class Errors : std::uint8_t { with_output, dropped };
  enum class Ending : std::uint8_t { asked, forced };

  // Throws std::system_error. A program that is not there just ends.
  ChildProcess(const std::filesystem::path& program, std::vector<std::string> arguments,
               Errors errors, Ending ending);
  ChildProcess(const ChildProcess&) = delete;
  ChildProcess& operator=(const ChildProcess&) = delete;
  ~ChildProcess();

  // Waits for it. Nothing at the end of the output.
  std::optional<std::string> read_line() const;

  // Whether the next of the two below would move anything.
  bool await(bool to_write, std::chrono::milliseconds patience) const;
  // How many bytes were moved, with no waiting. Nothing if the child has gone.
  std::optional<std::size_t> write_some(std::string_view bytes) const;
  std::optional<std::size_t> read_some(std::span<std::uint8_t> room) const;

  // Waits until it has ended. Returns whether that was for running out of processor time.
  bool end();

 private:
  Ending ending_;
  int process_ = 0;
  int stream_ = -1;
};

}  // namespace othismos
