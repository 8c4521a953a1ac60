// A fight that comes back from its file.
#include "base/document/parse.h"
#include "front/site/screens/practice.h"
#include "front/studio/opened_file.h"
#include "front/studio/screens.h"

namespace sekundant::studio {

void add_opened_fights(web::Routes& routes) {
  const auto open = [](web::Visit& visit) {
    return web::open_fight(visit, parse_document(opened_bytes(visit), visit.text("file")));
  };
  routes.add(upload_route("/practice/open", web::Lane::playing, open, web::practice_view));
}

}  // namespace sekundant::studio
