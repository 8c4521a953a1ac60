#include "front/studio/opened_file.h"

#include "base/text/message.h"

namespace sekundant::studio {

std::string_view opened_bytes(const web::Visit& visit, std::size_t largest) {
  if (!visit.has("file")) throw Problem(message("studio.choose_file"));
  if (visit.upload.empty()) throw Problem(message("studio.empty_file", visit.text("file")));
  if (visit.upload.size() > largest)
    throw Problem(message("cli.file_too_large", visit.text("file"), largest >> 20));
  return visit.upload;
}

std::string opened_text(const web::Visit& visit, std::size_t largest) {
  return without_fences(decode_text(opened_bytes(visit, largest), visit.text("file")));
}

web::Route upload_route(const std::string& path, web::Lane lane, web::Responder respond,
                        web::PageMaker form_page) {
  return {"POST", {.path = path, .takes_upload = true}, lane, std::move(respond), std::move(form_page)};
}

}  // namespace sekundant::studio
