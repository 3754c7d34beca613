#include "app/exchange/schedules/xml_file.h"

#include "app/exchange/schedules/calendar_set.h"
#include "app/exchange/schedules/cell_text.h"
#include "app/exchange/schedules/schedule_limits.h"
#include "app/exchange/schedules/text_file.h"
#include "app/exchange/text_decoder.h"
#include "app/exchange/time_parser.h"
#include "core/base/error.h"
#include "core/base/number_text.h"
#include "core/project/name_pattern.h"

#include <fmt/format.h>

namespace gantry {
namespace {

/// Empty if there is none. .NET programs declare UTF-16 and write UTF-8, and true UTF-16 has a byte order mark.
std::string declaredEncoding(std::string_view bytes)
{
    constexpr std::size_t longestDeclaration = 200;
    const std::string_view start = bytes.substr(0, longestDeclaration);
    pugi::xml_document document;
    document.load_buffer(start.data(), start.size(), pugi::parse_declaration, pugi::encoding_utf8);
    const std::string name = foldCase(decodeText(document.first_child().attribute("encoding").value(), ""));
    return name.starts_with("utf") || name == "unicode" ? "UTF-8" : name;
}

/// An upper bound, found without the memory that they would take.
std::size_t nodesIn(std::string_view text)
{
    std::size_t nodes = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        nodes += text[at] == '=' || (text[at] == '<' && text[at + 1] != '/') ? 1 : 0;
    }
    return nodes;
}

} // namespace

std::string_view localName(const char* name)
{
    const std::string_view whole(name);
    return whole.substr(whole.find(':') + 1);
}

std::string textIn(pugi::xml_node element)
{
    std::string text = element.value();
    for (const pugi::xml_node piece : element.children()) {
        text += piece.type() == pugi::node_element ? "" : piece.value();
    }
    // A character reference may name a number that is no character.
    return std::ranges::all_of(text, [](unsigned char byte) { return byte < 0x80; }) ? text : decodeText(text, "");
}

std::string xmlRootName(std::string_view bytes)
{
    const std::string text = decodeText(bytes, "");
    pugi::xml_document document;
    if (trimmed(text).starts_with('<')) {
        document.load_buffer(text.data(), text.size(), pugi::parse_minimal, pugi::encoding_utf8);
    }
    return std::string(localName(document.document_element().name()));
}

XmlFile::XmlFile(std::string bytes, const std::string& encoding)
{
    const std::string declared = declaredEncoding(bytes);
    m_badTextAdvice = declared.empty() ? badBytesAdvice(encoding)
                                       : "is not " + declared + " text, as the file says it is; export the file again";
    if (bytes.size() > schedule_limits::xmlNodes && nodesIn(bytes) > schedule_limits::xmlNodes) {
        throw Error({.cause = "has more than " + formatCount(schedule_limits::xmlNodes) +
                              " XML elements and attributes, which is the limit"});
    }
    try {
        m_text = decodeFile(std::move(bytes), declared.empty() ? encoding : declared);
    } catch (const Error&) {
        if (declared.empty()) {
            throw;
        }
        throw Error({.place = "line 1", .cause = quotedValue(declared) + " is not an encoding that Gantry knows"});
    }

    for (std::size_t at = m_text.find('\n');
         at != std::string::npos && m_lineStarts.size() < 2 * schedule_limits::xmlNodes;
         at = m_text.find('\n', at + 1)) {
        m_lineStarts.push_back(at + 1);
    }
    constexpr unsigned options =
        pugi::parse_default | pugi::parse_doctype | pugi::parse_embed_pcdata | pugi::parse_ws_pcdata_single;
    const auto result = m_document.load_buffer_inplace(m_text.data(), m_text.size(), options, pugi::encoding_utf8);
    if (!result) {
        const auto offset = static_cast<std::size_t>(result.offset);
        throw Error({.place = place(offset),
                     .cause = offset + 2 >= m_text.size()
                                  ? "the XML is cut short; export or copy the file again"
                                  : fmt::format("the XML is damaged ({}); export or copy the file again",
                                                foldCase(result.description()))});
    }
    for (const pugi::xml_node node : m_document.children()) {
        if (node.type() == pugi::node_doctype && std::string_view(node.value()).find("<!ENTITY") != std::string::npos) {
            throw Error({.place = place(where(node)),
                         .cause = "declares XML entities, which Gantry never follows; export the file again"});
        }
        if (node.type() == pugi::node_element && node != root()) {
            throw Error({.place = place(where(node)),
                         .cause = "a second XML document starts here; import each export by itself"});
        }
    }
}

