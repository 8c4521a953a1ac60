#include "front/http/server.h"

#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/signal_set.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/write.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/read.hpp>
#include <boost/beast/http/string_body.hpp>
#include <optional>
#include <set>

#include "base/text/message.h"
#include "base/text/problem.h"
#include "base/text/unicode.h"

namespace sekundant::http {
namespace {

namespace asio = boost::asio;
namespace wire = boost::beast::http;
using asio::ip::tcp;
using Error = boost::system::error_code;
using Address = asio::ip::address;

// Closing with bytes unread resets the connection, and the client would lose our last response.
constexpr std::chrono::seconds linger_time{2};
// Connections past the limit are told so, but only this many at a time.
constexpr std::size_t most_turned_away = 50;

Address unmapped(const Address& address) {
  const bool is_mapped = address.is_v6() && address.to_v6().is_v4_mapped();
  return is_mapped ? Address(asio::ip::make_address_v4(asio::ip::v4_mapped, address.to_v6())) : address;
}

// What this machine's own programs connect from.
bool is_own(const Address& address) {
  return address == asio::ip::address_v4::loopback() || address == asio::ip::address_v6::loopback();
}

// Whoever has one IPv6 address has its whole /64.
std::string client_at(const Address& address) {
  if (address.is_v4()) return address.to_string();
  auto bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string();
}

Address address_from(const std::string& text) {
  Error error;
  const Address address = asio::ip::make_address(text == "localhost" ? "127.0.0.1" : text, error);
  if (error) throw Problem(message("http.not_an_address", text));
  return unmapped(address);
}

std::string head_of(const Response& response, bool keeps_alive) {
  std::string head = "HTTP/1.1 " + std::to_string(response.status) + " ";
  head.append(wire::obsolete_reason(wire::int_to_status(response.status))).append("\r\n");
  for (const auto& [name, value] : response.headers) {
    if (value.find_first_of("\r\n") == std::string::npos)
      head.append(name).append(": ").append(value).append("\r\n");
  }
  head.append("Content-Length: ").append(std::to_string(response.body.size()));
  return head.append(keeps_alive ? "\r\nConnection: keep-alive\r\n\r\n" : "\r\nConnection: close\r\n\r\n");
}

class Session;

struct ServerState {
  Limits limits;
  std::optional<Address> proxy;
  Service service;
  bool is_stopping = false;
  std::size_t large_bytes = 0;
  std::set<Session*> connections;
  std::map<std::string, std::size_t> connections_by_client;
};

// One accepted connection. Its pending operations own it, so it ends when none is left.
class Session : public std::enable_shared_from_this<Session> {
 public:
  Session(tcp::socket socket, Address peer, ServerState& server)
      : socket_(std::move(socket)), timer_(socket_.get_executor()), peer_(std::move(peer)), server_(server) {
    server_.connections.insert(this);
    ++server_.connections_by_client[client_at(peer_)];
  }
  ~Session() {
    reserve_body(0);
    server_.connections.erase(this);
    const auto own = server_.connections_by_client.find(client_at(peer_));
    if (--own->second == 0) server_.connections_by_client.erase(own);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  void start() {
    if (server_.connections.size() > server_.limits.connections) return refuse(503);
    const bool is_counted = !is_own(peer_) && peer_ != server_.proxy;
    if (is_counted && server_.connections_by_client[client_at(peer_)] > server_.limits.connections_per_client)
      return refuse(429);
    read_head();
  }

  void close_if_idle() {
    Error ignored;
    if (parser_ && !parser_->got_some() && socket_.available(ignored) == 0) socket_.close(ignored);
  }

 private:
  void set_timeout(std::chrono::milliseconds time) {
    timer_.expires_after(time);
    timer_.async_wait([weak = weak_from_this()](Error error) {
      const auto self = weak.lock();
      if (error || !self || self->timer_.expiry() > std::chrono::steady_clock::now()) return;
      self->is_late_ = true;
      self->socket_.cancel(error);
    });
  }

  std::chrono::milliseconds time_for(std::size_t bytes) const {
    const Limits& limits = server_.limits;
    return limits.request_time +
           std::chrono::seconds(bytes > limits.body_bytes ? bytes / limits.slowest_bytes_per_second : 0);
  }

  // Counts the body that this connection has in memory. False if there is no room for it beside the others.
  bool reserve_body(std::size_t bytes) {
    server_.large_bytes -= std::exchange(held_, 0);
    if (bytes <= server_.limits.body_bytes) return true;
    if (server_.large_bytes > 0 && server_.large_bytes + bytes > server_.limits.large_bytes) return false;
    server_.large_bytes += held_ = bytes;
    return true;
  }

  // False if the head announces too long a body.
  bool limit_body() {
    has_head_ = true;
    const std::size_t announced = parser_->content_length().value_or(0);
    if (announced <= server_.limits.body_bytes && !parser_->chunked()) return true;
    const Request head{parser_->get().method_string(), parser_->get().target()};
    if (server_.service.takes_upload && server_.service.takes_upload(head)) {
      // The parser reads as much as the buffer has room for.
      buffer_.reserve(std::size_t{64} << 10);
      set_timeout(time_for(parser_->chunked() ? server_.limits.upload_bytes : announced));
      return true;
    }
    parser_->body_limit(server_.limits.body_bytes);
    return parser_->chunked();
  }

  // A cancellation that falls between two reads is lost, so every step looks at `is_late_` too.
  void read_head() {
    parser_.emplace();
    parser_->header_limit(server_.limits.header_bytes);
    parser_->body_limit(std::max(server_.limits.body_bytes, server_.limits.upload_bytes));
    has_head_ = has_sent_continue_ = false;
    set_timeout(server_.limits.request_time);
    read_more();
  }

  void read_more() {
    wire::async_read_some(socket_, buffer_, *parser_,
                          [self = shared_from_this()](Error error, std::size_t) { self->on_read(error); });
  }

  void on_read(Error error) {
    if (error == wire::error::body_limit) return refuse(413);
    if (error == wire::error::header_limit || error == wire::error::buffer_overflow) return refuse(431);
    if (!error && !has_head_ && parser_->is_header_done() && !limit_body()) return refuse(413);
    if (!error && !reserve_body(parser_->get().body().size())) return refuse(503);
    if (!error && parser_->is_done()) return dispatch();
    if (is_late_) return parser_->got_some() ? refuse(408) : void();
    if (error) {
      const bool is_malformed = error.category() == make_error_code(wire::error::bad_method).category();
      return is_malformed && error != wire::error::end_of_stream ? refuse(400) : void();
    }
    if (!has_sent_continue_ && parser_->is_header_done() &&
        parser_->get()[wire::field::expect] == "100-continue") {
      has_sent_continue_ = true;
      socket_.write_some(asio::buffer(std::string_view("HTTP/1.1 100 Continue\r\n\r\n")), error);
    }
    read_more();
  }

  Request take_request() {
    Request request{.client = client_at(peer_), .is_local = is_own(peer_) && peer_ != server_.proxy};
    if (!parser_) return request;
    auto& message = parser_->get();
    request.method = message.method_string();
    request.target = message.target();
    request.body = std::move(message.body());
    for (const auto& field : message) {
      const std::string name = header_key(field.name_string());
      std::string& value = request.headers[name];
      value.append(value.empty() ? "" : name == "cookie" ? "; " : ", ").append(field.value());
    }
    if (peer_ == server_.proxy) {
      // The proxy adds the last address. The client may have written all before it.
      const std::string_view chain = request.header("x-forwarded-for");
      Error error;
      const Address told =
          asio::ip::make_address(std::string(trim(chain.substr(chain.rfind(',') + 1))), error);
      if (!error) request.client = client_at(unmapped(told));
    }
    parser_.reset();
    return request;
  }

  void dispatch() {
    timer_.expires_at(asio::steady_timer::time_point::max());
    keeps_alive_ = parser_->keep_alive();
    Request request = take_request();
    omits_body_ = request.method == "HEAD";
    // The connection and the loop both last until the reply, and the connection ends on the loop's thread.
    auto work = asio::prefer(socket_.get_executor(), asio::execution::outstanding_work.tracked);
    server_.service.handle(std::move(request), [self = shared_from_this(), work](Response response) mutable {
      asio::post(std::exchange(work, {}), [owner = std::move(self), answer = std::move(response)]() mutable {
        owner->send(std::move(answer));
      });
    });
  }

  void refuse(int status) {
    keeps_alive_ = omits_body_ = false;
    send(server_.service.refuse(status, take_request()));
  }

  void send(Response response) {
    if (!reserve_body(response.body.size())) response = server_.service.refuse(503, {});
    keeps_alive_ = keeps_alive_ && !server_.is_stopping;
    head_ = head_of(response, keeps_alive_);
    body_ = omits_body_ ? std::string() : std::move(response.body);
    written_ = 0;
    is_late_ = false;
    set_timeout(time_for(body_.size()));
    write_more();
  }

  void write_more() {
    const std::size_t of_head = std::min(written_, head_.size());
    const std::array rest{asio::buffer(head_) + of_head, asio::buffer(body_) + (written_ - of_head)};
    socket_.async_write_some(rest, [self = shared_from_this()](Error error, std::size_t count) {
      if (!error && !self->is_late_) self->on_written(count);
    });
  }

  void on_written(std::size_t count) {
    written_ += count;
    if (written_ < head_.size() + body_.size()) return write_more();
    std::string().swap(body_);
    reserve_body(0);
    if (keeps_alive_ && !server_.is_stopping) return read_head();
    Error ignored;
    socket_.shutdown(tcp::socket::shutdown_send, ignored);
    set_timeout(linger_time);
    buffer_.clear();
    linger();
  }

  void linger() {
    socket_.async_read_some(buffer_.prepare(8192), [self = shared_from_this()](Error error, std::size_t) {
      if (!error && !self->is_late_) self->linger();
    });
  }

  tcp::socket socket_;
  asio::steady_timer timer_;
  Address peer_;
  ServerState& server_;
  boost::beast::flat_buffer buffer_{std::size_t{128} << 10};
  std::optional<wire::request_parser<wire::string_body>> parser_;  // Only while a request is being read.
  std::string head_;
  std::string body_;
  std::size_t written_ = 0;
  std::size_t held_ = 0;  // Its share of ServerState::large_bytes.
  bool has_head_ = false;
  bool keeps_alive_ = false;
  bool omits_body_ = false;
  bool has_sent_continue_ = false;
  bool is_late_ = false;
};

}  // namespace

class Server::Loop {
 public:
  explicit Loop(const Listening& listening) : server_{listening.limits} {
    if (!listening.proxy.empty()) server_.proxy = address_from(listening.proxy);
    const tcp::endpoint endpoint(address_from(listening.host), listening.port);
    try {
      acceptor_ = tcp::acceptor(context_, endpoint);
    } catch (const boost::system::system_error& failure) {
      throw Problem(failure.code() == asio::error::address_in_use
                        ? message("http.port_taken", std::to_string(listening.port))
                        : message("http.cannot_listen", listening.host, failure.code().message()),
                    Problem::Kind::refused);
    }
    port = acceptor_.local_endpoint().port();
    if (!listening.stops_at_signals) return;
    signals_.add(SIGTERM);
    signals_.add(SIGINT);
    signals_.async_wait([this](Error error, int) {
      if (!error) stop();
    });
  }

