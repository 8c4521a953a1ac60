#include "front/messengers/vk_api.h"

#include <set>

namespace sekundant::messengers {

// Two in a tenth of a second, since twenty at once would leave nothing for the rest of their second.
VkMethods::VkMethods(Api& api)
    : api_(api), requests_({2, Seconds(0.1) / api.endpoint.pace}, api.endpoint.stop) {}

Document VkMethods::call(const std::string& method, const http::Pairs& parameters) {
  Document arguments = Document::table();
  for (const auto& [key, value] : parameters) arguments.set(key, value);
  std::unique_lock lock(mutex_);
  std::future<Document> result =
      waiting_.emplace_back(Waiting{method, parameters, "API." + method + "(" + arguments.json() + ")"})
          .result.get_future();
  const auto is_done = [&] { return result.wait_for(Seconds(0)) == std::future_status::ready; };
  while (true) {
    changed_.wait(lock, [&] { return is_done() || (!has_leader_ && !waiting_.empty()); });
    if (is_done()) return result.get();
    has_leader_ = true;
    lock.unlock();
    std::list<Waiting> batch;
    try {
      const std::lock_guard turn(requests_);
      batch = take_batch();
      send(batch);
    } catch (...) {
      if (batch.empty()) batch = take_batch();
      for (Waiting& one : batch) one.result.set_exception(std::current_exception());
    }
    lock.lock();
    changed_.notify_all();
  }
}

std::list<VkMethods::Waiting> VkMethods::take_batch() {
  constexpr std::size_t most_calls = 25;
  // VK states no limit on a script's length, so this is a cautious one.
  constexpr std::size_t most_bytes = 30'000;
  const std::lock_guard lock(mutex_);
  std::list<Waiting> batch;
  for (std::size_t bytes = 0; !waiting_.empty() && batch.size() < most_calls;) {
    bytes += waiting_.front().code.size();
    if (bytes > most_bytes && !batch.empty()) break;
    batch.splice(batch.end(), waiting_, waiting_.begin());
  }
  has_leader_ = false;
  changed_.notify_all();
  return batch;
}

void VkMethods::send(std::list<Waiting>& batch) {
  if (batch.size() == 1)
    return batch.front().result.set_value(
        request(batch.front().method, batch.front().parameters)["response"]);
  std::string calls;
  for (const Waiting& one : batch) calls += (calls.empty() ? "" : ",") + one.code;
  const Document reply = request("execute", {{"code", "return [" + calls + "];"}});
  // A call that has failed gives false, and the errors are listed apart, in their order.
  for (std::size_t place = 0, errors = 0; Waiting & one : batch) {
    const Document& result = reply["response"].at(place++);
    if (result.is_null() || result == Document(false)) {
      one.result.set_exception(
          std::make_exception_ptr(failure_of(one.method, reply["execute_errors"].at(errors++), 200)));
    } else {
      one.result.set_value(result);
    }
  }
}

Document VkMethods::request(const std::string& method, http::Pairs form) {
  form.insert(form.end(), {{"access_token", api_.endpoint.token}, {"v", vk_api_version}});
  Reply reply = api_.send({"POST",
                           api_.endpoint.url + "/method/" + method,
                           {{"Content-Type", "application/x-www-form-urlencoded"}},
                           http::encode_form(form)});
  if (reply.json.find("response") != nullptr) return std::move(reply.json);
  Failure failure = failure_of(method, reply.json["error"], reply.response.status);
  // A refusal of the whole says nothing against any one of its calls.
  if (method == "execute" && failure.kind == Failure::Kind::refused) failure.kind = Failure::Kind::transient;
  throw Failure(failure);
}

Failure VkMethods::failure_of(const std::string& method, const Document& error, int status) const {
  const std::int64_t code = error["error_code"].whole();
  const std::string why =
      method + ": " + std::to_string(code == 0 ? status : code) + " " + error["error_msg"].text();
  if (code == 6) return api_.failure(Failure::Kind::transient, why, Seconds(1) / api_.endpoint.pace);
  if (code == 5 || code == 27) return api_.failure(Failure::Kind::bad_token, why);
  // Unknown, flood control, the server's own fault, a method's quota, and no answer from the API at all.
  return api_.failure(std::set<std::int64_t>{1, 9, 10, 29, 0}.contains(code) ? Failure::Kind::transient
                                                                             : Failure::Kind::refused,
                      why);
}

}  // namespace sekundant::messengers
