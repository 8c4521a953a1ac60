#include "front/site/frame/kept_charts.h"

#include <charconv>

#include "base/document/parse.h"
#include "base/text/problem.h"

namespace sekundant::web {

KeptCharts::KeptCharts(std::string_view file) {
  Document charts;
  try {
    charts = parse_json(file, "");
  } catch (const Problem&) {
    return;
  }
  for (const Document& chart : charts.items()) {
    std::vector<double>& numbers = earlier_[chart["key"].text()];
    for (const Document& number : chart["numbers"].items()) {
      const std::string& digits = number.text();
      std::from_chars(digits.data(), digits.data() + digits.size(), numbers.emplace_back());
    }
  }
}

std::vector<double> KeptCharts::remembered(const std::string& key,
                                           const std::function<std::vector<double>()>& work) {
  const auto kept = earlier_.find(key);
  std::vector<double> numbers = kept != earlier_.end() ? kept->second : work();
  const std::scoped_lock lock(mutex_);
  return used_[key] = std::move(numbers);
}

std::string KeptCharts::file() const {
  Document charts = Document::list();
  for (const auto& [key, numbers] : used_) {
    Document listed = Document::list();
    for (const double number : numbers) listed.push(number);
    charts.push(Document::table({{"key", key}, {"numbers", std::move(listed)}}));
  }
  return charts.json();
}

}  // namespace sekundant::web
