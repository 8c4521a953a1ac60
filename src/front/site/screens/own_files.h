// The studio's user keeps his things as files, and shares them as links. These are the controls for that, and
// on a server's pages they are nothing.
#pragma once

#include <string>

#include "front/site/frame/visit.h"

namespace sekundant::web {

// With no text, it saves the `source` of its form, under the form's `name`.
Html save_button(const Visit& visit, const std::string& file_name, const std::string& text = {});
// It sends the file to that path, with the name of the rules if there is one.
Html open_form(Visit& visit, const std::string& path, const Text& hint, const std::string& rules = {});

// An address that brings one's own rules to another browser, and then leads to `next`. For any other rules it
// is `next` itself. Empty if it would be too long.
std::string address_with_source(const Visit& visit, const std::string& rules, const std::string& next);

}  // namespace sekundant::web
