// One outgoing connection, plain or TLS, as a stream for Beast. It is one type for both kinds and takes one
// type of handler, since each further type would compile all of Beast's and Asio's operations again.
#pragma once

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/core/buffers_range.hpp>
#include <boost/beast/core/buffers_to_string.hpp>
#include <functional>

#include "front/http/client.h"

namespace sekundant::http {

class Connection {
 public:
  using Clock = std::chrono::steady_clock;
  using Error = boost::system::error_code;
  using Done = std::function<void(Error, std::size_t)>;
  using executor_type = boost::asio::io_context::executor_type;

  Connection(const Url& url, const std::optional<Url>& proxy, std::stop_token stop);

  // All operations from here on share this time. After a stop, at most `grace` of it is left.
  void set_timeout(Clock::duration time, Clock::duration grace = {});
  // Runs the operations that were begun until `is_done`. False if the time ran out first.
  bool run_until(const bool& is_done);
  // Begins an operation and waits for it. Throws a NetworkError if it fails or is late.
  std::size_t await(const std::function<void(Done)>& begin);
  // False if the other side has closed it, or has sent what nobody asked for.
  bool is_reusable();
  NetworkError failure(const std::string& cause) const { return NetworkError{host_ + ": " + cause}; }

  executor_type get_executor() { return context_.get_executor(); }
  void close();

  template <typename Buffers, typename Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    boost::asio::mutable_buffer first;
    for (const boost::asio::mutable_buffer buffer : boost::beast::buffers_range_ref(buffers)) {
      if (first.size() == 0) first = buffer;
    }
    read(first, copyable(std::forward<Handler>(handler)));
  }
  template <typename Buffers, typename Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    write(boost::beast::buffers_to_string(buffers), copyable(std::forward<Handler>(handler)));
  }

  void write_now(const std::string& bytes);

 private:
  template <typename Handler>
  static Done copyable(Handler handler) {
    return [held = std::make_shared<Handler>(std::move(handler))](Error error, std::size_t bytes) {
      (*held)(error, bytes);
    };
  }

  void read(boost::asio::mutable_buffer buffer, Done done);
  // Unlike read(), it is done only when all the bytes have gone.
  void write(std::string bytes, Done done);
  void connect(const std::string& host, const std::string& port);
  void tunnel_by_http(const Url& proxy, const std::string& authority);
  void tunnel_by_socks(const Url& proxy, const std::string& host, int port);
  void begin_tls(const std::string& host);
  std::string read_now(std::size_t bytes);

  std::string host_;
  std::stop_token stop_;
  Clock::time_point deadline_;
  Clock::duration grace_{};
  boost::asio::io_context context_{1};
  boost::asio::ip::tcp::socket socket_{context_};
  std::optional<boost::asio::ssl::stream<boost::asio::ip::tcp::socket&>> tls_;
};

inline constexpr std::chrono::seconds call_time{20};

// "host" or "host:port", as the address has it.
inline std::string authority_of(const Url& url) {
  return url.port.empty() ? url.host : url.host + ":" + url.port;
}

}  // namespace sekundant::http
