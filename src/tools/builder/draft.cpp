#include "tools/builder/draft.h"

#include <algorithm>

#include "base/text/message.h"
#include "base/text/unicode.h"

namespace sekundant::builder {

Lines& operator+=(Lines& first, const Lines& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Lines operator+(Lines first, const Lines& second) { return first += second; }

Lines block(const std::string& head, const Lines& body) {
  if (body.empty()) return {};
  Lines lines{head + ":"};
  for (const std::string& line : body) lines.push_back("    " + line);
  return lines;
}

Lines spaced(const Lines& declaration) { return declaration.empty() ? declaration : Lines{""} + declaration; }

// The whole file's tables are aligned at the end, when their words are final.
Lines table_lines(const std::vector<std::vector<std::string>>& rows) {
  Lines lines;
  for (const std::vector<std::string>& cells : rows)
    lines.push_back(join({cells.begin(), cells.end()}, " ").in(Language::en));
  return lines;
}

std::string plain_text(const std::string& typed) {
  return replace_all(replace_all(typed, "{", "{{"), "}", "}}");
}

std::string Draft::quoted(const Text& sentence) const {
  return '"' + replace_all(sentence.in(design.names.language()), "\"", "'") + '"';
}

Lines Draft::described(const std::string& head, const std::vector<Text>& sentences, const Lines& body) const {
  Lines lines{head};
  for (const Text& paragraph : sentences) lines.push_back("        " + quoted(paragraph));
  if (body.empty()) return lines;
  const Lines rest = block(lines.back(), body);
  lines.pop_back();
  return lines + rest;
}

void Draft::note_use(const std::string& source, const Text& purpose) {
  std::vector<Text>& known = purposes_[source];
  if (!purpose.empty() && std::ranges::count(known, purpose) == 0) known.push_back(purpose);
}

std::string Draft::text(const Formula& formula, const Parties& parties, const Text& purpose) {
  for (const std::string& source : formula.sources) note_use(source, purpose);
  return formula.text(parties);
}

std::string Draft::term(const Formula& formula, const Parties& parties, const Text& purpose) {
  const std::string plain = text(formula, parties, purpose);
  return formula.is_sum ? "(" + plain + ")" : plain;
}

std::string Draft::rounded(const std::string& value, bool is_fraction) const {
  if (!is_fraction || design.rounding == "never") return value;
  return (design.rounding.empty() ? "round" : design.rounding) + "(" + value + ")";
}

std::string Draft::whole(const Formula& formula, const Parties& parties, const Text& purpose) {
  const std::string plain = text(formula, parties, purpose);
  return formula.is_fraction ? "floor(" + plain + ")" : plain;
}

std::string Draft::full(const Pool& pool) {
  with_full_.insert(pool.name);
  return name(message("builder.name.full", pool.name));
}

std::string Draft::restore(const Pool& pool, const std::string& fighter, const std::string& amount) {
  const std::string place = fighter + "." + pool.name;
  return place + " = min(" + fighter + "." + full(pool) + ", " + place + " + " + amount + ")";
}

Lines Draft::hurt(const std::string& victim, const std::string& other, const std::string& amount) {
  const bool is_together = design.order == "together";
  if (design.is_for_points()) {
    const Lines lines{other + "." + name(message("builder.name.points")) + " += " + amount};
    return is_together ? lines : lines + win_on_points(other);
  }
  if (is_together) return {victim + "." + name(message("builder.name.taken")) + " += " + amount};
  return {victim + "." + design.health.name + " -= " + amount};
}

Lines Draft::win_on_points(const std::string& fighter) {
  const std::string points = name(message("builder.name.points"));
  const std::string own = fighter + "." + points;
  const std::string rival = fighter + ".opponent." + points;
  std::string condition =
      (design.ending == "lead" ? own + " - " + rival : own) + " >= " + std::to_string(design.goal);
  if (design.ending == "score" && design.order == "together") condition += " and " + own + " > " + rival;
  return block("if " + condition, {fighter + " wins"});
}

}  // namespace sekundant::builder
