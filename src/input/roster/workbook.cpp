// Reads the cells of an .xlsx file, which is a zip of XML.
#include <minizip/unzip.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <map>
#include <memory>
#include <pugixml.hpp>

#include "input/roster/grid.h"
#include "text/message.h"
#include "text/problem.h"
#include "text/unicode.h"

namespace sekundant::roster {
namespace {

// In bytes: all that is unpacked, and again all the cells' text, since a small file can stand for far more.
constexpr std::size_t largest_workbook = std::size_t{32} << 20;

// Some programs put a prefix such as "x:" before every name.
bool is_named(const char* full, std::string_view name) {
  const std::string_view text(full);
  return text.substr(text.find(':') + 1) == name;
}

std::vector<pugi::xml_node> children(pugi::xml_node parent, std::string_view name) {
  std::vector<pugi::xml_node> found;
  for (const pugi::xml_node node : parent) {
    if (is_named(node.name(), name)) found.push_back(node);
  }
  return found;
}

pugi::xml_node child(pugi::xml_node parent, std::string_view name) {
  return parent.find_child([&](pugi::xml_node node) { return is_named(node.name(), name); });
}

std::string rich_text(pugi::xml_node node) {
  std::string text = child(node, "t").text().get();
  for (const pugi::xml_node run : children(node, "r")) text += child(run, "t").text().get();
  return text;
}

// A day or a year outside quotes and brackets, as in `dd.mm.yyyy` but not `0 "days"` or `[Red]0`.
bool is_date_format(std::string_view code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    if (code[at] == '\\') {
      ++at;
    } else if (code[at] == '"' || code[at] == '[') {
      at = std::min(code.size(), code.find(code[at] == '[' ? ']' : '"', at + 1));
    } else if (std::string_view("dDyY").find(code[at]) != code.npos) {
      return true;
    }
  }
  return false;
}

// minizip reads through functions like those of <cstdio>.
struct FileInMemory {
  std::string_view bytes;
  std::size_t at = 0;

  zlib_filefunc_def functions() {
    return {.zopen_file = [](void* self, const char*, int) { return self; },
            .zread_file = [](void* self, void*, void* buffer, uLong size) -> uLong {
              FileInMemory& file = *static_cast<FileInMemory*>(self);
              const std::size_t count = file.bytes.copy(static_cast<char*>(buffer), size, file.at);
              file.at += count;
              return count;
            },
            .ztell_file = [](void* self, void*) -> long { return static_cast<FileInMemory*>(self)->at; },
            .zseek_file = [](void* self, void*, uLong offset, int origin) -> long {
              FileInMemory& file = *static_cast<FileInMemory*>(self);
              const std::size_t from = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                                       : origin == ZLIB_FILEFUNC_SEEK_CUR ? file.at
                                                                          : file.bytes.size();
              if (offset > file.bytes.size() - from) return -1;
              file.at = from + offset;
              return 0;
            },
            .zclose_file = [](void*, void*) { return 0; },
            .zerror_file = [](void*, void*) { return 0; },
            .opaque = this};
  }
};

class Workbook {
 public:
  explicit Workbook(std::string_view bytes) : file_{bytes} {
    zlib_filefunc_def functions = file_.functions();
    archive_.reset(unzOpen2("", &functions));
    if (!archive_) throw Problem(message("roster.not_xlsx"));
  }

  std::vector<Grid> grids() {
    const pugi::xml_document book = part("xl/workbook.xml");
    if (!book.document_element()) throw Problem(message("roster.not_xlsx"));
    // Day 0 of a workbook, in days since 1970.
    epoch_ = child(book.document_element(), "workbookPr").attribute("date1904").as_bool() ? -24'107 : -25'569;
    const pugi::xml_document strings = part("xl/sharedStrings.xml");
    for (const pugi::xml_node item : children(strings.document_element(), "si"))
      strings_.push_back(rich_text(item));
    read_styles();

    std::map<std::string, std::string> targets;
    const pugi::xml_document relations = part("xl/_rels/workbook.xml.rels");
    for (const pugi::xml_node relation : relations.document_element())
      targets[relation.attribute("Id").value()] = relation.attribute("Target").value();
    std::vector<Grid> grids;
    for (const pugi::xml_node sheet : children(child(book.document_element(), "sheets"), "sheet")) {
      const std::string& target =
          targets[sheet.find_attribute([](pugi::xml_attribute a) { return is_named(a.name(), "id"); })
                      .value()];
      grids.push_back(grid_of(part(target.starts_with('/') ? target.substr(1) : "xl/" + target)));
    }
    return grids;
  }

