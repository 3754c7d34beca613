#pragma once

#include "app/exchange/schedules/xml_file.h"
#include "app/report/bcf/bcf_topic.h"

namespace gantry {

// What the XML entries of a BCF file say, in versions 1.0 to 3.0. Errors do not name the entry.

/// From a .bcfv entry.
BcfViewpoint viewpointIn(std::string bytes);

/// From the root of a markup.bcf entry, without its viewpoints.
BcfTopic topicIn(const XmlRecord& markup);

} // namespace gantry
