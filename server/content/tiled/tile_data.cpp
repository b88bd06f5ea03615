#include "server/content/tiled/tile_data.h"

#include <sodium.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <charconv>

#include "server/content/rule_words.h"

namespace othismos::tiled {
namespace {

using Bytes = std::vector<unsigned char>;
using Numbers = std::vector<std::uint32_t>;

constexpr const char* blanks = " \t\r\n";

[[noreturn]] void refuse_swollen(const Where& where) {
  where.fail("the layer unpacks to more than its width and height allow");
}

Bytes from_base64(std::string_view text, const Where& where) {
  Bytes bytes(text.size() + 1);
  std::size_t size = 0;
  if (sodium_base642bin(bytes.data(), bytes.size(), text.data(), text.size(), blanks, &size,
                        nullptr, sodium_base64_VARIANT_ORIGINAL) != 0) {
    where.fail("the layer is not base64");
  }
  bytes.resize(size);
  return bytes;
}

// Unpacking stops at the end of a buffer of the expected size, however much more there is.
Bytes from_deflate(Bytes packed, std::size_t size, const Where& where) {
  constexpr int zlib_or_gzip = MAX_WBITS + 32;
  Bytes bytes(size + 1);
  z_stream stream{.next_in = packed.data(),
                  .avail_in = static_cast<uInt>(packed.size()),
                  .next_out = bytes.data(),
                  .avail_out = static_cast<uInt>(bytes.size())};
  inflateInit2(&stream, zlib_or_gzip);
  const int status = inflate(&stream, Z_FINISH);
  inflateEnd(&stream);
  if (stream.total_out > size) refuse_swollen(where);
  if (status != Z_STREAM_END) where.fail("the compressed layer is damaged");
  bytes.resize(stream.total_out);
  return bytes;
}

Bytes from_zstd(const Bytes& packed, std::size_t size, const Where& where) {
  Bytes bytes(size);
  const auto result = ZSTD_decompress(bytes.data(), bytes.size(), packed.data(), packed.size());
  if (ZSTD_getErrorCode(result) == ZSTD_error_dstSize_tooSmall) refuse_swollen(where);
  if (ZSTD_isError(result)) where.fail("the compressed layer is damaged");
  bytes.resize(result);
  return bytes;
}

Numbers read_binary(std::string_view text, std::string_view compression, std::size_t size,
                    const Where& where) {
  Bytes bytes = from_base64(text, where);
  if (compression == "zlib" || compression == "gzip") {
    bytes = from_deflate(std::move(bytes), 4 * size, where);
  } else if (compression == "zstd") {
    bytes = from_zstd(bytes, 4 * size, where);
  } else if (!compression.empty()) {
    where.fail("unknown compression \"{}\"", compression);
  }
  if (bytes.size() % 4 != 0) where.fail("the layer ends in the middle of a tile");
  Numbers numbers(bytes.size() / 4);
  for (std::size_t index = 0; index < bytes.size(); ++index) {
    numbers[index / 4] |= std::uint32_t{bytes[index]} << (8 * (index % 4));
  }
  return numbers;
}

std::uint32_t read_tile_number(std::string_view word, const Where& where) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(word.begin(), word.end(), number);
  if (error != std::errc{} || end != word.end()) where.fail("\"{:.20}\" is no tile number", word);
  return number;
}

}  // namespace

Numbers read_tile_data(const XmlFile& file, pugi::xml_node data, pugi::xml_node holder,
                       std::size_t size) {
  const Where where = file.where(holder);
  const std::string_view encoding = data.attribute("encoding").value();
  Numbers numbers;
  if (encoding == "base64") {
    numbers = read_binary(holder.child_value(), data.attribute("compression").value(), size, where);
  } else if (encoding == "csv") {
    for (const auto& word : split(holder.child_value(), ", \t\r\n")) {
      numbers.push_back(read_tile_number(word, where));
    }
  } else if (encoding.empty()) {
    for (const auto tile : holder.children("tile")) {
      numbers.push_back(read_tile_number(tile.attribute("gid").as_string("0"), where));
    }
  } else {
    where.fail("unknown encoding \"{}\"", encoding);
  }
  if (numbers.size() != size) where.fail("the layer has {} tiles, not {}", numbers.size(), size);
  for (std::uint32_t& number : numbers) number &= ~flip_bits;
  return numbers;
}

}  // namespace othismos::tiled
