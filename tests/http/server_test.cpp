// The server's limits, over real sockets on loopback.
#include "front/http/server.h"

#include <arpa/inet.h>
#include <gmock/gmock.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "front/http/rate.h"
#include "front/http/workers.h"

namespace sekundant::http {
namespace {

using testing::EndsWith;
using testing::StartsWith;

class Wire {
 public:
  // Any loopback address but the first stands for another machine.
  explicit Wire(int port, int machine = 0) : socket_(::socket(AF_INET, SOCK_STREAM, 0)) {
    const sockaddr_in own{AF_INET, 0, {htonl(INADDR_LOOPBACK + machine)}};
    EXPECT_EQ(::bind(socket_, reinterpret_cast<const sockaddr*>(&own), sizeof own), 0);
    const sockaddr_in address{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    EXPECT_EQ(::connect(socket_, reinterpret_cast<const sockaddr*>(&address), sizeof address), 0);
  }
  ~Wire() { ::close(socket_); }
  Wire(const Wire&) = delete;
  Wire& operator=(const Wire&) = delete;

  void send(const std::string& bytes) const { ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL); }
  // Sends, and reads until the server closes.
  std::string ask(const std::string& bytes) const {
    send(bytes);
    std::string all;
    for (char byte = 0; ::read(socket_, &byte, 1) == 1;) all += byte;
    return all;
  }

 private:
  int socket_;
};

void echo(const Request& request, const Reply& reply) {
  reply({200, {}, request.client + " " + request.body});
}

struct Running {
  explicit Running(const Listening& listening, const std::function<void(Request, Reply)>& handle = echo)
      : server(listening), thread([this, handle] {
          server.run({handle,
                      [](int status, const Request&) { return Response{status}; },
                      {},
                      [](const Request& head) { return head.target == "/upload"; }});
        }) {}
  ~Running() { server.stop(); }
  std::string ask(const std::string& bytes) const { return Wire(server.port()).ask(bytes); }