  void run(Service service) {
    server_.service = std::move(service);
    accept();
    context_.run();
  }

  void stop() {
    asio::post(context_, [this] {
      if (std::exchange(server_.is_stopping, true)) return;
      Error ignored;
      acceptor_.close(ignored);
      // A second signal then ends the process at once.
      signals_.cancel(ignored);
      signals_.clear(ignored);
      if (server_.service.wind_down) server_.service.wind_down();
      for (Session* session : server_.connections) session->close_if_idle();
    });
  }

  int port = 0;

 private:
  void accept() {
    acceptor_.async_accept([this](Error error, tcp::socket socket) {
      if (server_.is_stopping) return;
      if (error) {
        // Most likely out of descriptors, and trying again at once would spin.
        pause_.expires_after(std::chrono::milliseconds(50));
        return pause_.async_wait([this](Error) { accept(); });
      }
      const tcp::endpoint peer = socket.remote_endpoint(error);
      if (!error && server_.connections.size() < server_.limits.connections + most_turned_away) {
        socket.set_option(tcp::no_delay(true), error);
        socket.non_blocking(true, error);
        std::make_shared<Session>(std::move(socket), unmapped(peer.address()), server_)->start();
      }
      accept();
    });
  }

  ServerState server_;
  asio::io_context context_{1};
  tcp::acceptor acceptor_{context_};
  asio::signal_set signals_{context_};
  asio::steady_timer pause_{context_};
};

Server::Server(const Listening& listening) : loop_(std::make_unique<Loop>(listening)) {}
Server::~Server() = default;

int Server::port() const { return loop_->port; }
void Server::run(Service service) { loop_->run(std::move(service)); }
void Server::stop() { loop_->stop(); }

}  // namespace sekundant::http
