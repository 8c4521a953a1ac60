// The controls of a club's profile, which its founding, its first run and the keeper's page share.
#pragma once

#include "front/site/frame/form.h"

namespace sekundant::web {

Html language_field(Form& form);
Html forum_field(Form& form);
// Language, forum, time zone, and who may read it.
Html club_fields(const Visit& visit, Form& form);
// The input, with the time zone of the sender's device if he named none.
Document with_device_zone(const Visit& visit);

}  // namespace sekundant::web
