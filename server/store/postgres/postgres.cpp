#include "server/store/postgres/postgres.h"

#include <endian.h>
#include <libpq-fe.h>
#include <netdb.h>
#include <poll.h>

#include <algorithm>
#include <array>
#include <bit>
#include <deque>

namespace othismos {
namespace {

using Cause = Postgres::Interrupted::Cause;
using Result = std::unique_ptr<PGresult, decltype(&PQclear)>;

// PostgreSQL's fixed numbers for its types.
constexpr Oid bytea_type = 17;
constexpr Oid bigint_type = 20;
constexpr Oid text_type = 25;

// A statement's arguments as libpq takes them, in binary.
class Parameters {
 public:
  explicit Parameters(std::span<const Sql::Argument> arguments) {
    for (const Sql::Argument& argument : arguments)
      std::visit([this](auto value) { add(value); }, argument);
    formats.assign(types.size(), 1);
  }

  std::vector<Oid> types;
  std::vector<const char*> values;
  std::vector<int> sizes;
  std::vector<int> formats;

 private:
  void add(Oid type, std::string_view bytes) {
    types.push_back(type);
    values.push_back(bytes.data());
    sizes.push_back(static_cast<int>(bytes.size()));
  }
  void add(Sql::Null) { add(0, {}); }
  void add(Sql::Blob blob) { add(bytea_type, blob.bytes); }
  void add(std::int64_t number) {
    const auto bytes = std::bit_cast<std::array<char, sizeof number>>(htobe64(number));
    add(bigint_type, made_.emplace_back(bytes.begin(), bytes.end()));
  }
  // Its text can't hold a zero byte. No stored key has one, or the control character put for it.
  void add(std::string_view text) {
    if (text.find('\0') == std::string_view::npos) return add(text_type, text);
    std::ranges::replace(made_.emplace_back(text), '\0', '\1');
    add(text_type, made_.back());
  }