std::string XmlFile::place(std::size_t offset) const
{
    const auto next = std::ranges::upper_bound(m_lineStarts, offset);
    const std::size_t start = next == m_lineStarts.begin() ? 0 : *(next - 1);
    return fmt::format("line {}, column {}", next - m_lineStarts.begin() + 1, offset - start + 1);
}

std::size_t XmlFile::where(pugi::xml_node element)
{
    // The offset is that of the name, after the bracket.
    return static_cast<std::size_t>(std::max<std::ptrdiff_t>(element.offset_debug() - 1, 0));
}

XmlRecord::XmlRecord(const XmlFile& file, pugi::xml_node element, std::optional<DateOrder> dateOrder)
    : m_file(file), m_element(element), m_dateOrder(dateOrder)
{
    for (pugi::xml_node child = element.first_child(); child; child = child.next_sibling()) {
        m_children.emplace_back(localName(child.name()), child);
    }
}

pugi::xml_node XmlRecord::find(std::string_view name) const
{
    const auto found = std::ranges::find(m_children, name, [](const auto& child) { return child.first; });
    return found == m_children.end() ? pugi::xml_node() : found->second;
}

std::string_view XmlRecord::operator[](std::string_view field) const
{
    return trimmed(find(field).child_value());
}

std::string XmlRecord::text(std::string_view field) const
{
    const std::string value = textIn(find(field));
    if (value.size() > schedule_limits::valueBytes) {
        fail(field, "is longer than " + counted(schedule_limits::valueBytes, "byte") + ", which is the limit");
    }
    return tidiedText(value);
}

std::optional<double> XmlRecord::number(std::string_view field, double least, double most) const
{
    const std::string_view written = (*this)[field];
    const auto value = decimalIn(written);
    if (!value && !written.empty()) {
        fail(field, "is not a number");
    }
    if (value && (*value < least || *value > most)) {
        fail(field, fmt::format("is not between {} and {}", least, most));
    }
    return value;
}

std::optional<bool> XmlRecord::flag(std::string_view field) const
{
    const std::string_view written = (*this)[field];
    const auto value = written.empty() ? std::nullopt : yesOrNoIn(written);
    if (!value && !written.empty()) {
        fail(field, "is neither 1 nor 0");
    }
    return value;
}

std::optional<SiteTime> XmlRecord::time(std::string_view field, std::chrono::seconds timeOfDay) const
{
    const std::string_view written = (*this)[field];
    if (meansNone(written)) {
        return std::nullopt;
    }
    try {
        return parseTime(written, timeOfDay, m_dateOrder);
    } catch (const Error& error) {
        throw Error({.place = m_file.place(XmlFile::where(find(field))),
                     .cause = fmt::format("<{}> {}", field, error.facts().cause)});
    }
}

std::int64_t XmlRecord::minuteOfDay(std::string_view field) const
{
    try {
        return gantry::minuteOfDay((*this)[field]);
    } catch (const Error&) {
        fail(field, "is not a time of day");
    }
}

void XmlRecord::forEach(std::string_view name, const Visit& visit) const
{
    for (const auto& [childName, child] : m_children) {
        if (childName == name) {
            visit(XmlRecord(m_file, child, m_dateOrder));
        }
    }
}

std::size_t XmlRecord::count(std::string_view name) const
{
    return static_cast<std::size_t>(
        std::ranges::count(m_children, name, [](const auto& child) { return child.first; }));
}

void XmlRecord::fail(std::string_view field, std::string_view cause) const
{
    const pugi::xml_node child = find(field);
    throw Error({.place = m_file.place(XmlFile::where(child ? child : m_element)),
                 .cause = fmt::format("<{}> {} {}", field, quotedValue((*this)[field]), cause)});
}

} // namespace gantry
