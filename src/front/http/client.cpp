#include "front/http/client.h"

#include <boost/asio/post.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <boost/beast/websocket/stream.hpp>
#include <list>
#include <mutex>

#include "front/http/internal/connection.h"

namespace sekundant::http {

// Beast closes a WebSocket's stream through these two, which it finds by argument-dependent lookup.
template <typename Handler>
void async_teardown(boost::beast::role_type /*role*/, Connection& connection, Handler&& handler) {
  connection.close();
  boost::asio::post(connection.get_executor(),
                    boost::beast::bind_front_handler(std::forward<Handler>(handler), Connection::Error()));
}
void beast_close_socket(Connection& connection) { connection.close(); }

namespace {

namespace beast = boost::beast;

// The largest usual response is a batch of a hundred chat updates, which is far smaller.
constexpr std::size_t largest_response = std::size_t{16} << 20;
// A router may forget an idle connection silently. A call on it would time out, with no way to tell if it had
// arrived.
constexpr std::chrono::seconds longest_idle{30};

Url target_of(const std::string& address) {
  std::optional<Url> url = parse_url(address);
  if (!url) throw NetworkError("a malformed address");
  return std::move(*url);
}

std::string request_bytes(const Call& call, const Url& url) {
  std::string bytes = call.method + " " + url.target + " HTTP/1.1\r\nHost: " + authority_of(url) + "\r\n";
  for (const auto& [name, value] : call.headers) bytes.append(name).append(": ").append(value).append("\r\n");
  if (call.method != "GET") bytes += "Content-Length: " + std::to_string(call.body.size()) + "\r\n";
  return bytes + "\r\n" + call.body;
}

class BeastSocket final : public WebSocket {
 public:
  BeastSocket(const Url& url, const std::optional<Url>& proxy, const std::stop_token& stop,
              const std::string& user_agent)
      : connection_(url, proxy, stop), stream_(connection_) {
    stream_.read_message_max(largest_response);
    stream_.auto_fragment(false);
    stream_.set_option(
        beast::websocket::stream_base::decorator([user_agent](beast::websocket::request_type& request) {
          request.set(beast::http::field::user_agent, user_agent);
        }));
    connection_.await([&](Connection::Done done) {
      stream_.async_handshake(authority_of(url), url.target,
                              [then = std::move(done)](Connection::Error error) { then(error, 0); });
    });
  }

  void send(const std::string& text) override {
    connection_.set_timeout(call_time);
    connection_.await(
        [&](Connection::Done done) { stream_.async_write(boost::asio::buffer(text), std::move(done)); });
  }

  // A read that is not done stays under way for the next call.
  std::optional<std::string> receive(std::chrono::milliseconds time) override {
    if (!std::exchange(is_reading_, true)) {
      stream_.async_read(buffer_, Connection::Done([this](Connection::Error error, std::size_t) {
                           has_read_ = true;
                           error_ = error;
                         }));
    }
    connection_.set_timeout(time);
    if (!connection_.run_until(has_read_)) return std::nullopt;
    is_reading_ = has_read_ = false;
    if (error_ && stream_.reason()) throw Closed{stream_.reason().code};
    if (error_) throw connection_.failure(error_.message());
    std::string text = beast::buffers_to_string(buffer_.data());
    buffer_.clear();
    return text;
  }

 private:
  Connection connection_;
  beast::websocket::stream<Connection&, false> stream_;
  beast::flat_buffer buffer_;
  bool is_reading_ = false;
  bool has_read_ = false;
  Connection::Error error_;
};

}  // namespace

struct UserAgent::State {
  struct Idle {
    std::string origin;
    std::unique_ptr<Connection> connection;
    Connection::Clock::time_point since;
  };

  std::unique_ptr<Connection> take_idle(const std::string& origin) {
    const std::lock_guard lock(mutex);
    idle.remove_if([](const Idle& one) {
      return Connection::Clock::now() - one.since > longest_idle || !one.connection->is_reusable();
    });
    const auto found = std::ranges::find(idle, origin, &Idle::origin);
    if (found == idle.end()) return nullptr;
    std::unique_ptr<Connection> connection = std::move(found->connection);
    idle.erase(found);
    return connection;
  }

  std::optional<Url> proxy;
  std::stop_token stop;
  std::mutex mutex;
  std::list<Idle> idle;  // The latest first.
};

UserAgent::UserAgent(std::optional<Url> proxy, std::stop_token stop)
    : state_(std::make_unique<State>(std::move(proxy), std::move(stop))) {}

UserAgent::~UserAgent() = default;

Response UserAgent::send(const Call& call) {
  const Url url = target_of(call.url);
  const std::string origin = url.scheme + " " + authority_of(url);
  std::unique_ptr<Connection> connection = state_->take_idle(origin);
  if (!connection) connection = std::make_unique<Connection>(url, state_->proxy, state_->stop);
  // Enough for a large file on a slow line.
  const std::chrono::seconds upload_time(call.body.size() / 50'000);
  connection->set_timeout(call_time + call.poll_time + upload_time,
                          std::chrono::seconds(call.poll_time.count() > 0 ? 0 : 2));
  connection->write_now(request_bytes(call, url));

  beast::flat_buffer buffer;
  beast::http::response_parser<beast::http::string_body> parser;
  parser.body_limit(largest_response);
  connection->await(
      [&](Connection::Done done) { beast::http::async_read(*connection, buffer, parser, std::move(done)); });

  Response response{static_cast<int>(parser.get().result_int()), {}, std::move(parser.get().body())};
  for (const auto& field : parser.get())
    response.headers.emplace_back(header_key(field.name_string()), field.value());
  if (parser.keep_alive()) {
    const std::lock_guard lock(state_->mutex);
    state_->idle.push_front({origin, std::move(connection), Connection::Clock::now()});
  }
  return response;
}

std::unique_ptr<WebSocket> UserAgent::open_socket(const std::string& url, const std::string& user_agent) {
  return std::make_unique<BeastSocket>(target_of(url), state_->proxy, state_->stop, user_agent);
}

}  // namespace sekundant::http
