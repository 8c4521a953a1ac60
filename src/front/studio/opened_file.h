// The file that came with a form.
#pragma once

#include <string>

#include "base/document/encoding.h"
#include "front/site/frame/routes.h"

namespace sekundant::studio {

// Both throw a Problem if there is none, or it is over the limit.
std::string_view opened_bytes(const web::Visit& visit, std::size_t largest = largest_file);
// As UTF-8, whatever it was saved in, and with no fence round it.
std::string opened_text(const web::Visit& visit, std::size_t largest = largest_file);

web::Route upload_route(const std::string& path, web::Lane lane, web::Responder respond,
                        web::PageMaker form_page);

}  // namespace sekundant::studio
