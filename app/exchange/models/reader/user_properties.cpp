#include "app/exchange/models/reader/user_properties.h"

#include "app/exchange/models/reader/written_points.h"

#include <QByteArray>

namespace gantry {

void addUserProperties(std::string_view text, std::vector<Property>& properties)
{
    // This is how an FBX text file spells the end of a line.
    const std::string lines =
        QByteArrayView(text).toByteArray().replace("&cr;", "\r").replace("&lf;", "\n").toStdString();
    for (std::string_view rest = lines; !rest.empty();) {
        const std::string_view line = takeLine(rest);
        if (const std::size_t equals = line.find('='); equals != std::string_view::npos && equals > 0) {
            properties.push_back(
                {std::string(trimmed(line.substr(0, equals))), std::string(trimmed(line.substr(equals + 1)))});
        }
    }
}

} // namespace gantry
