// Publishing a draft: what it would change is shown first, and the keeper says where renamed fields went.
#pragma once

#include "front/site/frame/form.h"
#include "front/site/frame/routes.h"

namespace sekundant::web {

// For the editor's form. It shows nothing unless publishing has just stopped to ask.
Html publishing_question(Visit& visit, Form& form);
Done publish_draft(Visit& visit, const club::Action& action);

Text publishing_label(const Visit& visit);
// For one who cannot publish a draft here. Nothing for a keeper.
Html who_publishes(const Visit& visit);

}  // namespace sekundant::web