  Server server;
  std::jthread thread;
};

std::string post(const std::string& body, const std::string& headers = {}) {
  return "POST / HTTP/1.1\r\nConnection: close\r\n" + headers +
         "Content-Length: " + std::to_string(body.size()) + "\r\n\r\n" + body;
}

TEST(Server, HoldsItsLimitsOnSize) {
  const Running running({.limits = {.body_bytes = 100, .header_bytes = 300}});
  EXPECT_THAT(running.ask(post(std::string(100, 'x'))), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(running.ask(post(std::string(101, 'x'))), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(running.ask("POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n65\r\n" +
                          std::string(101, 'x') + "\r\n0\r\n\r\n"),
              StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(running.ask(post("", "A: " + std::string(200, 'x') + "\r\n")), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(running.ask(post("", "A: " + std::string(301, 'x') + "\r\n")), StartsWith("HTTP/1.1 431"));
  EXPECT_THAT(running.ask("nonsense\r\n\r\n"), StartsWith("HTTP/1.1 400"));
}

std::string upload(const std::string& body) {
  return "POST /upload" + post(body).substr(std::string("POST /").size());
}

TEST(Server, TakesALargerBodyOnlyForAnUpload) {
  const Running running({.limits = {.body_bytes = 100, .upload_bytes = 300}});
  EXPECT_THAT(running.ask(upload(std::string(300, 'x'))), StartsWith("HTTP/1.1 200"));
  EXPECT_THAT(running.ask(upload(std::string(301, 'x'))), StartsWith("HTTP/1.1 413"));
  EXPECT_THAT(running.ask(post(std::string(101, 'x'))), StartsWith("HTTP/1.1 413"));
}

TEST(Server, LargeBodiesShareOneBudget) {
  std::promise<Reply> held;
  const Running running({.limits = {.body_bytes = 100, .upload_bytes = 300, .large_bytes = 400}},
                        [&](const Request& request, Reply reply) {
                          request.body.starts_with('h') ? held.set_value(std::move(reply))
                                                        : echo(request, reply);
                        });
  const Wire first(running.server.port());
  first.send(upload(std::string(300, 'h')));
  const Reply reply = held.get_future().get();
  EXPECT_THAT(running.ask(upload(std::string(101, 'x'))), StartsWith("HTTP/1.1 503"));
  EXPECT_THAT(running.ask(post(std::string(100, 'x'))), StartsWith("HTTP/1.1 503"))
      << "Its echo is the large one.";
  EXPECT_THAT(running.ask(post("small")), StartsWith("HTTP/1.1 200"));
  reply({});
  first.ask("");
  EXPECT_THAT(running.ask(upload(std::string(300, 'x'))), StartsWith("HTTP/1.1 200"));
}

TEST(Server, AnswersRequestsInOrderOnOneConnection) {
  EXPECT_THAT(Running({}).ask("POST / HTTP/1.1\r\nContent-Length: 3\r\n\r\none" + post("two")),
              testing::AllOf(testing::HasSubstr(" oneHTTP/1.1 200"), EndsWith(" two")));
}

TEST(Server, GivesUpOnARequestThatStalls) {
  const Running running({.limits = {.request_time = std::chrono::seconds(2)}});
  EXPECT_THAT(running.ask("POST / HTTP/1.1\r\nContent-Length: 5\r\n\r\nab"), StartsWith("HTTP/1.1 408"));
}

TEST(Server, TurnsAwayConnectionsPastTheLimit) {
  const Running running({.limits = {.connections = 2}});
  const Wire first(running.server.port());
  const Wire second(running.server.port());
  EXPECT_THAT(running.ask(post("")), StartsWith("HTTP/1.1 503"));
  EXPECT_THAT(second.ask(post("")), StartsWith("HTTP/1.1 200"));
}

TEST(Server, LimitsEachAddressButItsOwnAndItsProxys) {
  const Running running({.proxy = "127.0.0.2", .limits = {.connections_per_client = 2}});
  const int port = running.server.port();
  for (const int machine : {0, 1, 2, 3}) {
    const Wire first(port, machine);
    const Wire second(port, machine);
    EXPECT_THAT(Wire(port, machine).ask(post("")), StartsWith(machine < 2 ? "HTTP/1.1 200" : "HTTP/1.1 429"));
    EXPECT_THAT(second.ask(post("")), StartsWith("HTTP/1.1 200"));
  }
}

TEST(Server, BelievesOnlyWhatItsProxyAdded) {
  const std::string request = post("", "X-Forwarded-For: 192.0.2.1, 2001:db8::5\r\n");
  EXPECT_THAT(Running({.proxy = "127.0.0.1"}).ask(request), EndsWith("\n2001:db8:: "));
  EXPECT_THAT(Running({}).ask(request), EndsWith("\n127.0.0.1 "));
}

TEST(Server, FinishesWhatIsInFlightWhenStopped) {
  std::promise<Reply> held;
  Running running({}, [&](const Request&, Reply reply) { held.set_value(std::move(reply)); });
  const Wire idle(running.server.port());
  const Wire busy(running.server.port());
  busy.send("GET / HTTP/1.1\r\n\r\n");
  const Reply reply = held.get_future().get();
  running.server.stop();
  EXPECT_EQ(idle.ask(""), "");
  reply({200, {}, "late"});
  EXPECT_THAT(busy.ask(""), EndsWith("Connection: close\r\n\r\nlate"));
}

TEST(RateLimit, AllowsAMinutesWorthAndThenOneAtATime) {
  RateLimit limit(std::chrono::minutes(1));
  const RateLimit::Moment now = RateLimit::Moment() + std::chrono::hours(1);
  for (int request = 0; request < 3; ++request) EXPECT_EQ(limit.admit("a", 3, now), 0);
  EXPECT_EQ(limit.admit("a", 3, now), 20);
  EXPECT_EQ(limit.admit("a", 3, now + std::chrono::seconds(20)), 0);
  EXPECT_EQ(limit.admit("a", 3, now + std::chrono::seconds(21)), 19);
  limit.spend("b", 3, now, 6);
  EXPECT_EQ(limit.admit("b", 3, now), 80) << "A debt is paid off first.";
}

TEST(Workers, MembersGoFirstAndClientsTakeTurnsWithinTheirPlaces) {
  std::promise<void> begun;
  std::promise<void> released;
  std::string taken;
  std::string done;
  {
    Workers workers({}, {.per_group = 6, .per_client = 2, .per_local_client = 3});
    workers.offer({"x"}, [&] {
      return [&] {
        begun.set_value();
        released.get_future().wait();
      };
    });
    begun.get_future().wait();
    for (const char name : std::string("aaaLLLLbcMMM")) {
      const bool has_place =
          workers.offer({{name}, name == 'M', name == 'L'}, [&] { return [&done, name] { done += name; }; });
      taken += has_place ? name : '-';
    }
    released.set_value();
  }
  EXPECT_EQ(taken, "aa-LLL-b-MM-");
  EXPECT_EQ(done, "MMaLbaLL");
}

TEST(Workers, GroupsTakeTurnsAndNoneHoldsEveryThread) {
  std::promise<void> released;
  std::promise<void> other_done;
  std::string done;
  {
    Workers workers({.count = 2, .per_group = 1}, {.per_group = 9, .per_client = 9});
    for (int job = 0; job < 2; ++job)
      workers.offer({.group = "slow"}, [&] {
        return [&done, job, wait = job == 0 ? released.get_future().share() : std::shared_future<void>()] {
          if (job == 0) wait.wait();
          done += 's';
        };
      });
    workers.offer({.group = "other"}, [&] {
      return [&] {
        done += 'o';
        other_done.set_value();
      };
    });
    other_done.get_future().wait();
    released.set_value();
  }
  EXPECT_EQ(done, "oss");

  std::promise<void> begun;
  released = {};
  done.clear();
  {
    Workers workers({}, {.per_group = 9, .per_client = 9, .in_all = 5});
    workers.offer({.group = "a"}, [&] {
      return [&] {
        begun.set_value();
        released.get_future().wait();
      };
    });
    begun.get_future().wait();
    for (const char group : std::string("aaabbc"))
      workers.offer({.group = {group}}, [&] { return [&done, group] { done += group; }; });
    released.set_value();
  }
  EXPECT_EQ(done, "babaa");
}

}  // namespace
}  // namespace sekundant::http