  std::deque<std::string> made_;
};

std::vector<Row> rows_in(const PGresult* result) {
  std::vector<Row> rows(PQntuples(result));
  for (int number = 0; Row & row : rows) {
    row.cells.resize(PQnfields(result));
    for (int column = 0; column < PQnfields(result); ++column) {
      if (PQgetisnull(result, number, column)) continue;
      row.cells[column].emplace(PQgetvalue(result, number, column),
                                PQgetlength(result, number, column));
      if (PQftype(result, column) != bigint_type) continue;
      std::uint64_t bits = 0;
      row.cells[column]->copy(reinterpret_cast<char*>(&bits), sizeof bits);
      row.cells[column] = std::to_string(static_cast<std::int64_t>(be64toh(bits)));
    }
    ++number;
  }
  return rows;
}

std::string field_of(const PGresult* result, int field) {
  const char* text = PQresultErrorField(result, field);
  return text ? text : "";
}

std::string first_line_of(std::string_view message) {
  return "PostgreSQL: " + std::string(message.substr(0, message.find('\n')));
}

// The detail is left out, since it may quote what was being stored.
[[noreturn]] void throw_error_in(const PGresult* result) {
  const std::string state = field_of(result, PG_DIAG_SQLSTATE);
  if (state.empty())
    throw Postgres::Interrupted(Cause::outage, first_line_of(PQresultErrorMessage(result)));
  const std::string words = first_line_of(field_of(result, PG_DIAG_MESSAGE_PRIMARY));
  if (state == "55P03" || state.starts_with("40")) throw Postgres::Interrupted(Cause::lock, words);
  // The connection; a standby, or a transaction left idle; disk or memory; a shutdown; the system.
  for (const char* passing : {"08", "25006", "25P03", "53", "57", "58"}) {
    if (state.starts_with(passing)) throw Postgres::Interrupted(Cause::outage, words);
  }
  throw StoreFailure(words);
}

}  // namespace

void Postgres::check_url(const std::string& url) {
  const std::shared_ptr<PQconninfoOption> options(PQconninfoParse(url.c_str(), nullptr),
                                                  PQconninfoFree);
  bool sound = options != nullptr;
  // A part of the password would be taken for one of these, and show in libpq's errors.
  for (const PQconninfoOption* option = options.get(); sound && option->keyword; ++option) {
    const std::string_view key = option->keyword;
    const std::string_view value = option->val ? option->val : "";
    if (key == "host" || key == "dbname") sound = value.find('@') == std::string_view::npos;
    if (key == "port") sound = value.find_first_not_of("0123456789,") == std::string_view::npos;
  }
  if (sound) return;
  throw std::invalid_argument(
      "--database can't be read. It is postgresql://USER:PASSWORD@HOST:PORT/NAME, and in a "
      "password each @, / or % is written %40, %2F or %25.");
}

Postgres::Postgres(const std::string& url, const char* name, const std::atomic<bool>& stopping)
    : stopping_(stopping) {
  // Those before the URL are defaults, which it may override.
  const std::array<const char*, 6> keys{"connect_timeout", "target_session_attrs", "dbname",
                                        "application_name", "client_encoding"};
  const std::array<const char*, 6> values{"2", "read-write", url.c_str(), name, "UTF8"};
  connection_.reset(PQconnectdbParams(keys.data(), values.data(), 1), PQfinish);
  PGconn* const connection = connection_.get();
  if (PQstatus(connection) != CONNECTION_OK || PQsetnonblocking(connection, 1) != 0 ||
      PQenterPipelineMode(connection) != 1)
    fail();
  PQsetNoticeReceiver(
      connection,
      [](void* cancelled, const PGresult* notice) {
        if (field_of(notice, PG_DIAG_SQLSTATE).starts_with("57"))
          *static_cast<bool*>(cancelled) = true;
      },
      &wait_was_cancelled_);
  // A plan is kept from when its table was empty, so it must not count on that.
  rows(R"(SELECT set_config('enable_seqscan', 'off', false), set_config('jit', 'off', false),
    set_config('plan_cache_mode', 'force_generic_plan', false))");
}

std::vector<Row> Postgres::query(const char* sql, std::span<const Argument> arguments) {
  enqueue(sql, arguments);
  return collect();
}

void Postgres::send(const char* sql, std::span<const Argument> arguments) {
  constexpr int most_queued = 500;
  enqueue(sql, arguments);
  if (queued_ >= most_queued) collect();
}

void Postgres::heed_stop() const {
  if (stopping_) throw StoreFailure("the server is stopping");
}

std::string Postgres::own_host() const {
  sockaddr_storage storage{};
  auto* const address = reinterpret_cast<sockaddr*>(&storage);
  socklen_t size = sizeof storage;
  std::array<char, NI_MAXHOST> host{};
  const bool known =
      getsockname(PQsocket(connection_.get()), address, &size) == 0 &&
      storage.ss_family != AF_UNIX &&
      getnameinfo(address, size, host.data(), host.size(), nullptr, 0, NI_NUMERICHOST) == 0;
  return known ? host.data() : "127.0.0.1";
}

void Postgres::enqueue(const char* sql, std::span<const Argument> arguments) {
  PGconn* const connection = connection_.get();
  const Parameters given(arguments);
  const int count = static_cast<int>(arguments.size());
  auto known = statement_names_.find(sql);
  if (known == statement_names_.end()) {
    known = statement_names_.emplace(sql, std::to_string(statement_names_.size())).first;
    if (PQsendPrepare(connection, known->second.c_str(), sql, count, given.types.data()) != 1)
      fail();
  }
  if (PQsendQueryPrepared(connection, known->second.c_str(), count, given.values.data(),
                          given.sizes.data(), given.formats.data(), 1) != 1)
    fail();
  ++queued_;
}

std::vector<Row> Postgres::collect() {
  PGconn* const connection = connection_.get();
  if (PQpipelineSync(connection) != 1) fail();
  queued_ = 0;
  for (Result last(nullptr, PQclear);;) {
    while (PQisBusy(connection)) await_network();
    Result result(PQgetResult(connection), PQclear);
    if (!result && PQstatus(connection) != CONNECTION_OK) fail();
    if (!result) continue;
    const ExecStatusType status = PQresultStatus(result.get());
    if (status == PGRES_FATAL_ERROR) throw_error_in(result.get());
    if (wait_was_cancelled_)
      throw Interrupted(Cause::outage, "PostgreSQL: a wait for the standby was cancelled");
    if (status == PGRES_PIPELINE_SYNC) return rows_in(last.get());
    last = std::move(result);
  }
}

// It counts its waits and reads no clock, so a pause of this process is not held against the
// database.
void Postgres::await_network() {
  constexpr std::chrono::milliseconds one_wait(100);
  PGconn* const connection = connection_.get();
  const int unsent = PQflush(connection);
  if (unsent < 0) fail();
  // To send may have meant reading.
  if (!PQisBusy(connection)) return;
  pollfd socket{PQsocket(connection), static_cast<short>(unsent ? POLLIN | POLLOUT : POLLIN)};
  for (auto left = patience_ / one_wait; poll(&socket, 1, one_wait.count()) <= 0; --left) {
    heed_stop();
    if (left == 0) throw Interrupted(Cause::silence, "PostgreSQL does not answer");
  }
  if (PQconsumeInput(connection) != 1) fail();
}

void Postgres::fail() const {
  throw Interrupted(Cause::outage, first_line_of(PQerrorMessage(connection_.get())));
}

}  // namespace othismos