 private:
  static void spend(std::size_t& spent, std::size_t bytes) {
    spent += bytes;
    if (spent > largest_workbook) throw Problem(message("roster.workbook_too_large", largest_workbook >> 20));
  }

  // Empty if there is no such part.
  pugi::xml_document part(const std::string& path) {
    pugi::xml_document document;
    constexpr int any_case = 2;
    // Finding a part reads through the archive's whole list.
    spend(unpacked_, file_.bytes.size() / 32);
    if (unzLocateFile(archive_.get(), path.c_str(), any_case) != UNZ_OK) return document;
    if (unzOpenCurrentFile(archive_.get()) != UNZ_OK) throw Problem(message("roster.not_xlsx"));
    std::string xml;
    std::array<char, 1 << 14> piece{};
    int count = 0;
    while ((count = unzReadCurrentFile(archive_.get(), piece.data(), piece.size())) > 0) {
      spend(unpacked_, count);
      xml.append(piece.data(), count);
    }
    if (count < 0 || unzCloseCurrentFile(archive_.get()) != UNZ_OK ||
        !document.load_buffer(xml.data(), xml.size(), pugi::parse_default | pugi::parse_ws_pcdata_single))
      throw Problem(message("roster.not_xlsx"));
    return document;
  }

  void read_styles() {
    const pugi::xml_document styles = part("xl/styles.xml");
    std::map<int, bool> own_formats;
    for (const pugi::xml_node format : children(child(styles.document_element(), "numFmts"), "numFmt"))
      own_formats[format.attribute("numFmtId").as_int()] =
          is_date_format(format.attribute("formatCode").value());
    for (const pugi::xml_node style : children(child(styles.document_element(), "cellXfs"), "xf")) {
      const int format = style.attribute("numFmtId").as_int();
      date_styles_.push_back(own_formats.contains(format) ? own_formats[format]
                                                          : (format >= 14 && format <= 17) || format == 22);
    }
  }

  std::string text_of(pugi::xml_node cell) const {
    const std::string_view type = cell.attribute("t").value();
    const pugi::xml_text value = child(cell, "v").text();
    if (type == "inlineStr") return rich_text(child(cell, "is"));
    // A formula that no spreadsheet has worked out must not pass for an empty cell.
    if (*value.get() == 0)
      return child(cell, "f") && type != "str" ? std::string("=") + child(cell, "f").text().get() : "";
    if (type == "s") return value.as_ullong() < strings_.size() ? strings_[value.as_ullong()] : "#REF!";
    if (type == "b") return value.as_bool() ? "true" : "false";
    if (!type.empty() && type != "n") return value.get();
    const double number = value.as_double();
    const std::size_t style = cell.attribute("s").as_uint();
    constexpr double last_day = 2'900'000;
    if (style < date_styles_.size() && date_styles_[style] && number >= 0 && number < last_day)
      return Date{epoch_ + static_cast<std::int64_t>(number)}.iso();
    // A spreadsheet shows 15 digits, and stores 0.7 as 0.69999999999999996.
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number,
                                         std::chars_format::general, 15)
                               .ptr};
  }

  Grid grid_of(const pugi::xml_document& sheet) {
    Grid grid;
    std::size_t line = 0;
    for (const pugi::xml_node cells : children(child(sheet.document_element(), "sheetData"), "row")) {
      line = cells.attribute("r").as_ullong(line + 1);
      Row row{line};
      std::size_t column = 0;
      for (const pugi::xml_node cell : children(cells, "c")) {
        std::size_t named = 0;
        for (const char* letter = cell.attribute("r").value();
             *letter >= 'A' && *letter <= 'Z' && named <= most_columns; ++letter)
          named = 26 * named + (*letter - 'A' + 1);
        column = std::min(named > 0 ? named : column + 1, most_columns + 1);
        const std::string text = text_of(cell);
        if (trim(text).empty()) continue;
        spend(cell_text_,
              text.size() + sizeof(std::string) * (std::max(column, row.cells.size()) - row.cells.size()));
        row.cells.resize(std::max(column, row.cells.size()));
        row.cells[column - 1] = trim(text);
      }
      if (!grid.add(std::move(row))) break;
    }
    return grid;
  }

  FileInMemory file_;
  std::unique_ptr<void, decltype(&unzClose)> archive_{nullptr, unzClose};
  std::size_t unpacked_ = 0;
  std::size_t cell_text_ = 0;
  std::int64_t epoch_ = 0;
  std::vector<std::string> strings_;
  std::vector<bool> date_styles_;
};

}  // namespace

std::vector<Grid> workbook_grids(std::string_view bytes) { return Workbook(bytes).grids(); }

}  // namespace sekundant::roster
