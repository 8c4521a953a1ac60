// From a query, a form or JSON to one Document, so that an operation need not know which it was given.
#pragma once

#include <optional>
#include <string>

#include "base/document/document.h"
#include "front/http/message.h"

namespace sekundant::web {

// The time to read a form grows as the square of its fields. A practice fight of twenty has about a thousand.
inline constexpr std::size_t most_form_fields = 4'000;

// An item of a list that has this key is left out. No field of a rule file can be called so.
inline constexpr std::string_view removal_key = "-";

// A name is a path: "fighter.0.rank". Numbered parts become lists, and their blank items are dropped.
Document document_of_form(std::string_view encoded);
// The same for a form with a file, whose name stands in the document. Its bytes go to `upload`.
Document document_of_parts(const http::Request& request, std::string_view& upload);

// A list whose items are all blank or unticked sends nothing. This gives the form that key as an empty list.
Document with_list(Document form, std::string_view key);

// The first value of that key in the request's query.
std::optional<std::string> query_value(const http::Request& request, std::string_view key);

// What a form's name stands for in such a document. Null if it is not there.
const Document& value_by_path(const Document& document, std::string_view path);

}  // namespace sekundant::web
