// The charts of a published site, from one publishing to the next. It is safe for threads.
#pragma once

#include <functional>
#include <map>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace sekundant::web {

class KeptCharts {
 public:
  // A file that cannot be read is as good as none, since all of it can be worked out again.
  explicit KeptCharts(std::string_view file);

  std::vector<double> remembered(const std::string& key, const std::function<std::vector<double>()>& work);
  // With only what was asked for.
  std::string file() const;

 private:
  using Numbers = std::map<std::string, std::vector<double>, std::less<>>;
  Numbers earlier_;
  Numbers used_;
  std::mutex mutex_;
};

}  // namespace sekundant::web
