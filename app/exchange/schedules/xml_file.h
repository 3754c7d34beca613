#pragma once

#include "app/exchange/read_options.h"
#include "core/base/site_time.h"

#include <pugixml.hpp>

#include <functional>

namespace gantry {

/// Without the prefix of its namespace, which each writer chooses for itself.
std::string_view localName(const char* name);

/// All the text directly inside an element, as valid UTF-8.
std::string textIn(pugi::xml_node element);

/// The local name of the root element, from as little as the start of a file. Empty if that is not XML.
std::string xmlRootName(std::string_view bytes);

/// A parsed XML document. Nothing outside it is ever read, and one that declares entities is refused.
class XmlFile {
public:
    /// `encoding` counts only if the document declares none. Throws, naming the line and column, if it is damaged.
    XmlFile(std::string bytes, const std::string& encoding);

    pugi::xml_node root() const { return m_document.document_element(); }

    /// "line 4, column 17", for an offset that where() gave.
    std::string place(std::size_t offset) const;
    static std::size_t where(pugi::xml_node element);

    /// To follow a value that hasBadBytes().
    const std::string& badTextAdvice() const { return m_badTextAdvice; }

private:
    std::string m_text; ///< The document points into it.
    std::vector<std::size_t> m_lineStarts;
    std::string m_badTextAdvice;
    pugi::xml_document m_document;
};

/// An element whose children are its fields. One that is missing is empty. Errors name the field and where it stands.
class XmlRecord {
public:
    XmlRecord(const XmlFile& file, pugi::xml_node element, std::optional<DateOrder> dateOrder = {});

    /// Trimmed, for keys and codes.
    std::string_view operator[](std::string_view field) const;

    /// For text that is kept.
    std::string text(std::string_view field) const;

    // These throw if the field holds something else.
    std::optional<double> number(std::string_view field, double least = -1e15, double most = 1e15) const;
    std::optional<bool> flag(std::string_view field) const;
    std::optional<SiteTime> time(std::string_view field, std::chrono::seconds timeOfDay = {}) const;
    std::int64_t minuteOfDay(std::string_view field) const;

    using Visit = std::function<void(const XmlRecord&)>;

    XmlRecord child(std::string_view name) const { return {m_file, find(name), m_dateOrder}; }
    void forEach(std::string_view name, const Visit& visit) const;
    std::size_t count(std::string_view name) const;

    pugi::xml_node element() const { return m_element; }
    std::size_t where() const { return XmlFile::where(m_element); }

    [[noreturn]] void fail(std::string_view field, std::string_view cause) const;

private:
    pugi::xml_node find(std::string_view name) const;

    const XmlFile& m_file;
    pugi::xml_node m_element;
    std::optional<DateOrder> m_dateOrder;
    std::vector<std::pair<std::string_view, pugi::xml_node>> m_children;
};

} // namespace gantry
