#include "app/exchange/named_error.h"

#include "app/exchange/text_decoder.h"
#include "core/base/error.h"
#include "core/base/path_text.h"

namespace gantry {

void rethrowNaming(const std::filesystem::path& file)
{
    try {
        throw;
    } catch (const Cancelled&) {
        throw;
    } catch (const Error& error) {
        throw Error(
            {.file = decodeText(pathText(file), ""), .place = error.facts().place, .cause = error.facts().cause});
    }
}

} // namespace gantry
