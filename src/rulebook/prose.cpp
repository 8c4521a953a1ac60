#include "rulebook/prose.h"

#include <algorithm>
#include <map>

#include "text/message.h"
#include "text/pattern.h"

namespace sekundant {
namespace {

using syntax::Expression;
using syntax::Statement;

struct WrittenSign {
  std::string_view shown;
  int binding = 0;
};

const WrittenSign& written_sign(const std::string& sign) {
  static const std::map<std::string, WrittenSign> known{
      {"or", {"", 1}},    {"and", {"", 2}},  {"==", {" = ", 4}}, {"!=", {" ≠ ", 4}}, {"<", {" < ", 4}},
      {"<=", {" ≤ ", 4}}, {">", {" > ", 4}}, {">=", {" ≥ ", 4}}, {"+", {" + ", 5}},  {"-", {" − ", 5}},
      {"*", {" × ", 6}},  {"/", {" ÷ ", 6}}, {"^", {"^", 8}}};
  return known.at(sign);
}

constexpr int sum_binding = 5;
constexpr int tightest_binding = 9;

int binding_of(const Expression& written) {
  switch (written.kind) {
    case Expression::Kind::binary: return written_sign(written.text).binding;
    case Expression::Kind::unary: return written.text == "not" ? 3 : 7;
    case Expression::Kind::within: return 4;
    case Expression::Kind::branch:
    case Expression::Kind::where:
    case Expression::Kind::extreme:
    case Expression::Kind::of:
    case Expression::Kind::answers: return 0;
    default: return tightest_binding;
  }
}

}  // namespace

Text Prose::operand(const Expression& written, int least_binding) const {
  return binding_of(written) < least_binding ? "(" + formula(written) + ")" : formula(written);
}

Text Prose::operation(const Expression& written) const {
  const WrittenSign& sign = written_sign(written.text);
  const Text left = operand(written.parts[0], sign.binding);
  const Text right = operand(written.parts[1], sign.binding + 1);
  if (sign.shown.empty()) return message(written.text == "or" ? "text.or" : "text.and", left, right);
  return left + sign.shown + right;
}

Text Prose::dice(const Expression& written) const {
  const auto is_number = [&](int part) { return written.parts[part].kind == Expression::Kind::number; };
  const auto bracketed = [&](int part) {
    return is_number(part) ? Text(written.parts[part].number) : "(" + formula(written.parts[part]) + ")";
  };
  // The notation of a d2 in this style, less its "d2", is the style alone.
  const std::string style = notation_of({1, 2, written.style}).substr(2);
  return (is_number(0) && written.parts[0].number == 1 ? Text() : bracketed(0)) + "d" +
         (written.style.fudge ? "F" : bracketed(1)) + style;
}

Text Prose::sentence(const Expression& written) const {
  const std::vector<Blank> blanks = blanks_of(written.text);
  Text text = lexicon_.sentence(written.text);
  for (const Language language : languages) {
    text.in(language) = fill_pattern(text.in(language), language, [&](const Blank& blank) {
      return "‹" +
             formula(written.parts[std::ranges::find(blanks, blank.name, &Blank::name) - blanks.begin()]) +
             "›";
    });
  }
  return text;
}

Text Prose::formula(const Expression& written) const {
  using Kind = Expression::Kind;
  const auto part = [&](int index, int least_binding = 0) {
    return operand(written.parts[index], least_binding);
  };
  switch (written.kind) {
    case Kind::number: return written.number;
    case Kind::percent: return Text(written.number) + "%";
    case Kind::yes_no: return message(written.number.is_zero() ? "referee.no" : "referee.yes");
    case Kind::none: return message("rulebook.none");
    case Kind::text: return message("language.quoted", written.text);
    case Kind::sentence: return sentence(written);
    case Kind::name: return lexicon_.label(written.text);
    case Kind::member:
      if (written.text == "value") return part(0);
      return message("rulebook.member", part(0, tightest_binding), lexicon_.label(written.text));
    case Kind::index: return part(0) + "[" + part(1) + "]";
    case Kind::unary:
      return written.text == "not" ? message("rulebook.not", part(0, 4))
                                   : (written.text == "-" ? "−" : "") + part(0, 8);
    case Kind::binary: return operation(written);
    case Kind::within: return message("rulebook.within", part(0, sum_binding), part(1), part(2));
    case Kind::branch: return message("rulebook.branch", part(0, 1), part(1, 1), part(2));
    case Kind::dice: return dice(written);
    case Kind::roll: return message("rulebook.roll", lexicon_.label(written.text));
    case Kind::range: return part(0) + "–" + part(1);
    case Kind::where: return message("rulebook.where", part(0), part(1));
    case Kind::extreme:
      return message(written.text == "least" ? "rulebook.least" : "rulebook.most", part(0), part(1));
    case Kind::of: return message("rulebook.of", part(0), part(1));
    case Kind::answers: return message("rulebook.answers", part(0));
    case Kind::call: break;
  }
  std::vector<Text> arguments;
  arguments.reserve(written.parts.size());
  for (const Expression& argument : written.parts) arguments.push_back(formula(argument));
  return applied(lexicon_.label(written.text), arguments);
}

Text Prose::signature(const syntax::Name& name, const std::vector<syntax::Name>& parameters) const {
  std::vector<Text> labels;
  labels.reserve(parameters.size());
  for (const syntax::Name& parameter : parameters) labels.push_back(lexicon_.label(parameter.text));
  return labels.empty() ? lexicon_.label(name.text) : applied(lexicon_.label(name.text), labels);
}

Text Prose::head(const Statement& written) const {
  using Kind = Statement::Kind;
  const auto part = [&](int index) { return formula(written.parts[index]); };
  const auto assignment = [&] {
    if (written.word == "=") return part(0) + " = " + part(1);
    const WrittenSign& sign = written_sign(written.word.substr(0, 1));
    return part(0) + " = " + part(0) + sign.shown + operand(written.parts[1], sign.binding + 1);
  };
  const bool bare = written.parts.empty();
  switch (written.kind) {
    case Kind::assign: return assignment();
    case Kind::keep: return message("rulebook.keep", assignment());
    case Kind::perform: return part(0);
    case Kind::needs: return message("rulebook.needs", part(0));
    case Kind::give: return bare ? message("rulebook.done") : message("rulebook.give", part(0));
    case Kind::stop: return message("rulebook.stop");
    case Kind::draw: return message("rulebook.draw");
    case Kind::wins: return message("rulebook.wins", part(0));
    case Kind::becomes: return part(0) + " → " + part(1);
    case Kind::passes: return message("rulebook.passes", part(0));
    case Kind::moves: return message("rulebook.moves", part(0));
    case Kind::anyone: return message("rulebook.anyone");
    case Kind::secretly: return message("rulebook.secretly");
    case Kind::choose: return message("rulebook.choose", bare ? lexicon_.label("random") : part(0));
    case Kind::branch: return message("rulebook.if", part(0));
    case Kind::repeat: return bare ? message("rulebook.repeat") : message("rulebook.times", part(0));
    case Kind::rounds: return bare ? message("rulebook.each_round") : message("rulebook.rounds", part(0));
    case Kind::each: {
      if (written.word.empty()) return message("rulebook.each", lexicon_.label(written.name.text), part(0));
      const Text order =
          message(written.word == "least" ? "rulebook.ascending" : "rulebook.descending", part(0), part(1));
      return message("rulebook.each", lexicon_.label(written.name.text), order);
    }
    case Kind::say:
    case Kind::quietly: break;
  }
  return {};
}

std::vector<Text> Prose::lines(const syntax::Block& block, int depth) const {
  std::vector<Text> all;
  const Text indent = std::string(2 * static_cast<std::size_t>(depth), ' ');
  const auto add_body = [&](const Text& head_line, const syntax::Block& body) {
    const std::vector<Text> inner = lines(body, head_line.empty() ? depth : depth + 1);
    if (!head_line.empty()) all.push_back(indent + head_line);
    all.insert(all.end(), inner.begin(), inner.end());
  };
  for (const Statement& written : block) {
    const Statement* link = &written;
    add_body(head(written), written.body);
    for (; link->word == "else if"; link = &link->otherwise.front()) {
      add_body(message("rulebook.else_if", formula(link->otherwise.front().parts[0])),
               link->otherwise.front().body);
    }
    if (!link->otherwise.empty()) add_body(message("rulebook.else"), link->otherwise);
    if (written.until) all.push_back(indent + message("rulebook.until", formula(*written.until)));
  }
  if (all.empty() && !block.empty() && block.back().kind == Statement::Kind::say) {
    all.push_back(indent + formula(block.back().parts[0]));
  }
  return all;
}

}  // namespace sekundant
