#include "front/http/internal/connection.h"

#include <openssl/evp.h>
#include <boost/asio/connect.hpp>
#include <boost/asio/ssl/host_name_verification.hpp>
#include <boost/asio/write.hpp>

namespace sekundant::http {
namespace {

using boost::asio::ip::tcp;
namespace ssl = boost::asio::ssl;

// The system's authorities, or those that SSL_CERT_FILE names.
ssl::context& trusted_authorities() {
  static ssl::context context = [] {
    ssl::context made(ssl::context::tls_client);
    SSL_CTX_set_min_proto_version(made.native_handle(), TLS1_2_VERSION);
    made.set_default_verify_paths();
    made.set_verify_mode(ssl::verify_peer);
    return made;
  }();
  return context;
}

std::string without_brackets(const std::string& host) {
  return host.starts_with('[') ? host.substr(1, host.size() - 2) : host;
}

std::string base64(const std::string& bytes) {
  std::string text(4 * (bytes.size() / 3 + 1) + 1, '\0');
  text.resize(EVP_EncodeBlock(reinterpret_cast<unsigned char*>(text.data()),
                              reinterpret_cast<const unsigned char*>(bytes.data()),
                              static_cast<int>(bytes.size())));
  return text;
}

std::string with_length(const std::string& text) { return static_cast<char>(text.size()) + text; }

}  // namespace

Connection::Connection(const Url& url, const std::optional<Url>& proxy, std::stop_token stop)
    : host_(url.host), stop_(std::move(stop)) {
  const bool is_secure = url.scheme == "https" || url.scheme == "wss";
  const std::string port = !url.port.empty() ? url.port : is_secure ? "443" : "80";
  set_timeout(call_time);
  if (!proxy) {
    connect(url.host, port);
  } else {
    host_ = "proxy " + proxy->host;
    connect(proxy->host, proxy->port.empty() ? "1080" : proxy->port);
    proxy->scheme == "http" ? tunnel_by_http(*proxy, url.host + ":" + port)
                            : tunnel_by_socks(*proxy, without_brackets(url.host), std::stoi(port));
    host_ = url.host;
  }
  if (is_secure) begin_tls(without_brackets(url.host));
}

void Connection::set_timeout(Clock::duration time, Clock::duration grace) {
  deadline_ = Clock::now() + time;
  grace_ = grace;
}

bool Connection::run_until(const bool& is_done) {
  constexpr std::chrono::milliseconds stop_check_interval{200};
  context_.restart();
  while (!is_done && Clock::now() < deadline_) {
    context_.run_one_for(std::min<Clock::duration>(stop_check_interval, deadline_ - Clock::now()));
    if (stop_.stop_requested()) deadline_ = std::min(deadline_, Clock::now() + grace_);
  }
  return is_done;
}

// An operation that is late is never resumed: whoever catches the error drops the connection.
std::size_t Connection::await(const std::function<void(Done)>& begin) {
  bool is_done = false;
  Error result;
  std::size_t count = 0;
  begin([&](Error error, std::size_t bytes) {
    is_done = true;
    result = error;
    count = bytes;
  });
  if (!run_until(is_done)) throw failure("timed out");
  if (result) throw failure(result.message());
  return count;
}

bool Connection::is_reusable() {
  char byte = 0;
  return ::recv(socket_.native_handle(), &byte, 1, MSG_PEEK | MSG_DONTWAIT) < 0 && errno == EAGAIN;
}

void Connection::close() {
  Error ignored;
  static_cast<void>(socket_.close(ignored));  // NOLINT(bugprone-unused-return-value)
}

void Connection::read(boost::asio::mutable_buffer buffer, Done done) {
  tls_ ? tls_->async_read_some(buffer, std::move(done)) : socket_.async_read_some(buffer, std::move(done));
}

void Connection::write(std::string bytes, Done done) {
  const auto held = std::make_shared<std::string>(std::move(bytes));
  Done keeping = [held, then = std::move(done)](Error error, std::size_t count) { then(error, count); };
  tls_ ? boost::asio::async_write(*tls_, boost::asio::buffer(*held), std::move(keeping))
       : boost::asio::async_write(socket_, boost::asio::buffer(*held), std::move(keeping));
}

void Connection::write_now(const std::string& bytes) {
  await([&](Done done) { write(bytes, std::move(done)); });
}

std::string Connection::read_now(std::size_t bytes) {
  std::string text(bytes, '\0');
  for (std::size_t have = 0; have < bytes;)
    have += await([&](Done done) { read(boost::asio::buffer(text) + have, std::move(done)); });
  return text;
}

void Connection::connect(const std::string& host, const std::string& port) {
  tcp::resolver resolver(context_);
  tcp::resolver::results_type found;
  // The default asks for this machine's own addresses, by a kind of socket that the systemd unit forbids.
  await([&](Done done) {
    resolver.async_resolve(
        without_brackets(host), port, tcp::resolver::numeric_service,
        [&found, then = std::move(done)](Error error, tcp::resolver::results_type results) {
          found = std::move(results);
          then(error, 0);
        });
  });
  await([&](Done done) {
    boost::asio::async_connect(
        socket_, found, [then = std::move(done)](Error error, const tcp::endpoint&) { then(error, 0); });
  });
  Error ignored;
  static_cast<void>(
      socket_.set_option(tcp::no_delay(true), ignored));  // NOLINT(bugprone-unused-return-value)
}

// RFC 9110, 9.3.6. It reads byte by byte, since what follows the head belongs to the tunnel.
void Connection::tunnel_by_http(const Url& proxy, const std::string& authority) {
  constexpr std::size_t longest_head = 16'384;
  std::string request = "CONNECT " + authority + " HTTP/1.1\r\nHost: " + authority + "\r\n";
  if (!proxy.user.empty())
    request += "Proxy-Authorization: Basic " + base64(proxy.user + ":" + proxy.password) + "\r\n";
  write_now(request + "\r\n");
  std::string head;
  while (!head.ends_with("\r\n\r\n") && head.size() < longest_head) head += read_now(1);
  const std::string status = head.substr(head.find(' ') + 1, 3);
  if (!status.starts_with('2')) throw failure("status " + status);
}

// RFC 1928, and RFC 1929 for the password.
void Connection::tunnel_by_socks(const Url& proxy, const std::string& host, int port) {
  constexpr char version = 5;
  constexpr char by_name = 3;
  const char method = proxy.user.empty() ? 0 : 2;
  write_now({version, 1, method});
  if (read_now(2) != std::string{version, method}) throw failure("another way to sign in is wanted");
  if (method != 0) {
    write_now("\x01" + with_length(proxy.user) + with_length(proxy.password));
    if (read_now(2)[1] != 0) throw failure("wrong name or password");
  }
  write_now(std::string{version, 1, 0, by_name} + with_length(host) +
            std::string{static_cast<char>(port >> 8), static_cast<char>(port)});
  const std::string reply = read_now(4);
  if (reply[1] != 0) throw failure("reply " + std::to_string(reply[1]));
  const std::size_t address = reply[3] == by_name ? static_cast<unsigned char>(read_now(1)[0])
                              : reply[3] == 1     ? 4
                                                  : 16;
  read_now(address + 2);
}

void Connection::begin_tls(const std::string& host) {
  auto& tls = tls_.emplace(socket_, trusted_authorities());
  tls.set_verify_callback(ssl::host_name_verification(host));
  SSL_set_tlsext_host_name(tls.native_handle(), host.c_str());
  await([&](Done done) {
    tls.async_handshake(ssl::stream_base::client, [then = std::move(done)](Error error) { then(error, 0); });
  });
}

}  // namespace sekundant::http
