#include "front/cli/output.h"

#include <ostream>

#include "base/text/message.h"
#include "front/cli/files.h"

namespace sekundant::cli {

void check_output_flags(const Call& call) {
  for (const char* other : {"json", "format", "forum"}) {
    for (const char* table : {"csv", "excel"}) call.refuse_together(table, other);
  }
  const std::optional<std::string> plot = call.value("plot");
  // This also keeps a slip of the hand from writing over a fight file.
  if (plot && !plot->ends_with(".svg") && !plot->ends_with(".SVG"))
    throw Call::place_of("plot").problem(message("calculation.not_svg"));
}

void deliver(const Call& call, const ops::Answer& answer) {
  const Report& report = answer.report;
  std::ostream& out = call.console().out;
  if (const auto plot = call.value("plot")) write_file(*plot, svg_file(report.figure, call.language()));
  if (answer.file) {
    answer.file([&](std::string_view piece) { out << piece; });
  } else if (call.has("excel")) {
    out << report.csv_for_excel(call.language());
  } else if (call.has("csv")) {
    out << report.csv();
  } else if (call.wants_json() || !call.has_page()) {
    call.print_json(report.json);
  } else {
    call.print(call.format() == PageFormat::html ? report.illustrated() : report.page);
  }
  if (!answer.next_step.empty()) call.tell("\n" + answer.next_step);
  if (!answer.failure.empty()) throw Problem(answer.failure, Problem::Kind::refused);
}

}  // namespace sekundant::cli
